#pragma once

#include <string>

#include "formats/record.hpp"
#include "formats/text/ink.hpp"

namespace ninefold {

// For people: a heading, the grid, and beside it the solution or else the rating. Everything but
// the grid is a comment or lies outside its frame, so the text reads back as the same puzzle.
std::string textOf(const Record& record, bool showsSolution, Palette palette);

}  // namespace ninefold
