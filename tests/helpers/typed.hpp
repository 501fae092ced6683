// Puzzles as people type them, and what the readers make of them.
#pragma once

#include <algorithm>

#include "formats/puzzle_reader.hpp"
#include "tests/helpers/puzzles.hpp"

namespace ninefold::test {

using Texts = std::vector<std::string>;

struct Inputs {
  std::string a = seededPuzzles(1, 10).front().puzzle.clues.text();
  std::string b = seededPuzzles(1, 11).front().puzzle.clues.text();
};

// Each entry as its puzzle, or as "LINE: CAUSE".
inline Texts read(const std::string& text) {
  Texts found;
  for (const Entry& entry : readAllEntries(Input::ofText("in", text))) {
    found.push_back(entry.puzzle ? entry.puzzle->clues.text()
                                 : std::to_string(entry.source.line) + ": " + entry.error);
  }
  return found;
}

inline std::string withBlank(std::string puzzle, char blank) {
  std::ranges::replace(puzzle, '.', blank);
  return puzzle;
}

// Nine rows, with `gap` between cells and `rule` between bands.
inline std::string rows(const std::string& puzzle, const std::string& gap = "",
                        const std::string& rule = "") {
  std::string text;
  for (std::size_t cell = 0; cell < puzzle.size(); ++cell) {
    if (cell == 27 || cell == 54) text += rule;
    text += puzzle[cell] + (cell % 9 == 8 ? "\n" : gap);
  }
  return text;
}

inline std::string sheet(const std::string& puzzle, const std::string& separator) {
  std::string text = rows(puzzle, separator);
  std::erase(text, '.');
  return text;
}

}  // namespace ninefold::test
