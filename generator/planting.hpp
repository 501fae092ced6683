// Some techniques turn up in one draft of many thousands. Most of the pattern that they need can be
// laid down in the full grid instead, and dug around.
#pragma once

#include <optional>

#include "generator/clue_plan.hpp"
#include "support/random.hpp"

namespace ninefold {

struct Planting {
  Puzzle start;                   // the full grid, but for the cells that must be blank
  std::vector<Orbit> removable;   // those of the rest that need not be clues
  std::optional<int> patience{};  // if another grid is soon a better bet than more steps
};

// Nothing unless the recipe requires such a technique. A grid with no room for it is left as it is.
std::optional<Planting> plantingFor(const Recipe& recipe, const CluePlan& clues, const Puzzle& full,
                                    Random& random);

}  // namespace ninefold
