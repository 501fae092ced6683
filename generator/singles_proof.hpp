// For small grids with no constraints. Other layouts have the Sieve.
#pragma once

#include <span>

#include "common/puzzle.hpp"

namespace ninefold {

enum class Reach : std::uint8_t { kAtOnce, kInTheEnd };

bool suitsSinglesProof(const Layout& layout);

// Whether singles alone can fill `cells` from the `given` ones. If so, clearing those cells from a
// unique puzzle leaves it unique. kAtOnce tries just `cells`; kInTheEnd may fill others first.
bool singlesRefill(const Layout& layout, const Grid& solution, const AnyCells& given,
                   std::span<const Cell> cells, Reach reach);

// Whether singles alone can fill the whole grid.
bool singlesFinish(const Layout& layout, const Grid& solution, const AnyCells& given);

}  // namespace ninefold
