#pragma once

#include <span>

#include "formats/notation.hpp"
#include "formats/text/text_line.hpp"

namespace ninefold {

// Whether the line is a row of pencil marks: a group of digits for each cell, some with several.
bool isRowOfMarks(const TextLine& line, std::size_t size);

// Whether the first row could be the labels of columns.
bool startsWithLabels(std::span<const TextLine> lines);

// Whether the rows hold only two or three signs many times over, as a kropki's map of dots does.
bool isMapOfSigns(std::span<const TextLine> lines, std::size_t size);

// The grids in some rows that belong together. They may have rules between them and labels round
// them, and may stand under or beside one another. If rows are missing, there is no telling where,
// so all make a single invalid entry.
Entries readBlock(std::span<const TextLine> lines, const Notation& notation);

}  // namespace ninefold
