#pragma once

#include <optional>

#include "common/puzzle.hpp"
#include "support/random.hpp"

namespace ninefold {

// A full grid on new jigsaw regions, added to the houses of `base`. Nothing if this try failed.
std::optional<Puzzle> drawJigsaw(const Layout& base, bool isSymmetric, Random& random);

}  // namespace ninefold
