#include "common/geometry.hpp"

#include "common/layout.hpp"

namespace ninefold {

template <class Cells>
Geometry<Cells>::Geometry(const Layout& layout) {
  for (const DistinctCells& group : layout.primitives().distinct()) {
    for (const Cell cell : group.cells) peersOf[cell] |= Cells(group.cells).without(cell);
  }
  for (const House house : layout.houses()) {
    const Cells members = cellsOf[house] = Cells(layout.shapeOf(house).cells);
    Houses<Cells> met;
    Houses<Cells> metAgain;
    for (const Cell cell : layout.shapeOf(house).cells) {
      metAgain |= met & housesOf[cell];
      met |= housesOf[cell];
      peersOf[cell] |= members.without(cell);
      housesOf[cell].insert(house);
    }
    (layout.isLine(house) ? lines : regions).insert(house);
    allCells |= members;

    for (const House earlier : metAgain) {
      intersections.push_back({earlier, house, cellsOf[earlier] & members});
      mostShared = std::max(mostShared, intersections.back().shared.size());
    }
  }
  for (const Place corner : layout.footprint().grids()) {
    Square& grid = grids.emplace_back(Square{Cells(layout.footprint().cellsOf(corner))});
    for (const House line : lines) {
      if (!grid.cells.containsAll(cellsOf[line])) continue;
      const auto [row, column] = layout.footprint().placeOf(cellsOf[line].first());
      const bool isRow = layout.shapeOf(line).kind == HouseKind::kRow;
      (isRow ? grid.rows : grid.columns)
          .at(static_cast<std::size_t>(isRow ? row - corner.row : column - corner.column)) = line;
    }
  }
}

NINEFOLD_FOR_WIDTHS(NINEFOLD_STRUCT, Geometry);

}  // namespace ninefold
