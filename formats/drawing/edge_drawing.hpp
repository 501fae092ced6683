#pragma once

#include "formats/drawing/grid_drawing.hpp"

namespace ninefold {

// The dots, signs and letters that stand between neighbours.
void addEdgeMarks(const Layout& layout, const GridStyle& style, Drawing& drawing);

}  // namespace ninefold
