// Formats that put a whole puzzle on one line, in a notation of their own. Each reader gives
// nothing for a line that is not in its format.
#pragma once

#include <optional>
#include <string>

#include "formats/entry.hpp"

namespace ninefold {

std::optional<Entry> readHodokuCase(Line line);
std::optional<Entry> readSoloId(Line line);
std::optional<Entry> readPuzzleLink(Line line);

// A link to play the puzzle in SudokuPad.
std::string sudokupadLink(const Puzzle& puzzle, const std::vector<Field>& metadata);

}  // namespace ninefold
