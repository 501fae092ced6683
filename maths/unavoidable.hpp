#pragma once

#include <vector>

#include "common/puzzle.hpp"

namespace ninefold {

// Every unavoidable set of up to `maxSize` cells that contains no smaller one, smallest first.
// Throws Error if that would take too long.
std::vector<AnyCells> unavoidableSets(const Puzzle& full, int maxSize);

// As many of `sets` with no cell in common as a bounded search finds. Each needs a clue of its own.
std::vector<AnyCells> disjointAmong(const std::vector<AnyCells>& sets);

}  // namespace ninefold
