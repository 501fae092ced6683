#pragma once

#include <span>
#include <vector>

#include "formats/entry.hpp"
#include "formats/text/text_line.hpp"

namespace ninefold {

// Rows that follow each other with no blank line or title between them.
using RowBlock = std::vector<TextLine>;

// Settles which lines are rows: drops rules that look like blank rows, and a number or date above.
RowBlock rowsOf(RowBlock rows, const Notation& notation);

// False for a few lines that only happen to hold digits.
bool looksLikeGrid(std::span<const TextLine> rows, const Notation& notation);

// One entry for each grid. If the rows do not make whole grids there is no telling where one is
// missing, so they make a single invalid entry.
void parseGrids(std::span<const TextLine> rows, const Notation& notation, Entries& out);

}  // namespace ninefold
