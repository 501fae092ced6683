// Hints for a player who has written digits, but no pencil marks.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "grader/explain/pencil_grid.hpp"

namespace ninefold {

struct Hint {
  Grid entries;  // with the clues
  std::vector<Cell> mistakes{};

  // Only if there are no mistakes. The last step places a digit, and needs all the others. A full
  // grid has none.
  std::vector<Step> steps{};
};

// `entries` may leave out the clues.
Hint hintFor(const Puzzle& puzzle, const Grid& solution, const Grid& entries, const Ladder& ladder);

// The last of `steps`, after those that it needs, as places in the list. `position` has the digits
// that the others place, but not their eliminations.
std::vector<std::size_t> runToLast(std::span<const Step> steps, const PencilGrid& position);

// The cells to tint for a step: its houses, and the cells that it rests on.
std::vector<Cell> areaOf(const Step& step, const Layout& layout);

// The one house that holds most of what a step rests on.
House houseToLookAt(const Step& step, const Layout& layout);

}  // namespace ninefold
