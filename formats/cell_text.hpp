// A puzzle's cells, written as one word.
#pragma once

#include <string>

#include "common/puzzle.hpp"

namespace ninefold {

// With 0 for a blank.
std::string withZeros(const Grid& grid);

// Pencil marks with a symbol for each candidate of each cell.
std::string pencilMarksText(const Puzzle& puzzle);

}  // namespace ninefold
