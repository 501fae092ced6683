#pragma once

#include "common/symmetry/canonical.hpp"

namespace ninefold {

// For classic 9x9, the order that makes the clues lexicographically smallest, with blanks as zeros,
// under renumbering, transposition, and permutations of bands, stacks and their lines. If clues
// clash, the cells keep their original order.
CanonicalOrder minlexOrder(const Puzzle& puzzle);

}  // namespace ninefold
