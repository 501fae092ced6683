// Numbers that are not in a cell.
#pragma once

#include "formats/drawing/grid_drawing.hpp"

namespace ninefold {

void addCornerClues(const Layout& layout, const GridStyle& style, Drawing& drawing);

// They stay within marginOf() the layout.
void addOutsideClues(const Layout& layout, const GridStyle& style, Drawing& drawing);

}  // namespace ninefold
