#pragma once

#include <vector>

#include "common/board.hpp"

namespace ninefold {

template <class Cells>
struct Als {
  Cells cells;
  DigitSet digits;
  DigitSet seenDigits;          // those for which `seen` has a cell
  PerDigit<Cells, Cells> seen;  // a digit's places that see all its places in the set
  bool mayPair = false;         // in an ALS-XZ that removes something
  bool mayPivot = false;        // of such an ALS-XY-wing
};

// A position's almost locked sets. Trying them in pairs and threes is slow and nearly always in
// vain, so it first works out, for many sets at once, which of them can lead anywhere.
template <class Cells>
class AlsIndex {
 public:
  explicit AlsIndex(const Board<Cells>& board);

  bool describes(const Board<Cells>& board) const;

  // Smallest first, so that a search can stop at the first set that is too large.
  const std::vector<Als<Cells>>& sets() const { return sets_; }

  // Its `mayPair` and `mayPivot` are worked out only when first wanted.
  const Als<Cells>& assessed(std::size_t at);

 private:
  class Block;

  Board<Cells> board_;
  std::vector<Als<Cells>> sets_;
  std::size_t assessedCount_ = 0;
};

}  // namespace ninefold
