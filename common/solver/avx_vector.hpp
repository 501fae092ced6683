// Eight lanes in one register, and the conversions that such registers make quick. `Cpu` is a type
// that is private to the including file, so that each file gets a copy for its own instruction set.
#pragma once

#include "common/solver/search.hpp"

namespace ninefold::solver {

template <class Cpu>
struct AvxVector {
  __m256i bits;

  static AvxVector all(Lane lane) { return {_mm256_set1_epi32(static_cast<int>(lane))}; }
  static AvxVector load(const Lane* lanes) {
    return {_mm256_load_si256(reinterpret_cast<const __m256i*>(lanes))};
  }
  static AvxVector perBand(const CellMask& cells) {
    return {_mm256_broadcastsi128_si256(_mm_loadu_si128(reinterpret_cast<const __m128i*>(&cells)))};
  }
  void store(Lane* lanes) const { _mm256_store_si256(reinterpret_cast<__m256i*>(lanes), bits); }
  CellMask firstDigit() const {
    CellMask cells;
    _mm_storeu_si128(reinterpret_cast<__m128i*>(&cells), _mm256_castsi256_si128(bits));
    return cells;
  }

  bool any() const { return _mm256_testz_si256(bits, bits) == 0; }
  unsigned occupiedLanes() const {
    const __m256i occupied = _mm256_cmpgt_epi32(bits, _mm256_setzero_si256());
    return static_cast<unsigned>(_mm256_movemask_ps(_mm256_castsi256_ps(occupied)));
  }
  AvxVector swapDigits() const { return {_mm256_permute2x128_si256(bits, bits, 1)}; }
  AvxVector nextBand() const { return {_mm256_shuffle_epi32(bits, _MM_SHUFFLE(3, 0, 2, 1))}; }

  AvxVector without(AvxVector other) const { return {_mm256_andnot_si256(other.bits, bits)}; }
  AvxVector operator&(AvxVector other) const { return {_mm256_and_si256(bits, other.bits)}; }
  AvxVector operator|(AvxVector other) const { return {_mm256_or_si256(bits, other.bits)}; }
  AvxVector operator+(AvxVector other) const { return {_mm256_add_epi32(bits, other.bits)}; }
  AvxVector operator-(AvxVector other) const { return {_mm256_sub_epi32(bits, other.bits)}; }
  AvxVector operator<<(unsigned by) const {
    return {_mm256_slli_epi32(bits, static_cast<int>(by))};
  }
  AvxVector operator>>(unsigned by) const {
    return {_mm256_srli_epi32(bits, static_cast<int>(by))};
  }
  void operator&=(AvxVector other) { *this = *this & other; }
  void operator|=(AvxVector other) { *this = *this | other; }

  // Only marks the clues' own cells: propagation takes their digits from their peers.
  static void toMasks(const Digit* clues, BandMasks& masks) {
    for (std::size_t band = 0; band < kBands; ++band) {
      const __m256i cells =
          _mm256_loadu_si256(reinterpret_cast<const __m256i*>(clues + kFirstByte[band]));
      const auto blanks =
          static_cast<Lane>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(cells, _mm256_setzero_si256())));
      for (const Digit digit : kAllDigits) {
        const auto holders = static_cast<Lane>(_mm256_movemask_epi8(
            _mm256_cmpeq_epi8(cells, _mm256_set1_epi8(static_cast<char>(digit)))));
        masks.at(digit, band) =
            withGuards((holders | blanks) >> (band * kCellsInBand - kFirstByte[band]));
      }
    }
  }

  // Spreads each of the digits' four bits from a mask to a byte for each cell.
  static void toDigits(const BandMasks& solved, Digit* digits) {
    const __m256i ownByte = _mm256_setr_epi64x(0, kEachByte, 2 * kEachByte, 3 * kEachByte);
    const __m256i ownBit = _mm256_set1_epi64x(static_cast<long long>(0x8040'2010'0804'0201));
    std::array<Digit, kCells + sizeof(__m256i)> bytes;  // NOLINT(*-member-init): all are written
    for (std::size_t band = 0; band < kBands; ++band) {
      __m256i cells = _mm256_setzero_si256();
      for (unsigned bit = 4; bit-- > 0;) {
        Lane holders = 0;
        for (const Digit digit : kAllDigits)
          holders |= (indexOf(digit) >> bit & 1U) != 0 ? solved.at(digit, band) : 0;
        const __m256i spread = _mm256_shuffle_epi8(all(withoutGuards(holders)).bits, ownByte);
        cells = _mm256_sub_epi8(_mm256_add_epi8(cells, cells),
                                _mm256_cmpeq_epi8(_mm256_and_si256(spread, ownBit), ownBit));
      }
      _mm256_storeu_si256(reinterpret_cast<__m256i*>(&bytes[band * kCellsInBand]), cells);
    }
    std::memcpy(digits, bytes.data(), kCells);
  }

 private:
  // Where 32 bytes start that hold each band, and stay inside the grid.
  static constexpr std::array<std::size_t, kBands> kFirstByte{0, kCellsInBand,
                                                              kCells - sizeof(__m256i)};
  static constexpr long long kEachByte = 0x0101'0101'0101'0101;

  static Lane withGuards(Lane cells) { return _pdep_u32(cells, kWholeBand); }
  static Lane withoutGuards(Lane cells) { return _pext_u32(cells, kWholeBand); }
};

}  // namespace ninefold::solver
