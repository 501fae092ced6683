// Cages as other programs and people write them in JSON.
#pragma once

#include <string_view>

#include "common/layout.hpp"
#include "support/json.hpp"

namespace ninefold {

// Whether the value is a list of objects with cells and sums. Under a key that does not suggest
// cages, only "sum" and "total" show that they are.
bool isListOfCages(std::string_view key, const Json& value);

// A cell is an index, [row, column], {"row": 0, "col": 1} or "r1c2". Numbers count from 0, unless
// only counting from 1 fits a grid of this size. Throws Error.
Constraints readCages(const Json& list, const Footprint& footprint);

// For cages that come with no grid: that of a small one which they cover, or else 9.
int sizeForCages(const Json& list);

}  // namespace ninefold
