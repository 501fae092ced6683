#include "common/puzzle.hpp"

#include <algorithm>
#include <utility>

#include "common/layouts/named.hpp"

namespace ninefold {

Puzzle withFirstRowInOrder(const SharedLayout& layout) {
  Puzzle puzzle{Grid(layout->cellCount()), {}, layout};
  for (const Digit digit : layout->digits())
    puzzle.clues[layout->cellAt(0, valueOf(digit) - 1)] = digit;
  return puzzle;
}

std::optional<std::pair<Cell, Cell>> findClash(const Puzzle& puzzle) {
  const Layout& layout = *puzzle.layout;
  PerHouse<WideCells, DigitSet> held;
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
  const Footprint& footprint = puzzle.layout->footprint();
  const SharedLayout lone = layoutNamed(LayoutKind{footprint.size()});
  std::vector<Puzzle> grids;
  for (const Subgrid& grid : footprint.grids()) {
    const std::vector<Cell> cells = footprint.cellsOf(grid);
    Grid& clues = grids.emplace_back(Puzzle{Grid(lone->cellCount()), {}, lone}).clues;
    for (const Cell cell : clues.cells()) clues[cell] = puzzle.clues[cells[indexOf(cell)]];
  }
  return grids;
}

}  // namespace ninefold
