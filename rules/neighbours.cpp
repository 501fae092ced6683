#include "rules/neighbours.hpp"

#include <set>

namespace ninefold {

bool areNeighbours(Cell one, Cell other, const Layout& layout) {
  return std::abs(layout.rowOf(one) - layout.rowOf(other)) +
             std::abs(layout.columnOf(one) - layout.columnOf(other)) ==
         1;
}

std::vector<std::array<Cell, 2>> cellsApart(const Layout& layout, std::span<const Move> moves) {
  std::vector<std::array<Cell, 2>> pairs;
  for (const Cell cell : layout.cells()) {
    for (const auto [down, across] : moves) {
      const Place there{layout.rowOf(cell) + down, layout.columnOf(cell) + across};
      if (const auto other = layout.footprint().cellAt(there)) pairs.push_back({cell, *other});
    }
  }
  return pairs;
}

void forbidUnmarked(Joins test, std::initializer_list<std::string_view> kinds, const Layout& layout,
                    Primitives& primitives) {
  std::set<std::array<Cell, 2>> marked;
  for (const auto& [kind, cells, value] : layout.constraints()) {
    if (std::ranges::count(kinds, kind->name) > 0) marked.insert({cells.front(), cells.back()});
  }
  for (const std::array<Cell, 2> cells : cellsApart(layout, kMovesToNeighbours)) {
    if (marked.contains(cells)) continue;
    const bool mayRepeat = !layout.shareHouse(cells[0], cells[1]);
    primitives.addPair(cells[0], cells[1], layout.allDigits(), [&](int one, int other) {
      return (mayRepeat || one != other) && !test(one, other, 0);
    });
  }
}

void keepApart(std::span<const Move> moves, const Layout& layout, Primitives& primitives) {
  for (const auto [one, other] : cellsApart(layout, moves))
    primitives.add(DistinctCells{{one, other}});
}

std::optional<Constraint> backwards(Constraint constraint, int /*size*/) {
  std::ranges::reverse(constraint.cells);
  return constraint;
}

}  // namespace ninefold
