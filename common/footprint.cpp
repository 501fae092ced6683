#include "common/footprint.hpp"

#include <algorithm>

namespace ninefold {

Footprint::Footprint(int size, std::vector<Subgrid> grids) : size_(size), grids_(std::move(grids)) {
  for (const auto& [corner, name] : grids_)
    side_ = std::max(side_, std::max(corner.row, corner.column) + size);
  const auto side = static_cast<std::size_t>(side_);
  cells_.reserve(side * side);
  places_.reserve(side * side);
  for (int row = 0; row < side_; ++row) {
    for (int column = 0; column < side_; ++column) {
      const auto covers = [&](const Subgrid& grid) {
        const auto [least, most] =
            std::minmax({row - grid.corner.row, column - grid.corner.column});
        return least >= 0 && most < size;
      };
      cells_.emplace_back();
      if (std::ranges::none_of(grids_, covers)) continue;
      cells_.back() = static_cast<Cell>(cellCount_++);
      places_.push_back({row, column});
    }
  }
}

std::optional<Cell> Footprint::cellAt(Place place) const {
  const auto [row, column] = place;
  if (std::min(row, column) < 0 || std::max(row, column) >= side_) return std::nullopt;
  return cells_[offsetOf(place)];
}

std::vector<Cell> Footprint::cellsOf(const Subgrid& grid) const {
  std::vector<Cell> cells;
  for (int at = 0; at < size_ * size_; ++at)
    cells.push_back(
        cellAt({grid.corner.row + at / size_, grid.corner.column + at % size_}).value());
  return cells;
}

std::vector<HouseShape> Footprint::inEveryGrid(std::vector<HouseShape> houses) const {
  if (grids_.size() == 1) return houses;
  std::vector<HouseShape> all;
  for (const Subgrid& grid : grids_) {
    const std::vector<Cell> cells = cellsOf(grid);
    for (HouseShape house : houses) {
      for (Cell& cell : house.cells) cell = cells[indexOf(cell)];
      house.grid = grid.name;
      if (std::ranges::count(all, house.cells, &HouseShape::cells) == 0)
        all.push_back(std::move(house));
    }
  }
  return all;
}

}  // namespace ninefold
