// Two positions' vectors in one AVX-512 register.
#pragma once

#include "common/solver/avx_vector.hpp"

namespace ninefold::solver {

struct TwinVector {
  using Lanes [[gnu::vector_size(sizeof(__m512i))]] = Lane;

  Lanes lanes;

  static TwinVector all(Lane lane) { return {Lanes{} + lane}; }
  template <class Half>
  static TwinVector of(Half first, Half second) {
    return {reinterpret_cast<Lanes>(
        __builtin_shufflevector(first.bits, second.bits, 0, 1, 2, 3, 4, 5, 6, 7))};
  }
  template <class Half>
  void split(Half& first, Half& second) const {
    const auto bits = reinterpret_cast<__m512i>(lanes);
    first.bits = __builtin_shufflevector(bits, bits, 0, 1, 2, 3);
    second.bits = __builtin_shufflevector(bits, bits, 4, 5, 6, 7);
  }

  // A bit for each half that is not empty.
  unsigned occupiedHalves() const {
    const auto bits = reinterpret_cast<__m512i>(lanes);
    const unsigned occupied = _mm512_test_epi32_mask(bits, bits);
    return ((occupied & 0xFFU) != 0 ? 1U : 0U) | (occupied > 0xFFU ? 2U : 0U);
  }

  TwinVector swapDigits() const {
    return {__builtin_shufflevector(lanes, lanes, 4, 5, 6, 7, 0, 1, 2, 3, 12, 13, 14, 15, 8, 9, 10,
                                    11)};
  }
  TwinVector nextBand() const {
    return {__builtin_shufflevector(lanes, lanes, 1, 2, 0, 3, 5, 6, 4, 7, 9, 10, 8, 11, 13, 14, 12,
                                    15)};
  }

  TwinVector without(TwinVector other) const { return {lanes & ~other.lanes}; }
  TwinVector operator&(TwinVector other) const { return {lanes & other.lanes}; }
  TwinVector operator|(TwinVector other) const { return {lanes | other.lanes}; }
  TwinVector operator+(TwinVector other) const { return {lanes + other.lanes}; }
  TwinVector operator-(TwinVector other) const { return {lanes - other.lanes}; }
  TwinVector operator<<(unsigned by) const { return {lanes << by}; }
  TwinVector operator>>(unsigned by) const { return {lanes >> by}; }
  void operator&=(TwinVector other) { lanes &= other.lanes; }
  void operator|=(TwinVector other) { lanes |= other.lanes; }
};

}  // namespace ninefold::solver
