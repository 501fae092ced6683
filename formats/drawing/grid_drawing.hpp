// The one drawing of a grid. Print, the proof sheet and the explanation page all show it.
#pragma once

#include <span>
#include <string>

#include "common/puzzle.hpp"
#include "formats/drawing/drawing.hpp"

namespace ninefold {

struct GridStyle {
  Point origin{};  // the top left corner of the first cell
  double pitch;    // the side of a cell
  double heavy;    // the width of the lines round the grid and its boxes
  double thin;
  double digitSize = 0.68 * pitch;
  bool hasBoldClues = false;
  bool leavesRoomForMarks = false;  // a cell's letters are smaller, and keep clear of pencil marks
  std::span<const std::string> symbols{};  // for each digit from 1; unused if there are too few
};

std::string symbolFor(Digit digit, const Layout& layout, const GridStyle& style);

// Given a solution, it shows that, with the clues in bold.
Drawing drawingOf(const Puzzle& puzzle, const Grid* solution, const GridStyle& style);

// The same as a whole SVG image, for a screen.
std::string svgOf(const Puzzle& puzzle, const Grid* solution);

// Whether a heavy line runs between two cells. Either may be in a hole, or just outside the grid.
bool isFramedApart(const Layout& layout, int row, int column, int otherRow, int otherColumn);

}  // namespace ninefold
