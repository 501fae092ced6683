// Where the grids lie in a layout that has several.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "common/footprint.hpp"

namespace ninefold {

struct NamedOverlap {
  std::string_view name;
  Footprint footprint;
};

// The samurai comes first, and the others follow from the smallest.
std::span<const NamedOverlap> namedOverlaps();

inline const Footprint& samuraiFootprint() { return namedOverlaps().front().footprint; }

// Empty if these grids have no name together.
std::string_view nameOfOverlap(int size, const Corners& grids);

// In reading order, and moved up to the first row and column.
Corners normalised(Corners grids);

// Why grids of this size cannot lie so, or nothing if they can.
std::string faultOfOverlap(int size, const Corners& grids);

}  // namespace ninefold
