#pragma once

#include "common/symmetry/clue_symmetry.hpp"
#include "support/random.hpp"

namespace ninefold {

// Adds lines of these rules to the constraints, and refills the grid to obey them. The lines have
// the symmetry, and the digits of `kept` stay. False if too few of them fit.
bool drawLines(Puzzle& full, const Rules& rules, Symmetry symmetry, const Grid& kept,
               Random& random, Constraints& constraints);

}  // namespace ninefold
