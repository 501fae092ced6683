// Shapes and pictures that stand for digits. They are drawn, so they need no font.
#pragma once

#include <span>
#include <string_view>

#include "publish/print/page.hpp"

namespace ninefold::print {

// Polygons in a square of side 100.
using Icon = std::vector<Polygon>;

// The nine "shapes" or the nine "pictures". Empty for any other name.
std::span<const Icon> iconsNamed(std::string_view name);

Icon starIcon();

void addIcon(const Icon& icon, Point middle, Points side, double shareOfInk, Page& page);

}  // namespace ninefold::print
