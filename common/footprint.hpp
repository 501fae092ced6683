#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "common/geometry.hpp"

namespace ninefold {

// A row and a column, both from 0.
struct Place {
  int row = 0;
  int column = 0;

  friend bool operator==(Place, Place) = default;
};

// One square grid of a layout. Most layouts have just one, which needs no name.
struct Subgrid {
  Place corner{};
  std::string_view name{};  // such as "top_left"
};

// Where a layout's cells are. Its grids lie on a square, and may overlap or leave holes in it.
// Cells are numbered in reading order, and holes have no number.
class Footprint {
 public:
  // Each grid has `size` rows and columns.
  explicit Footprint(int size, std::vector<Subgrid> grids = {{}});

  int size() const { return size_; }
  int side() const { return side_; }
  int cellCount() const { return cellCount_; }
  std::span<const Subgrid> grids() const { return grids_; }

  Place placeOf(Cell cell) const { return places_[indexOf(cell)]; }

  // The place must have a cell.
  Cell operator[](Place place) const { return *cells_[offsetOf(place)]; }

  // Nothing in a hole, or outside the square.
  std::optional<Cell> cellAt(Place place) const;

  // In reading order.
  std::vector<Cell> cellsOf(const Subgrid& grid) const;

  // Copies the houses of a lone grid into each grid. A house that two grids share is the first's.
  std::vector<HouseShape> inEveryGrid(std::vector<HouseShape> houses) const;

 private:
  std::size_t offsetOf(Place place) const {
    return static_cast<std::size_t>(place.row) * static_cast<std::size_t>(side_) +
           static_cast<std::size_t>(place.column);
  }

  int size_;
  int side_ = 0;
  int cellCount_ = 0;
  std::vector<Subgrid> grids_;
  std::vector<Place> places_;
  std::vector<std::optional<Cell>> cells_;  // for each place of the square
};

}  // namespace ninefold
