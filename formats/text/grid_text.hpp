#pragma once

#include <functional>
#include <string>
#include <vector>

#include "common/puzzle.hpp"
#include "formats/text/ink.hpp"

namespace ninefold {

using TextLines = std::vector<std::string>;

// Draws a frame round each box or jigsaw region. Every cell of a column must be `widths[column]`
// wide on screen.
TextLines drawFrame(const Layout& layout, const std::vector<int>& widths,
                    const std::function<std::string(Cell)>& cellText);

// The same, with each column as wide as its widest cell.
TextLines drawFittedFrame(const Layout& layout,
                          const std::function<std::string(Cell, Palette)>& cellText,
                          Palette palette);

// `grid` with the puzzle's clues in bold.
TextLines drawGrid(const Puzzle& puzzle, const Grid& grid, Palette palette);

// Sets `right` beside a frame, far enough off for a reader of puzzles to ignore it.
TextLines beside(TextLines frame, const TextLines& right);

// Any constraints, as comments, so that they are not read back as a grid.
TextLines drawConstraints(const Layout& layout);

std::string joinLines(const TextLines& lines);

}  // namespace ninefold
