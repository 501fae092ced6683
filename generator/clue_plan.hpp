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

// In steering a draft, a wrong number of clues outweighs any difference of difficulty.
inline constexpr double kDistanceOfClue = 1e12;

// Throws Error if the recipe asks for a minimal puzzle that is too large to prove so.
void requireMinimalInReach(const Recipe& recipe);

}  // namespace ninefold
