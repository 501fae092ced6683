#pragma once

#include <string>

#include "formats/record.hpp"
#include "formats/text/ink.hpp"

namespace ninefold {

// Numbered steps. The candidate grid is drawn, with the pattern marked, for each step that is more
// than a single, and for a hint.
std::string stepsText(const Puzzle& puzzle, const Explanation& explanation, Palette palette);

}  // namespace ninefold
