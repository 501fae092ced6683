// Read as a plain Sudoku, a puzzle with other rules would be a different puzzle. Where such a rule
// is certain the puzzle is refused, and where it is only likely the puzzle is marked.
#pragma once

#include <string>
#include <string_view>

#include "formats/entry.hpp"

namespace ninefold {

// The field that keeps the words of a likely rule. Print and play show it under the grid.
inline constexpr std::string_view kUncheckedRule = "unchecked_rule";

std::string unsupportedRules(std::string_view rules);

// Makes the entry invalid if this field, of it or of its surroundings, gives it such a rule at any
// depth. If the field only makes one likely, its words become the entry's unchecked rule.
void refuseRulesIn(std::string_view name, const Json& value, Entry& entry);

// The same for each of its own fields.
Entry refusingOtherRules(Entry entry);

// For something drawn that may stand for a rule. The puzzle's own words for its rules are kept, if
// it has any, and otherwise these.
void suspectRule(std::string_view words, Entry& entry);

// The same if any of these cells, as objects, has a colour or a shape that the layout lacks.
void suspectStyles(const Json& cells, Entry& entry);

}  // namespace ninefold
