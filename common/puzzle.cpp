#include "common/puzzle.hpp"

#include <algorithm>
#include <utility>

#include "common/layouts/named.hpp"

namespace ninefold {

Puzzle withFirstRowInOrder(const SharedLayout& layout) {
  Puzzle puzzle{Grid(layout->cellCount()), {}, layout};
  for (const Digit digit : layout->digits())
    puzzle.clues[layout->shapeOf(House{0}).cells[indexOf(digit) - 1]] = digit;
  return puzzle;
}

std::optional<std::pair<Cell, Cell>> findClash(const Puzzle& puzzle) {
  const Layout& layout = *puzzle.layout;
  PerHouse<AnyCells, DigitSet> held;
  for (const Cell cell : layout.cells()) {
    const Digit digit = puzzle.clues[cell];
    if (digit == kBlank) continue;
    for (const House house : layout.housesOf(cell)) {
      if (held[house].contains(digit)) {
        const auto clueAt = [&](Cell other) { return puzzle.clues[other]; };
        return std::pair(*std::ranges::find(layout.shapeOf(house).cells, digit, clueAt), cell);
      }
      held[house].insert(digit);
    }
  }
  for (const DistinctCells& group : layout.primitives().distinct()) {
    PerDigit<NarrowCells, std::optional<Cell>> holders;
    for (const Cell cell : group.cells) {
      const std::optional<Cell> other = std::exchange(holders[puzzle.clues[cell]], cell);
      if (other && puzzle.clues[cell] != kBlank) return std::pair(*other, cell);
    }
  }
  return std::nullopt;
}

std::vector<Puzzle> gridsOf(const Puzzle& puzzle) {
  const Layout& layout = *puzzle.layout;
  const SharedLayout lone = layoutNamed({layout.size(), layout.kind().features});
  std::vector<Puzzle> grids;
  for (const Place corner : layout.footprint().grids()) {
    const std::vector<Cell> cells = layout.footprint().cellsOf(corner);
    const auto isInside = [&](Cell cell) { return std::ranges::binary_search(cells, cell); };
    Constraints own;
    for (const Constraint& constraint : layout.constraints()) {
      if (!std::ranges::all_of(constraint.cells, isInside)) continue;
      for (Cell& cell : own.emplace_back(constraint).cells)
        cell = static_cast<Cell>(std::ranges::lower_bound(cells, cell) - cells.begin());
    }
    Grid clues(lone->cellCount());
    for (const Cell cell : clues.cells()) clues[cell] = puzzle.clues[cells[indexOf(cell)]];
    grids.push_back({clues, {}, own.empty() ? lone : lone->with(layout.kind().rules, own)});
  }
  return grids;
}

}  // namespace ninefold
