#include "common/areas.hpp"

#include <bitset>

namespace ninefold {

template <class Cells>
Areas<Cells>::Areas(const Layout& layout) {
  const Geometry<Cells>& geometry = layout.geometry<Cells>();
  for (const CellSum& sum : layout.primitives().sums())
    cages_.push_back({Cells(sum.cells), {}, sum.total});
  for (const House house : layout.houses())
    add({{house}, geometry.cellsOf[house]}, sumUpTo(layout.size()));

  using enum HouseKind;
  for (const auto& grid : geometry.grids) {
    for (const HouseKind kind : {kRow, kColumn, kBox, kJigsaw}) {
      std::vector<House> houses;
      for (const House house : layout.houses()) {
        if (layout.shapeOf(house).kind == kind && grid.cells.containsAll(geometry.cellsOf[house]))
          houses.push_back(house);
      }
      addJoined(houses, layout);
    }
  }
}

template <class Cells>
void Areas<Cells>::add(Area<Cells> area, int total) {
  area.rim = {area.cells, {}, total};
  area.crossing.reserve(2 * std::size_t{kLargestRuleSize});
  for (std::size_t at = 0; at < cages_.size(); ++at) {
    const Sum<Cells>& cage = cages_[at];
    if (area.cells.containsAll(cage.added)) {
      area.rim.added -= cage.added;
      area.rim.total -= cage.total;
    } else if (area.cells.intersects(cage.added)) {
      area.crossing.push_back(static_cast<std::uint16_t>(at));
    }
  }
  all_.push_back(std::move(area));
}

// Grows areas one house at a time.
template <class Cells>
void Areas<Cells>::addJoined(const std::vector<House>& houses, const Layout& layout) {
  constexpr int kMostHouses = 5;
  struct Grown {
    std::size_t place;    // among all areas
    std::size_t members;  // a bit for each of the houses
  };
  std::vector<Grown> grown;
  std::vector<Cells> reaches;  // the cells of every cage that crosses each house's edge
  for (const House house : houses) {
    grown.push_back({indexOf(house), std::size_t{1} << reaches.size()});
    Cells& reach = reaches.emplace_back();
    for (const std::size_t at : all_[indexOf(house)].crossing) reach |= cages_[at].added;
  }

  std::bitset<std::size_t{1} << std::size_t{kLargestRuleSize}> seen;
  for (std::size_t next = 0; next < grown.size(); ++next) {
    const auto [place, members] = grown[next];
    const int count = all_[place].houses.size();
    if (count == kMostHouses) break;
    for (std::size_t at = 0; at < houses.size(); ++at) {
      const std::size_t more = members | std::size_t{1} << at;
      if (more == members || seen[more] || !reaches[at].intersects(all_[place].cells)) continue;
      seen[more] = true;
      grown.push_back({all_.size(), more});
      add({all_[place].houses.with(houses[at]),
           all_[place].cells | all_[indexOf(houses[at])].cells},
          (count + 1) * sumUpTo(layout.size()));
    }
  }
}

NINEFOLD_FOR_RULE_WIDTHS(NINEFOLD_CLASS, Areas);

}  // namespace ninefold
