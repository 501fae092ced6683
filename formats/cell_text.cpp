#include "formats/cell_text.hpp"

#include <algorithm>

namespace ninefold {

std::string withZeros(const Grid& grid) {
  std::string cells = grid.text();
  std::ranges::replace(cells, '.', '0');
  return cells;
}

std::string pencilMarksText(const Puzzle& puzzle) {
  std::string symbols;
  for (const DigitSet marks : puzzle.pencilMarks) {
    for (const Digit digit : puzzle.layout->digits()) {
      symbols += symbolOf(marks.contains(digit) ? digit : kBlank);
    }
  }
  return symbols;
}

}  // namespace ninefold
