#pragma once

#include <vector>

#include "generator/recipe.hpp"

namespace ninefold {

// Which clues a recipe allows to be removed, and how many clues the puzzle may end with.
struct CluePlan {
  std::vector<Orbit> removable;
  Range<int> count;

  // Throws Error if no puzzle can have such clues.
  static CluePlan of(const Recipe& recipe);
};

}  // namespace ninefold
