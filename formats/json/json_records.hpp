#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "formats/notation.hpp"
#include "formats/record.hpp"
#include "support/json.hpp"

namespace ninefold {

// One JSON object that starts at `line`: a record with a "puzzle", ipuz, or f-puzzles.
Entry readJsonPuzzle(const std::string& text, std::int64_t line,
                     const Notation& notation = Notation());

// Each member of a JSON object becomes a field.
void addFields(const Json& object, Entry& entry);

// If the line opens JSON, a parser for such objects or for strings of cells, whether they come one
// after another or in a list of any length.
std::unique_ptr<Parser> startJson(std::string_view line, const Notation& notation);

// One line, without its end.
void appendJson(const Record& record, std::string& text);
std::string jsonOf(const Record& record);

}  // namespace ninefold
