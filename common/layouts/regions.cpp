#include "common/layouts/regions.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "common/layouts/named.hpp"
#include "common/layouts/shapes.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

// Sorts each region, and drops any that comes twice.
Regions checkedRegions(int size, Regions regions) {
  if (regions.size() > kMaxHouses<WideCells>)
    throw Error(fmt::format("the layout is past the limit of {} houses", kMaxHouses<WideCells>));
  Regions distinct;
  int number = 0;
  for (Region& region : regions) {
    ++number;
    std::ranges::sort(region);
    if (std::ssize(region) != size || static_cast<int>(region.back()) >= size * size ||
        std::ranges::adjacent_find(region) != region.end()) {
      throw Error(fmt::format("region {} is not {} different cells of the grid", number, size));
    }
    if (std::ranges::count(distinct, region) == 0) distinct.push_back(std::move(region));
  }
  return distinct;
}

// Works out the kind of each region, moving it from `unknown_` to `known_`.
class RegionSorter {
 public:
  RegionSorter(int size, Regions regions) : size_(size), unknown_(std::move(regions)) {}

  SharedLayout layout() && {
    if (!takeAll(housesOfKind(HouseKind::kBox, size_))) takeJigsaw();
    takeAll(housesOfKind(HouseKind::kWindow, size_));
    takeAll(housesOfKind(HouseKind::kColour, size_));
    for (const HouseShape& diagonal : housesOfKind(HouseKind::kDiagonal, size_)) {
      if (!isOneColourOfMany(diagonal.cells)) takeAll({diagonal});
    }
    auto colours =
        static_cast<int>(std::ranges::count(known_, HouseKind::kColour, &HouseShape::kind));
    for (Region& region : unknown_)
      known_.push_back({HouseKind::kColour, ++colours, std::move(region)});

    const Footprint footprint(size_);
    const LayoutKind kind = LayoutKind::of(footprint, known_);
    return kind.fixesRegions() ? layoutNamed(kind)
                               : std::make_shared<const Layout>(footprint, known_);
  }

 private:
  bool takeAll(const std::vector<HouseShape>& houses) {
    const auto isThere = [&](const HouseShape& house) {
      return std::ranges::count(unknown_, house.cells) > 0;
    };
    if (houses.empty() || !std::ranges::all_of(houses, isThere)) return false;
    for (const HouseShape& house : houses) {
      std::erase(unknown_, house.cells);
      known_.push_back(house);
    }
    return true;
  }

  bool isOneColourOfMany(const Region& cells) const {
    const auto isApart = [&](const Region& other) {
      return !AnyCells(cells).intersects(AnyCells(other));
    };
    return std::ranges::count_if(unknown_, isApart) >= size_ - 1;
  }

  // Looks for consecutive connected regions that together cover the grid.
  void takeJigsaw() {
    Regions pieces = unknown_;
    std::erase_if(pieces, [&](const Region& region) { return !isConnected(region, size_); });
    for (auto first = pieces.begin(); pieces.end() - first >= size_; ++first) {
      Regions run(first, first + size_);
      std::ranges::sort(run);
      AnyCells covered;
      std::vector<HouseShape> houses;
      for (const Region& piece : run) {
        covered |= AnyCells(piece);
        houses.push_back({HouseKind::kJigsaw, static_cast<int>(houses.size()) + 1, piece});
      }
      if (covered.size() == size_ * size_ && takeAll(houses)) return;
    }
  }

  int size_;
  Regions unknown_;
  std::vector<HouseShape> known_;
};

}  // namespace

Regions regionsOf(const Layout& layout) {
  Regions regions;
  for (const House house : layout.regions()) regions.push_back(layout.shapeOf(house).cells);
  return regions;
}

Regions regionsOf(const std::vector<HouseShape>& houses) {
  Regions regions;
  for (const HouseShape& house : houses) regions.push_back(house.cells);
  return regions;
}

Regions regionsByLabel(const std::vector<int>& labels) {
  std::map<int, Region> byLabel;
  for (const Cell cell : KeyRange<Cell>(0, labels.size())) {
    if (labels[indexOf(cell)] >= 0) byLabel[labels[indexOf(cell)]].push_back(cell);
  }
  Regions regions;
  for (auto& [label, region] : byLabel) regions.push_back(std::move(region));
  return regions;
}

SharedLayout layoutWithRegions(int size, Regions regions) {
  if (const std::string fault = LayoutKind{size, {LayoutKind::Feature::kCustom}}.fault();
      !fault.empty())
    throw Error(fmt::format("there is no {0}x{0} layout: {1}", size, fault));
  return RegionSorter(size, checkedRegions(size, std::move(regions))).layout();
}

bool haveSameHouses(const Layout& one, const Layout& other) {
  return one.size() == other.size() && one.kind().grids == other.kind().grids &&
         regionsOf(one) == regionsOf(other);
}

bool haveSameRules(const Layout& one, const Layout& other) {
  return haveSameHouses(one, other) && one.constraints() == other.constraints();
}

}  // namespace ninefold
