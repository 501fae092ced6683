// Other programs' JSON. Each reader throws Error with the cause for a puzzle that it cannot take.
#pragma once

#include <functional>
#include <string>

#include "formats/entry.hpp"
#include "support/json.hpp"

namespace ninefold {

Entry readIpuz(const Json& document, std::int64_t line);
Entry readFPuzzles(const Json& document, std::int64_t line);

// On one line.
std::string ipuzText(const Puzzle& puzzle, const std::vector<Field>& metadata);

// The size of a grid given as a list of rows.
int sizeOfRows(const Json& rows);

// Its cells, each turned into a symbol by `symbolOfCell`.
std::string cellsOfRows(const Json& rows, const std::function<char(const Json&)>& symbolOfCell);

// Whether a key's value switches nothing on: null, false, or an empty string, list or object.
bool isUnset(const Json& value);

}  // namespace ninefold
