#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "common/grid.hpp"
#include "common/layout.hpp"

namespace ninefold {

struct Puzzle {
  Grid clues;
  // Each cell's candidates, when the puzzle came as pencil marks. Empty otherwise.
  std::vector<DigitSet> pencilMarks{};
  SharedLayout layout = Layout::classic();
};

// The only clues are 1, 2, 3... along the first row. Any full grid can be renumbered to fit them.
Puzzle withFirstRowInOrder(const SharedLayout& layout);

// Two peers that hold the same clue, if there are any.
std::optional<std::pair<Cell, Cell>> findClash(const Puzzle& puzzle);

// Each grid of a puzzle with boxes as a puzzle of its own, with the clues and constraints that lie
// in it.
std::vector<Puzzle> gridsOf(const Puzzle& puzzle);

}  // namespace ninefold
