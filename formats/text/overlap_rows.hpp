// Grids that overlap, as rows. Their holes may be left out, or marked as blanks are.
#pragma once

#include <span>

#include "formats/notation.hpp"
#include "formats/text/text_line.hpp"

namespace ninefold {

// The shapes that the first of these rows fit best, if they are unlike those of a lone grid.
std::vector<const Footprint*> overlapsSuggestedBy(std::span<const TextLine> rows,
                                                  const Notation& notation);

// Whether a line could be this row of a shape, with its holes marked or with none.
bool isWholeRowOfOverlap(const TextLine& line, std::size_t row, const Notation& notation);

// The puzzles in some rows, one under another. The rows must suggest some shape.
Entries readOverlaps(std::span<const TextLine> rows, const Notation& notation);

}  // namespace ninefold
