// The nine-row files of SadMan, SudoCue (.sdk) and Simple Sudoku (.ss).
#pragma once

#include <optional>
#include <string_view>

#include "formats/entry.hpp"

namespace ninefold {

// A line such as "#AAnonymous".
std::optional<Field> readSdkHeader(std::string_view comment);

// Only the [Puzzle] section is the puzzle, though [State] and [Colours] look like one.
class SdkSections {
 public:
  // True for a line that opens a section.
  bool opens(std::string_view line);
  bool isOutsidePuzzle() const { return isOutside_; }
  // A header means that another file was joined on.
  void reset() { *this = {}; }

 private:
  bool hasSections_ = false;
  bool isOutside_ = false;
};

}  // namespace ninefold
