#pragma once

#include <compare>
#include <optional>
#include <string_view>
#include <vector>

#include "common/geometry.hpp"

namespace ninefold {

// A row and a column, both from 0.
struct Place {
  int row = 0;
  int column = 0;

  friend auto operator<=>(Place, Place) = default;
};

// The top left corner of each square grid, in reading order.
using Corners = std::vector<Place>;

// Where a layout's cells are. Its grids may overlap, and leave holes between them. Cells are
// numbered in reading order, and holes have no number.
class Footprint {
 public:
  // Each grid has `size` rows and columns.
  explicit Footprint(int size, Corners grids = {{}});

  int size() const { return size_; }
  int width() const { return width_; }
  int height() const { return height_; }
  int cellCount() const { return static_cast<int>(places_.size()); }
  const Corners& grids() const { return grids_; }

  Place placeOf(Cell cell) const { return places_[indexOf(cell)]; }

  // The place must have a cell.
  Cell operator[](Place place) const { return *cells_[offsetOf(place)]; }

  // Nothing in a hole, or outside.
  std::optional<Cell> cellAt(Place place) const;

  // Those of the grid with this corner, in reading order.
  std::vector<Cell> cellsOf(Place corner) const;

  // Such as "top_left" or "centre". Empty unless every grid has such a name.
  std::string_view positionOf(std::size_t grid) const;

  // Copies the houses of a lone grid into each grid. A house that two grids share is the first's.
  std::vector<HouseShape> inEveryGrid(std::vector<HouseShape> houses) const;

 private:
  std::size_t offsetOf(Place place) const {
    return static_cast<std::size_t>(place.row) * static_cast<std::size_t>(width_) +
           static_cast<std::size_t>(place.column);
  }

  int size_;
  int width_ = 0;
  int height_ = 0;
  Corners grids_;
  std::vector<Place> places_;
  std::vector<std::optional<Cell>> cells_;  // for each place, holes included
};

}  // namespace ninefold
