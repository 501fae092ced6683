// The dashed outlines of cages, and their values.
#pragma once

#include <string>
#include <vector>

#include "formats/drawing/grid_drawing.hpp"

namespace ninefold {

struct CageLabel {
  Cell cell;
  std::string words;
};

// The sum goes in the top left cell. If no one outline can hold the cage, each part has its letter.
std::vector<CageLabel> labelsOf(const Constraint& cage, const Layout& layout);

void addCages(const Layout& layout, const GridStyle& style, Drawing& drawing);

// Whether a cage's outline runs between two cells. Either may be just outside the grid.
bool isCagedApart(const Layout& layout, int row, int column, int otherRow, int otherColumn);

}  // namespace ninefold
