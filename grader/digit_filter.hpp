#pragma once

#include "common/board.hpp"

namespace ninefold {

// A template is a way to place one digit once in every house. Fish, turbots, colouring and X-chains
// only remove places that are in no template. Most digits have no such place, and can be skipped.
template <class Cells>
class DigitFilter {
 public:
  // Those of `digits` that may have such a place.
  DigitSet promising(const Board<Cells>& board, DigitSet digits);

 private:
  PerDigit<Cells, Cells> judged_;  // the places when each digit was last looked at
  DigitSet promising_;
};

}  // namespace ninefold
