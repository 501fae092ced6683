// Read as a plain Sudoku, a puzzle with other rules would be a different puzzle, so it is refused.
#pragma once

#include <string>
#include <string_view>

#include "formats/entry.hpp"

namespace ninefold {

std::string unsupportedRules(std::string_view rules);

// The entry, unless this field of it or of its surroundings gives it such rules, at any depth.
void refuseRulesIn(std::string_view name, const Json& value, Entry& entry);

// The same for each of its own fields.
Entry refusingOtherRules(Entry entry);

}  // namespace ninefold
