#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "formats/notation.hpp"
#include "formats/record.hpp"
#include "support/json.hpp"

namespace ninefold {

// An object in a format that has rules of its own: a record that gives its layout, ipuz or
// f-puzzles. Nothing for any other. Throws Error if it is one, but cannot be read.
std::optional<Entry> readKnownObject(const Json& object, std::int64_t line,
                                     const Notation& notation);

// The puzzles of one JSON value that starts at `line`. A fault gives an invalid entry.
Entries readJsonValue(const std::string& text, std::int64_t line, const Notation& notation);

// One of ninefold's own records.
Entry readJsonPuzzle(const std::string& text, std::int64_t line);

// Each member of a JSON object becomes a field.
void addFields(const Json& object, Entry& entry);

// If the line opens JSON, a parser for values of any size, or for several one after another.
std::unique_ptr<Parser> startJson(std::string_view line, const Notation& notation);

// One line, without its end.
void appendJson(const Record& record, std::string& text);
std::string jsonOf(const Record& record);

}  // namespace ninefold
