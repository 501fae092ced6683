#pragma once

#include <vector>

#include "common/layout.hpp"

namespace ninefold {

// A house other than a row or a column, of a kind not yet known.
using Region = std::vector<Cell>;
using Regions = std::vector<Region>;

Regions regionsOf(const Layout& layout);
Regions regionsOf(const std::vector<HouseShape>& houses);

// Makes a region of the cells that share each label. Negative labels are skipped.
Regions regionsByLabel(const std::vector<int>& labels);

inline void append(Regions& regions, const Regions& more) {
  regions.insert(regions.end(), more.begin(), more.end());
}

// Recognises boxes, jigsaw pieces, diagonals, windows and disjoint groups by their cells alone, so
// the same regions make the same layout whatever they came from. Throws Error if one is malformed.
SharedLayout layoutWithRegions(int size, Regions regions);

bool haveSameHouses(const Layout& one, const Layout& other);
// Whether they also have the same constraints.
bool haveSameRules(const Layout& one, const Layout& other);

}  // namespace ninefold
