#pragma once

#include <map>
#include <vector>

#include "common/puzzle.hpp"

namespace ninefold {

// A cache of a full grid's unavoidable sets. If one has no clue, the puzzle has several solutions
// and no search is needed.
class KnownSets {
 public:
  // On classic 9x9 it starts with the sets that involve only two digits.
  KnownSets(const Layout& layout, const Grid& solution);

  // On a larger grid there are many sets, and it looks only at those that were added for this cell.
  bool anyLacksClue(Cell cleared, const AnyCells& given) const;
  void add(Cell cleared, const AnyCells& set);

 private:
  std::vector<NarrowCells> classic_;
  std::multimap<Cell, AnyCells> others_;
};

}  // namespace ninefold
