#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "support/io/line_reader.hpp"

namespace ninefold {

// A line of plain text, cut up in a way that does not depend on the size of the grid.
struct TextLine {
  std::int64_t number = 0;
  std::string text{};                 // trimmed, and in plain characters
  std::vector<std::string> words{};   // those that are long enough to be a puzzle
  std::vector<std::string> groups{};  // what stands between spaces, bars and commas
  std::string cells{};                // a symbol for each, if the line is taken as cells
  bool isSheetRow = false;            // it has a field for each cell, and an empty one is "_"
  bool isNumbers = false;             // each field or group is one number or blank
  std::string strayField{};           // the first that is too long for a cell, and is "?"

  bool isComment() const { return text.starts_with('#') || text.starts_with("//"); }
  // Only dashes and the like. It is part of a frame, or a row of blanks.
  bool isRule() const;
};

TextLine tokenise(Line line);

// Undoes a word processor's spaces, dots, dashes and full-width digits, and makes bars of the
// characters that draw boxes.
std::string plainSymbols(std::string_view text);

// The symbol for a number up to 25, or for a blank such as "..", "-1" or "None".
std::optional<char> symbolOfNumber(std::string_view word);

}  // namespace ninefold
