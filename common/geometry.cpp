#include "common/geometry.hpp"

namespace ninefold {

template <class Cells>
Geometry<Cells>::Geometry(const std::vector<HouseShape>& houses, const Primitives& primitives) {
  for (const DistinctCells& group : primitives.distinct()) {
    for (const Cell cell : group.cells) peersOf[cell] |= Cells(group.cells).without(cell);
  }
  for (const House house : KeyRange<House>(0, houses.size())) {
    Cells& members = cellsOf[house];
    for (const Cell cell : houses[indexOf(house)].cells) members.insert(cell);
    for (const Cell cell : members) {
      peersOf[cell] |= members.without(cell);
      housesOf[cell].insert(house);
    }
    (houses[indexOf(house)].kind <= HouseKind::kColumn ? lines : regions).insert(house);
    allCells |= members;
    if (const HouseShape& shape = houses[indexOf(house)]; shape.kind == HouseKind::kRow)
      (shape.number == 1 ? cellsOfGrid.emplace_back() : cellsOfGrid.back()) |= members;

    for (const House earlier : KeyRange<House>(0, indexOf(house))) {
      const Cells shared = cellsOf[earlier] & members;

      mostShared = std::max(mostShared, shared.size());
      if (shared.size() > 1) intersections.push_back({earlier, house, shared});
    }
  }
}

template struct Geometry<NarrowCells>;
template struct Geometry<MediumCells>;
template struct Geometry<WideCells>;

}  // namespace ninefold
