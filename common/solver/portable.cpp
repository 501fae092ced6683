#include <bit>
#include <cstring>

#include "common/solver/backend.hpp"
#include "common/solver/search.hpp"

namespace ninefold::solver {
namespace {

// The compiler maps this to whatever the CPU always has: SSE2, NEON or plain integers.
using DigitLanes [[gnu::vector_size(sizeof(CellMask))]] = Lane;

DigitLanes rotateBands(DigitLanes lanes) {
  return DigitLanes{lanes[1], lanes[2], lanes[0], lanes[3]};
}

unsigned occupiedLanesOf(DigitLanes lanes) {
  const DigitLanes bits = std::bit_cast<DigitLanes>(lanes != 0) & DigitLanes{1, 2, 4, 8};
  return bits[0] | bits[1] | bits[2] | bits[3];
}

struct PortableVector {
  DigitLanes odd;
  DigitLanes even;

  static PortableVector all(Lane lane) { return perBand({lane, lane, lane, lane}); }
  static PortableVector load(const Lane* lanes) {
    PortableVector vector{};
    std::memcpy(&vector, lanes, sizeof vector);
    return vector;
  }
  static PortableVector perBand(const CellMask& cells) {
    return {std::bit_cast<DigitLanes>(cells), std::bit_cast<DigitLanes>(cells)};
  }
  void store(Lane* lanes) const { std::memcpy(lanes, this, sizeof *this); }
  CellMask firstDigit() const { return std::bit_cast<CellMask>(odd); }

  bool any() const {
    const DigitLanes both = odd | even;
    return (both[0] | both[1] | both[2] | both[3]) != 0;
  }
  unsigned occupiedLanes() const {
    return occupiedLanesOf(odd) | occupiedLanesOf(even) << kLanesPerDigit;
  }
  PortableVector swapDigits() const { return {even, odd}; }
  PortableVector nextBand() const { return {rotateBands(odd), rotateBands(even)}; }

  PortableVector without(PortableVector other) const {
    return {odd & ~other.odd, even & ~other.even};
  }
  PortableVector operator&(PortableVector other) const {
    return {odd & other.odd, even & other.even};
  }
  PortableVector operator|(PortableVector other) const {
    return {odd | other.odd, even | other.even};
  }
  PortableVector operator+(PortableVector other) const {
    return {odd + other.odd, even + other.even};
  }
  PortableVector operator-(PortableVector other) const {
    return {odd - other.odd, even - other.even};
  }
  PortableVector operator<<(unsigned by) const { return {odd << by, even << by}; }
  PortableVector operator>>(unsigned by) const { return {odd >> by, even >> by}; }
  void operator&=(PortableVector other) { *this = *this & other; }
  void operator|=(PortableVector other) { *this = *this | other; }

  static void toMasks(const Digit* clues, BandMasks& masks) {
    for (std::size_t band = 0; band < kBands; ++band) {
      Table<Digit, Lane, kDigits + 1> holders;
      for (const Cell cell : KeyRange<Cell>(0, kCellsInBand)) holders[*clues++] |= bitOf(cell);
      for (const Digit digit : kAllDigits) masks.at(digit, band) = holders[digit] | holders[kBlank];
    }
  }

  static void toDigits(const BandMasks& solved, Digit* digits) {
    for (const Digit digit : kAllDigits) {
      for (std::size_t band = 0; band < kBands; ++band) {
        for (Lane cells = solved.at(digit, band); cells != 0; cells &= cells - 1)
          digits[indexOf(firstCell(band, cells))] = digit;
      }
    }
  }
};

}  // namespace

constinit const Backend kPortableBackend = kBackendOf<PortableVector>;

}  // namespace ninefold::solver
