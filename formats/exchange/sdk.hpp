// The nine-row files of SadMan, SudoCue (.sdk) and Simple Sudoku (.ss).
#pragma once

#include <span>
#include <string_view>

#include "formats/entry.hpp"

namespace ninefold {

// What the comments above a puzzle say of it: headers such as "#AAnonymous", and "#Level: easy".
Metadata fieldsOfComments(std::span<const std::string> comments);

// Only the [Puzzle] section is the puzzle, though [State] and [Colours] look like one.
class SdkSections {
 public:
  // True for a line that opens a section.
  bool opens(std::string_view line);
  // True for a line of another section. A header, or a blank line after a grid, ends that section.
  bool skips(std::string_view line);

 private:
  bool hasSections_ = false;
  bool isOutside_ = false;
  std::size_t skipped_ = 0;
};

}  // namespace ninefold
