// The one drawing of a grid. Print, the proof sheet and the explanation page all show it.
#pragma once

#include <algorithm>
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
  double leastLabelSize = 0;               // for a cell's sum or letters, as far as they fit
  double digitShift = 0;                   // down and to the right, to clear a sum
  bool shadesRegions = false;              // of a jigsaw, unless shading means something else there
  std::span<const Cell> highlighted{};

  // The size of a label that would otherwise be this share of a cell, as such a share.
  double labelShare(double usual) const {
    return std::clamp(leastLabelSize / pitch, usual, kLargestLabelShare);
  }

  // The width of the lines that make up a mark.
  double markWidth() const { return std::max(1.2 * thin, 0.032 * pitch); }
  Point middleOf(Cell cell, const Layout& layout) const {
    return {origin.x + (layout.columnOf(cell) + 0.5) * pitch,
            origin.y + (layout.rowOf(cell) + 0.5) * pitch};
  }

  static constexpr double kLargestLabelShare = 0.41;
};

std::string symbolFor(Digit digit, const Layout& layout, const GridStyle& style);

// The room that outside clues take on each side of the grid, in cells.
double marginOf(const Layout& layout);

// Given a solution, it shows that, with the clues in bold.
Drawing drawingOf(const Puzzle& puzzle, const Grid* solution, const GridStyle& style);

// The same as a whole SVG image, for a screen.
std::string svgOf(const Puzzle& puzzle, const Grid* solution,
                  std::span<const Cell> highlighted = {});

// Whether a heavy line runs between two cells. Either may be in a hole, or just outside the grid.
bool isFramedApart(const Layout& layout, int row, int column, int otherRow, int otherColumn);

}  // namespace ninefold
