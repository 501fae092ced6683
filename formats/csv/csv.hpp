#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "formats/notation.hpp"

namespace ninefold {

// In front of a column that came with the puzzles, where ninefold has one of the same name.
inline constexpr std::string_view kMetadataPrefix = "metadata.";

// Watches the lines above the first puzzle for a table. A header alone proves nothing, since
// "Puzzle, Monday" may be a title: a puzzle must turn up in its column.
class CsvDetector {
 public:
  // Once that happens, a parser that is ready for this line, and the entries of the rows before.
  std::unique_ptr<Parser> confirm(Line line, const Notation& notation, Entries& out);

 private:
  std::unique_ptr<Parser> parser_;
  std::function<bool(std::string_view)> holdsPuzzle_;
  Entries early_;
};

}  // namespace ninefold
