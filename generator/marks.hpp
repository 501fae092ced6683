#pragma once

#include "common/symmetry/clue_symmetry.hpp"
#include "generator/recipe.hpp"
#include "support/random.hpp"

namespace ninefold {

// Throws Error if two of the rules have a say in the same kind of mark, or stand outside the grid.
void requireCompatible(const Rules& rules);

// How a recipe's grids are marked.
struct Marking {
  Rules rules;
  Symmetry symmetry;
  Grid kept;           // the digits that may not change to suit a line
  int percentOutside;  // of the clues outside the grid, those that are shown

  static Marking of(const Recipe& recipe, const Config& config);
};

// The full grid, with constraints on some of its cells. Their places have the symmetry, and what
// they say is read from the digits. Cages are left to the Cager. Nothing if too few lines fit.
std::optional<Puzzle> withMarks(Puzzle full, const Marking& marking, Random& random);

// Whether the puzzle would have another solution without any one of its rules.
bool needsEveryRule(const Puzzle& puzzle, const Rules& rules);
// Whether it would have one without them all.
bool needsSomeRule(const Puzzle& puzzle);

}  // namespace ninefold
