#include "common/areas.hpp"

#include <bitset>

namespace ninefold {
namespace {

// Sorts the cages that touch an area into those inside it and those that cross its edge.
template <class Cells>
Area<Cells> withCagesSorted(Area<Cells> area, const std::vector<Sum<Cells>>& cages) {
  std::exchange(area.crossing, {}).forEach([&](std::size_t at) {
    const bool isInside = area.cells.containsAll(cages[at].added);
    area.rim -= cages[at].added.keptIf(isInside);
    area.rimTotal -= isInside ? cages[at].total : 0;
    area.crossing |= typename Area<Cells>::CageSet{at}.keptIf(!isInside);
    area.reach |= cages[at].added.keptIf(!isInside);
  });
  area.reach |= area.rim;
  return area;
}

// Grows areas one house at a time.
template <class Cells>
void addJoinedAreas(const std::vector<const Area<Cells>*>& houses,
                    const std::vector<Sum<Cells>>& cages, std::vector<Area<Cells>>& areas) {
  constexpr int kMostHouses = 5;
  std::vector<std::size_t> members;  // for each new area, a bit for each of its houses
  std::bitset<std::size_t{1} << std::size_t{kLargestRuleSize}> seen;
  const auto grow = [&](Area<Cells> area, std::size_t bits) {
    for (std::size_t at = 0; at < houses.size(); ++at) {
      const Area<Cells>& house = *houses[at];
      const std::size_t more = bits | std::size_t{1} << at;
      if (more == bits || seen[more] || !house.crossing.intersects(area.crossing)) continue;
      seen[more] = true;
      members.push_back(more);
      areas.push_back(withCagesSorted<Cells>(
          {area.houses | house.houses, area.cells | house.cells, area.rim | house.rim,
           area.rimTotal + house.rimTotal, area.crossing | house.crossing},
          cages));
    }
  };
  const std::size_t first = areas.size();
  for (std::size_t at = 0; at < houses.size(); ++at) grow(*houses[at], std::size_t{1} << at);
  for (std::size_t next = 0; next < members.size() && std::popcount(members[next]) < kMostHouses;
       ++next)
    grow(areas[first + next], members[next]);
}

}  // namespace

template <class Cells>
Caging<Cells>::Caging(const Layout& layout) {
  houses.reserve(layout.houseCount());
  for (const House house : layout.houses()) {
    const Cells& cells = layout.geometry<Cells>().cellsOf[house];
    houses.push_back({{house}, cells, cells, sumUpTo(layout.size())});
  }
  cages.reserve(layout.primitives().sums().size());
  for (const CellSum& sum : layout.primitives().sums()) {
    for (const Cell cell : sum.cells) {
      for (const House house : layout.housesOf(cell))
        houses[indexOf(house)].crossing.insert(cages.size());
    }
    cages.push_back({Cells(sum.cells), {}, sum.total});
  }
  for (Area<Cells>& house : houses) house = withCagesSorted(house, cages);
}

template <class Cells>
JoinedAreas<Cells>::JoinedAreas(const Layout& layout) {
  constexpr std::size_t kUsualInGrid = 300;
  const auto& caging = layout.derived<Caging<Cells>>();
  areas.reserve(kUsualInGrid * layout.footprint().grids().size());
  using enum HouseKind;
  for (const auto& grid : layout.geometry<Cells>().grids) {
    for (const HouseKind kind : {kRow, kColumn, kBox, kJigsaw}) {
      std::vector<const Area<Cells>*> houses;
      for (const Area<Cells>& house : caging.houses) {
        if (layout.shapeOf(house.houses.first()).kind == kind &&
            grid.cells.containsAll(house.cells))
          houses.push_back(&house);
      }
      addJoinedAreas(houses, caging.cages, areas);
    }
  }
}

NINEFOLD_FOR_RULE_WIDTHS(NINEFOLD_STRUCT, Caging);
NINEFOLD_FOR_RULE_WIDTHS(NINEFOLD_STRUCT, JoinedAreas);

}  // namespace ninefold
