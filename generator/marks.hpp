#pragma once

#include "common/symmetry/clue_symmetry.hpp"
#include "support/random.hpp"

namespace ninefold {

// Throws Error if two of the rules have a say in the same kind of mark.
void requireCompatible(const Rules& rules);

// The full grid, with constraints of these rules on some of its cells. Their places have the
// symmetry, and what they say is read from the digits. Cages are left to the Cager.
Puzzle withMarks(Puzzle full, const Rules& rules, Symmetry symmetry, Random& random);

// Whether the puzzle would have another solution without any one of its rules.
bool needsEveryRule(const Puzzle& puzzle, const Rules& rules);

}  // namespace ninefold
