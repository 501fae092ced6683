// Archives store these hashes, so they must never change without a migration. Each is equal for
// repeats, and seldom equal otherwise.
#pragma once

#include <cstdint>

#include "common/puzzle.hpp"

namespace ninefold {

std::uint64_t signatureOfPuzzle(const Puzzle& puzzle);

// Hundreds of times quicker than the full grid's canonical form. It is for a lone grid.
std::uint64_t signatureOfSolution(const Layout& layout, const Grid& solution);

}  // namespace ninefold
