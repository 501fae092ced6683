#pragma once

#include <array>

#include "common/board.hpp"

namespace ninefold {

// Cells that all have the same two digits as candidates, split into two sides so that each house
// has one cell of each side or none. If they held only those digits, swapping the two would give a
// second solution. So one of the cells holds something else.
template <class Cells>
struct DeadlyPattern {
  DigitSet digits;
  std::array<Cells, 2> sides;
  Cells roof;  // the cells that have other candidates too

  Cells cells() const { return sides[0] | sides[1]; }
};

struct PatternLimits {
  int fewestCells;
  int mostCells;
  int mostInRoof;
};

// Grows patterns cell by cell, each time completing a house that has only one side so far.
template <class Cells, class Visit>
class DeadlyPatternSearch {
 public:
  DeadlyPatternSearch(const Board<Cells>& board, PatternLimits limits, Visit visit)
      : board_(board), limits_(limits), visit_(visit), pairs_(board.cellsWithCandidates(2, 2)) {}

  // A pattern is found once, from its first cell with just two candidates.
  void run() {
    for (const Cell start : pairs_) {
      const DigitSet digits = board_.candidates(start);
      const Cells usable = (board_.places(digits.first()) & board_.places(digits.second())) -
                           (pairs_ - pairs_.after(start));
      if (usable.size() + 1 < limits_.fewestCells) continue;
      grow({digits, {Cells{start}, Cells{}}, {}}, {usable - board_.peersOf(start), usable});
    }
  }

 private:
  // `open` holds the cells that may still join each side.
  void grow(const DeadlyPattern<Cells>& pattern, const std::array<Cells, 2>& open) {
    for (const std::size_t side : {1U, 0U}) {
      for (const Cell cell : pattern.sides[1 - side]) {
        for (const House house : board_.layout().housesOf(cell)) {
          if (pattern.sides[side].intersects(board_.cellsOf(house))) continue;
          extend(pattern, open, side, house);
          return;
        }
      }
    }
    if (pattern.cells().size() >= limits_.fewestCells) visit_(pattern);
  }

  void extend(const DeadlyPattern<Cells>& pattern, const std::array<Cells, 2>& open,
              std::size_t side, House house) {
    if (pattern.cells().size() == limits_.mostCells) return;
    for (const Cell cell : open[side] & board_.cellsOf(house)) {
      DeadlyPattern<Cells> larger = pattern;
      larger.sides[side].insert(cell);
      if (!pairs_.contains(cell)) larger.roof.insert(cell);
      if (larger.roof.size() > limits_.mostInRoof) continue;
      std::array<Cells, 2> rest{open[0].without(cell), open[1].without(cell)};
      rest[side] -= board_.peersOf(cell);
      grow(larger, rest);
    }
  }

  const Board<Cells>& board_;
  PatternLimits limits_;
  Visit visit_;
  Cells pairs_;
};

template <class Cells, class Visit>
void forEachDeadlyPattern(const Board<Cells>& board, PatternLimits limits, Visit visit) {
  DeadlyPatternSearch<Cells, Visit>(board, limits, visit).run();
}

}  // namespace ninefold
