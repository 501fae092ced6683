// Two positions' vectors in a register each. twin_vector.hpp does the same in one.
#pragma once

#include "common/solver/band_masks.hpp"

namespace ninefold::solver {

template <class Half>
struct PairVector {
  Half one;
  Half two;

  static PairVector all(Lane lane) { return {Half::all(lane), Half::all(lane)}; }
  static PairVector of(Half first, Half second) { return {first, second}; }
  void split(Half& first, Half& second) const {
    first = one;
    second = two;
  }

  // A bit for each half that is not empty.
  unsigned occupiedHalves() const { return (one.any() ? 1U : 0U) | (two.any() ? 2U : 0U); }

  PairVector swapDigits() const { return {one.swapDigits(), two.swapDigits()}; }
  PairVector nextBand() const { return {one.nextBand(), two.nextBand()}; }

  PairVector without(PairVector other) const {
    return {one.without(other.one), two.without(other.two)};
  }
  PairVector operator&(PairVector other) const { return {one & other.one, two & other.two}; }
  PairVector operator|(PairVector other) const { return {one | other.one, two | other.two}; }
  PairVector operator+(PairVector other) const { return {one + other.one, two + other.two}; }
  PairVector operator-(PairVector other) const { return {one - other.one, two - other.two}; }
  PairVector operator<<(unsigned by) const { return {one << by, two << by}; }
  PairVector operator>>(unsigned by) const { return {one >> by, two >> by}; }
  void operator&=(PairVector other) { *this = *this & other; }
  void operator|=(PairVector other) { *this = *this | other; }
};

}  // namespace ninefold::solver
