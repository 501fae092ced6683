#pragma once

#include <functional>

#include "common/symmetry/clue_symmetry.hpp"
#include "support/random.hpp"

namespace ninefold {

struct Finishing {
  std::vector<Orbit> orbits;     // all of the grid's
  std::optional<Grid> solution;  // the one to keep; otherwise any will do
  int headStart = 0;             // orbits to give at random first, so that tries differ
  const std::function<bool()>& shouldStop;
};

// The draft with whole orbits of clues added until it has one solution: the fewest that a bounded
// search finds. Nothing if it was stopped, or the solver gave up.
std::optional<Puzzle> finish(Puzzle draft, const Finishing& how, Random& random);

}  // namespace ninefold
