#include "common/footprint.hpp"

#include <algorithm>

namespace ninefold {

Footprint::Footprint(int size, Corners grids) : size_(size), grids_(std::move(grids)) {
  for (const auto [row, column] : grids_) {
    width_ = std::max(width_, column + size);
    height_ = std::max(height_, row + size);
  }
  cells_.resize(offsetOf({height_, 0}));
  places_.reserve(cells_.size());
  for (int row = 0; row < height_; ++row) {
    for (int column = 0; column < width_; ++column) {
      const auto covers = [&](Place corner) {
        const auto [least, most] = std::minmax({row - corner.row, column - corner.column});
        return least >= 0 && most < size;
      };
      if (std::ranges::none_of(grids_, covers)) continue;
      cells_[offsetOf({row, column})] = static_cast<Cell>(places_.size());
      places_.push_back({row, column});
    }
  }
}

std::optional<Cell> Footprint::cellAt(Place place) const {
  const auto [row, column] = place;
  if (std::min(row, column) < 0 || row >= height_ || column >= width_) return std::nullopt;
  return cells_[offsetOf(place)];
}

std::vector<Cell> Footprint::cellsOf(Place corner) const {
  std::vector<Cell> cells;
  cells.reserve(static_cast<std::size_t>(size_) * static_cast<std::size_t>(size_));
  for (int row = 0; row < size_; ++row) {
    for (int column = 0; column < size_; ++column)
      cells.push_back((*this)[{corner.row + row, corner.column + column}]);
  }
  return cells;
}

std::string_view Footprint::positionOf(std::size_t grid) const {
  const Place last{height_ - size_, width_ - size_};
  const auto nameOf = [&](Place corner) -> std::string_view {
    if (corner == Place{}) return "top_left";
    if (corner == Place{0, last.column}) return "top_right";
    if (corner == Place{last.row, 0}) return "bottom_left";
    if (corner == last) return "bottom_right";
    return Place{2 * corner.row, 2 * corner.column} == last ? "centre" : "";
  };
  return std::ranges::count(grids_, "", nameOf) == 0 ? nameOf(grids_.at(grid)) : "";
}

std::vector<HouseShape> Footprint::inEveryGrid(std::vector<HouseShape> houses) const {
  if (grids_.size() == 1) return houses;
  std::vector<HouseShape> all;
  for (std::size_t grid = 0; grid < grids_.size(); ++grid) {
    const std::vector<Cell> cells = cellsOf(grids_[grid]);
    for (HouseShape house : houses) {
      for (Cell& cell : house.cells) cell = cells[indexOf(cell)];
      house.grid = grid;
      const auto isSame = [&](const HouseShape& known) {
        return known.cells.front() == house.cells.front() && known.cells == house.cells;
      };
      if (std::ranges::none_of(all, isSame)) all.push_back(std::move(house));
    }
  }
  return all;
}

}  // namespace ninefold
