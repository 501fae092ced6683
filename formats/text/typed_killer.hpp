// A killer typed as a map of letters, perhaps beside its clues, and then its sums: a=12 b=17.
#pragma once

#include <optional>
#include <vector>

#include "formats/notation.hpp"
#include "formats/text/text_line.hpp"

namespace ninefold {

// A row of letters may be only a title, so lines are held until what follows shows which they are.
class TypedKiller {
 public:
  // False if the line cannot be the next of a killer. Then end this one, and offer the line again.
  bool takes(const TextLine& line);

  struct Ending {
    std::vector<TextLine> others;  // the lines before the killer, or all if there is none
    std::optional<Entry> killer{};
    bool hasClues = false;  // beside its map, even if they are all blanks
  };
  // Starts afresh.
  Ending end(const ReadOptions& options);

 private:
  std::vector<TextLine> lines_;
  std::vector<TextLine> sums_;
};

// Whether a grid that stood just above a killer's map was its clues.
bool areCluesOf(const Entry& grid, const Entry& killer);

}  // namespace ninefold
