#pragma once

#include "formats/drawing/grid_drawing.hpp"

namespace ninefold {

// Each kind of line has its own width, pattern or ends, so that one ink is enough.
void addLines(const Layout& layout, const GridStyle& style, Drawing& drawing);

// The customary colour of a kind of line, as CSS writes it. Empty for those that are grey.
std::string_view colourOf(Glyph glyph);

// The points of a closed circle.
std::vector<Point> circleRound(Point middle, double radius);

// The points of an arrow's head, whose tip is at `to`.
std::vector<Point> arrowHead(Point from, Point to, double length);

}  // namespace ninefold
