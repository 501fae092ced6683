#include "common/layouts/overlaps.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/layouts/shapes.hpp"

namespace ninefold {
namespace {

constexpr std::size_t kMostGrids = 15;

// Each grid shares a corner box with its diagonal neighbours, as the squares of one colour on a
// chessboard meet.
Footprint chequered(int rows, int columns) {
  constexpr int kStep = 6;
  Corners grids;
  for (int row = 0; row < rows; ++row) {
    for (int column = row % 2; column < columns; column += 2)
      grids.push_back({kStep * row, kStep * column});
  }
  return Footprint(9, grids);
}

std::string gridAt(Place corner) {
  return fmt::format("the grid at r{}c{}", corner.row + 1, corner.column + 1);
}

}  // namespace

std::span<const NamedOverlap> namedOverlaps() {
  static const std::vector<NamedOverlap> kAll{
      {"samurai", chequered(3, 3)},
      {"butterfly", Footprint(9, {{0, 0}, {0, 3}, {3, 0}, {3, 3}})},
      {"twin", chequered(2, 2)},
      {"sohei", Footprint(9, {{0, 6}, {6, 0}, {6, 12}, {12, 6}})},
      {"windmill", Footprint(9, {{0, 3}, {3, 12}, {6, 6}, {9, 0}, {12, 9}})},
      {"gattai8", chequered(3, 5)},
      {"shogun", chequered(3, 7)},
      {"sumo", chequered(5, 5)}};
  return kAll;
}

std::string_view nameOfOverlap(int size, const Corners& grids) {
  for (const auto& [name, footprint] : namedOverlaps()) {
    if (footprint.size() == size && footprint.grids() == grids) return name;
  }
  return "";
}

Corners normalised(Corners grids) {
  std::ranges::sort(grids);
  const Place first{grids.front().row, std::ranges::min(grids, {}, &Place::column).column};
  for (Place& corner : grids) corner = {corner.row - first.row, corner.column - first.column};
  return grids;
}

std::string faultOfOverlap(int size, const Corners& grids) {
  if (size != 4 && size != 6 && size != 9) return "grids that overlap are 4x4, 6x6 or 9x9";
  if (grids.size() > kMostGrids)
    return fmt::format("it has {} grids, and the limit is {}", grids.size(), kMostGrids);
  if (const auto twice = std::ranges::adjacent_find(grids); twice != grids.end())
    return gridAt(*twice) + " is there twice";

  const BoxSize box = squarestBoxOf(size);
  Corners joined{grids.front()};
  for (std::size_t next = 0; next < joined.size(); ++next) {
    for (const Place other : grids) {
      const int down = std::abs(other.row - joined[next].row);
      const int across = std::abs(other.column - joined[next].column);
      if (std::max(down, across) >= size || std::ranges::count(joined, other) > 0) continue;
      if (down % box.height != 0 || across % box.width != 0)
        return fmt::format("{} and {} do not overlap in whole boxes", gridAt(joined[next]),
                           gridAt(other));
      joined.push_back(other);
    }
  }
  for (const Place corner : grids) {
    if (std::ranges::count(joined, corner) == 0)
      return fmt::format("no chain of shared boxes joins {} to {}", gridAt(corner),
                         gridAt(grids.front()));
  }
  const int cells = Footprint(size, grids).cellCount();
  return std::cmp_greater(cells, AnyCells::kCapacity)
             ? fmt::format("it has {} cells, and the limit is {}", cells, AnyCells::kCapacity)
             : "";
}

}  // namespace ninefold
