#pragma once

#include <cstdint>
#include <string>

#include "formats/notation.hpp"

namespace ninefold {

// What one line of plain text seems to be, judged by itself.
struct TextLine {
  enum class Kind : std::uint8_t {
    kEmpty,
    kComment,
    kRule,       // part of a frame
    kPuzzle,     // a whole puzzle, perhaps damaged
    kRow,        // a row of a grid, perhaps damaged
    kRowOrRule,  // as many dashes, or empty fields, as a row has cells
    kProse
  };

  Kind kind{};
  std::string text;  // the cells alone, for a row
  std::int64_t number = 0;
  std::string candidates{};  // for a row that could be pencil marks, a symbol for each candidate
  Entry entry{};             // for a puzzle
  std::string fault{};       // of a row, if its text alone cannot show it
};

TextLine classifyLine(Line line, const Notation& notation);

// Whether a word is a puzzle on one line, or is meant to be.
bool isMeantAsPuzzle(std::string_view word, const Notation& notation);
bool isPuzzleOfAnySize(std::string_view word);

}  // namespace ninefold
