#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "formats/notation.hpp"

namespace ninefold {

// In front of a column that came with the puzzles, where ninefold has one of the same name.
inline constexpr std::string_view kMetadataPrefix = "metadata.";

// A parser for the rows under this line, if it could be a table's header. A header alone proves
// nothing, since "Puzzle, Monday" may be a title: a puzzle in its column must confirm it.
std::unique_ptr<Parser> startCsv(std::string_view line, const Notation& notation);

}  // namespace ninefold
