#pragma once

#include <memory>

#include "formats/notation.hpp"

namespace ninefold {

// One-line puzzles and grids of rows, with comments, titles and frames.
std::unique_ptr<Parser> makePlainTextParser(const Notation& notation);

// The puzzles in a short text, such as a table's cell or a JSON string. All are given this line.
Entries puzzlesInText(std::string_view text, std::int64_t line, const Notation& notation);

}  // namespace ninefold
