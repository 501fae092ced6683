#pragma once

#include <string>

#include "formats/record.hpp"
#include "formats/text/grid_text.hpp"
#include "formats/text/ink.hpp"

namespace ninefold {

// For people: a heading, the grid, and beside it the solution or else the rating. Everything but
// the grid is a comment or lies outside its frame, so the text reads back as the same puzzle.
std::string textOf(const Record& record, bool showsSolution, Palette palette);

// The grid with its faults marked, beside the findings in words.
TextLines proofreadingText(const Puzzle& puzzle, const Proofreading& proof, Palette palette);

// Numbered steps. The candidate grid is drawn, with the pattern marked, for each step that is more
// than a single, and for a hint.
std::string stepsText(const Puzzle& puzzle, const Explanation& explanation,
                      const Phrasebook& language, Palette palette);

// How a puzzle differs from the one that it was made of, on one line.
std::string changesText(const Layout& layout, const std::vector<Repair>& changes);

}  // namespace ninefold
