// What ipuz and f-puzzles have in common.
#pragma once

#include <functional>
#include <string>

#include "formats/entry.hpp"
#include "support/json.hpp"

namespace ninefold {

// The size of a grid given as a list of rows.
int sizeOfRows(const Json& rows);

// Its cells, each turned into a symbol by `symbolOfCell`.
std::string cellsOfRows(const Json& rows, const std::function<char(const Json&)>& symbolOfCell);

// Whether a key's value switches nothing on: null, false, or an empty string, list or object.
bool isUnset(const Json& value);

}  // namespace ninefold
