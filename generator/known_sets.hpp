#pragma once

#include <vector>

#include "common/puzzle.hpp"

namespace ninefold {

// A cache of a full grid's unavoidable sets. If one has no clue, the puzzle has several solutions
// and no search is needed. The cache stays empty above 11x11, where there are too many sets.
class KnownSets {
 public:
  // Starts with the sets that involve only two digits.
  KnownSets(const Layout& layout, const Grid& solution);

  bool anyLacksClue(const AnyCells& given) const;
  void addDifference(const Grid& solution, const Grid& rival);

 private:
  std::vector<NarrowCells> sets_;
};

}  // namespace ninefold
