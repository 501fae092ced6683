#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/layout.hpp"

namespace ninefold {

// The same houses, with these cages in place of any others. With no cages, `houses` itself. Throws
// Error if a cage is empty, leaves the grid or overlaps another.
SharedLayout withCages(const SharedLayout& houses, Cages cages);

// "the 17 cage at r1c1".
std::string nameOf(const Cage& cage, const Layout& layout);

// How much more the cages add up to than the grid does. Nothing if some cell has no cage.
std::optional<int> surplusOfCages(const Layout& layout);

// What arithmetic alone shows to be wrong with the sums, in words.
std::vector<std::string> faultsOfSums(const Layout& layout);

}  // namespace ninefold
