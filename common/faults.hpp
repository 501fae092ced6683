// Constraints that plainly cannot be met.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/puzzle.hpp"

namespace ninefold {

// How much more the sums come to than the grid does. Nothing if some cell is in no sum.
std::optional<int> surplusOfSums(const Layout& layout);

// What arithmetic alone shows to be wrong with the sums, in words.
std::vector<std::string> faultsOfSums(const Layout& layout);

// The constraints that a clue breaks by itself, in words.
std::vector<std::string> faultsOfClues(const Puzzle& puzzle);

}  // namespace ninefold
