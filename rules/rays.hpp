// Where clues stand outside the grid.
#pragma once

#include "rules/neighbours.hpp"

namespace ninefold {

// A clue's place, just outside the grid, and the cells that it speaks of.
struct Ray {
  Place clue;
  Move move;
  std::vector<Cell> cells;

  bool isDiagonal() const { return move.down != 0 && move.across != 0; }
};

std::vector<Ray> raysOf(Scope scope, const Layout& layout);

// Nothing if no clue of its kind could speak of its cells.
std::optional<Ray> rayOf(const Constraint& clue, const Layout& layout);

}  // namespace ninefold
