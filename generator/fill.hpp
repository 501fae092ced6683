#pragma once

#include <optional>

#include "common/puzzle.hpp"
#include "support/random.hpp"

namespace ninefold {

// A random full grid. Except on classic 9x9, the search gives up after `patience` dead ends.
std::optional<Grid> fillGrid(const SharedLayout& layout, Random& random, std::int64_t patience);

// A random solution of `start`, with the same limit.
std::optional<Grid> completeGrid(const Puzzle& start, Random& random, std::int64_t patience);

// Throws Error if the layout has no full grid, or none can be found.
void requireFillable(const SharedLayout& layout);

// A full grid on new jigsaw regions, added to the houses of `base`. Nothing if this try failed.
std::optional<Puzzle> drawJigsaw(const Layout& base, bool isSymmetric, Random& random);

}  // namespace ninefold
