// Lines and outside clues in the JSON of f-puzzles.
#pragma once

#include "common/layout.hpp"
#include "support/json.hpp"

namespace ninefold {

// The lines of one item, with no values yet. An item may have several.
Constraints linesOfItem(const Json& item, const ConstraintKind& kind, int size);

// The cells of an outside clue, from its place.
std::vector<Cell> cellsOfOutsideItem(const Json& item, const ConstraintKind& kind,
                                     const Layout& houses);

// Whether a drawn line, text or shape only shows a line or an outside clue that the document has.
bool depictsConstraint(const Json& drawn, const Json& document);

// Each gives an item's keys but its value, and adds any drawing that SudokuPad needs to show it.
Json itemOfLine(const Constraint& line, const Layout& layout, Json& document);
Json itemOfOutsideClue(const Constraint& clue, const Layout& layout, Json& document);

}  // namespace ninefold
