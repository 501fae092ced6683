#include "generator/fill.hpp"

#include <fmt/format.h>

#include "common/board.hpp"
#include "common/layouts/named.hpp"
#include "common/layouts/shapes.hpp"
#include "common/solver/solver.hpp"
#include "generator/stirrer.hpp"
#include "support/error.hpp"

namespace ninefold {
namespace {

// On classic 9x9, starting again at a dead end is faster than backtracking. This avoids the classic
// solver, so that a change to its search cannot change the puzzles that a seed gives.
Grid fillClassic(Random& random) {
  static const Board<NarrowCells> kBlankBoard(Puzzle{Grid(Layout::classic()->cellCount())});
  Board<NarrowCells> board = kBlankBoard;
  while (!board.isSolved()) {
    if (board.contradiction()) board = kBlankBoard;
    const Cell cell = board.emptyCells().first();
    board.place({cell, random.pick(board.candidates(cell))});
    board.placeSingles();
  }
  return board.grid();
}

bool isLargeAndDisjoint(const Layout& layout) {
  return layout.size() > 9 && layout.kind().has(LayoutKind::Feature::kDisjoint);
}

// A fixed +disjoint grid. Each box is the first, with rows shifted by stack and columns by band.
Grid disjointPattern(const Layout& layout) {
  const auto [height, width] = boxSizeOf(layout.size()).value();
  Grid grid(layout.cellCount());
  for (const Cell cell : layout.cells()) {
    const int row = layout.rowOf(cell);
    const int column = layout.columnOf(cell);
    grid[cell] = static_cast<Digit>(1 + (row + column / width) % height * width +
                                    (column + row / height) % width);
  }
  return grid;
}

int digitsMissingFromDiagonals(const Layout& layout, const Grid& grid) {
  int missing = 0;
  for (const House house : layout.regions()) {
    if (layout.shapeOf(house).kind != HouseKind::kDiagonal) continue;
    DigitSet digits = layout.allDigits();
    for (const Cell cell : layout.shapeOf(house).cells) digits.erase(grid[cell]);
    missing += digits.size();
  }
  return missing;
}

// Search is too slow for large +disjoint grids, so this makes random digit swaps in a known grid. A
// swap that leaves more digits missing from the diagonals is almost always undone.
std::optional<Grid> stirDisjoint(const Layout& layout, Random& random) {
  Stirrer stirrer(*layoutNamed({layout.size(), {LayoutKind::Feature::kDisjoint}}),
                  disjointPattern(layout));
  const int leastTrades = 8 * layout.cellCount();
  int missing = 2 * layout.size();
  for (int trades = 0; trades < leastTrades || missing > 0; ++trades) {
    if (trades > 200 * leastTrades) return std::nullopt;
    if (!stirrer.trade(random)) continue;
    const int now = digitsMissingFromDiagonals(layout, stirrer.grid());
    const bool leavesDeadEnd = now == missing + 1 && missing > 0 && random.below(200) == 0;
    if (now <= missing || leavesDeadEnd) {
      missing = now;
    } else {
      stirrer.takeBack();
    }
  }
  return stirrer.grid();
}

// On a large grid, the diagonals are easy to fill first and hard to satisfy late in a search.
Puzzle withDiagonalsFilled(const SharedLayout& layout, Random& random) {
  Puzzle start{Grid(layout->cellCount()), {}, layout};
  if (layout->size() <= 9 || !layout->has(HouseKind::kDiagonal)) return start;
  start.clues = layout->withCells([&]<class Cells>() {
    Board<Cells> board(start);
    for (const House house : layout->regions()) {
      if (layout->shapeOf(house).kind != HouseKind::kDiagonal) continue;
      for (const Cell cell : board.cellsOf(house)) {
        if (board.candidates(cell).any()) board.place({cell, random.pick(board.candidates(cell))});
        board.placeSingles();
      }
    }
    return board.grid();
  });
  return start;
}

}  // namespace

std::optional<Grid> fillGrid(const SharedLayout& layout, Random& random, std::int64_t patience) {
  if (layout->isClassic()) return fillClassic(random);
  if (isLargeAndDisjoint(*layout)) return stirDisjoint(*layout, random);
  return completeGrid(withDiagonalsFilled(layout, random), random, patience);
}

std::optional<Grid> completeGrid(const Puzzle& start, Random& random, std::int64_t patience) {
  std::optional<Grid> full;
  searchHouses(start, {1, patience, &random, [&](const Grid& grid) { full = grid; }});
  return full;
}

void requireFillable(const SharedLayout& layout) {
  const bool isKnownToFill = layout->size() > 9 && layout->kind().fixesRegions();
  if (layout->isClassic() || isKnownToFill) return;
  const Puzzle start = layout->hasArithmetic() ? Puzzle{Grid(layout->cellCount()), {}, layout}
                                               : withFirstRowInOrder(layout);
  const auto [found, gaveUp, guesses] = visitSolutions(start, 1, {});
  if (found > 0) return;
  throw Error(fmt::format(
      gaveUp ? fmt::runtime(
                   "a long search found no way to fill the layout {}; it may have no solution")
             : fmt::runtime(
                   "the layout {} has no solution: no grid holds each digit once in every house{}"),
      layout->name(), layout->isConstrained() ? " and keeps its rules" : ""));
}

}  // namespace ninefold
