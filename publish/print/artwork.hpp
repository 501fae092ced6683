#pragma once

#include "publish/print/typesetter.hpp"

namespace ninefold::print {

inline constexpr Points kColumnWidth = 80 * kMillimetre;

// The width of artwork for which none is given. Where grids overlap, a cell is then nearly a 9x9's
// size.
inline Points usualWidthOf(const Layout& layout) {
  return layout.hasSeveralGrids() ? layout.width() * (180 * kMillimetre) / 21 : kColumnWidth;
}

// The hole that a newspaper's page has for its puzzle. Room is kept for a part even on a day that
// lacks it, so that the artwork is always the same size.
struct Column {
  Points width = kColumnWidth;
  bool isBare = false;              // the grid alone
  int linesForRule = 0;             // a variant's, under the grid
  bool hasRoomForPrevious = false;  // a small solution
  bool hasPreviousBelow = false;    // and not beside the grid
  // On a page of several, all have one size of type, and a rule takes as many lines as it needs.
  std::optional<Points> typeSize{};
};

// Pages cropped to the column. `previous` may be null.
Page puzzleArtwork(const Item& item, const Item* previous, const Column& column, const Look& look);
Page solutionArtwork(const Item& item, const Column& column, const Look& look);

// A small solution that stands alone, with the puzzle's title and number.
Page smallSolution(const Item& item, Points width, Points typeSize, const Look& look);

// The look's credit and logo, under a page so far. Nothing is added if it has neither.
void addCredit(Page& page, Points typeSize, const Look& look);

// Names the puzzle for a file's title.
Imprint imprintOf(const Item& item, const Language& language);

}  // namespace ninefold::print
