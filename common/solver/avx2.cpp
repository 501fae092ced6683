// Shared headers come before the target pragma. An inline function compiled after it could be the
// copy that the linker keeps for the whole program, and would crash a CPU without AVX2.

#include "common/solver/backend.hpp"

#ifdef __x86_64__

#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

#include "common/solver/search.hpp"

namespace ninefold::solver {
namespace {

struct Avx2Vector {
  __m256i bits;

  static Avx2Vector all(Lane lane) { return {_mm256_set1_epi32(static_cast<int>(lane))}; }
  static Avx2Vector load(const Lane* lanes) {
    return {_mm256_load_si256(reinterpret_cast<const __m256i*>(lanes))};
  }
  static Avx2Vector perBand(const CellMask& cells) {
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
  Avx2Vector swapDigits() const { return {_mm256_permute2x128_si256(bits, bits, 1)}; }
  Avx2Vector nextBand() const { return {_mm256_shuffle_epi32(bits, _MM_SHUFFLE(3, 0, 2, 1))}; }

  Avx2Vector without(Avx2Vector other) const { return {_mm256_andnot_si256(other.bits, bits)}; }
  Avx2Vector operator&(Avx2Vector other) const { return {_mm256_and_si256(bits, other.bits)}; }
  Avx2Vector operator|(Avx2Vector other) const { return {_mm256_or_si256(bits, other.bits)}; }
  Avx2Vector operator+(Avx2Vector other) const { return {_mm256_add_epi32(bits, other.bits)}; }
  Avx2Vector operator-(Avx2Vector other) const { return {_mm256_sub_epi32(bits, other.bits)}; }
  Avx2Vector operator<<(unsigned by) const {
    return {_mm256_slli_epi32(bits, static_cast<int>(by))};
  }
  Avx2Vector operator>>(unsigned by) const {
    return {_mm256_srli_epi32(bits, static_cast<int>(by))};
  }
  void operator&=(Avx2Vector other) { *this = *this & other; }
  void operator|=(Avx2Vector other) { *this = *this | other; }
};

}  // namespace
}  // namespace ninefold::solver

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

std::uint64_t ninefold::solver::searchAvx2(const BandMasks& start, std::uint64_t limit,
                                           const SolutionVisitor& visit) {
  return Search<Avx2Vector>::run(start, limit, visit);
}

#endif
