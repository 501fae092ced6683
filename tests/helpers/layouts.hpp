#pragma once

#include <string>
#include <vector>

#include "generator/maker.hpp"
#include "tests/helpers/oracle.hpp"

namespace ninefold::test {

// Every size and rule, and each kind of combination, up to 9x9.
std::vector<std::string> smallLayouts();
std::vector<std::string> largeLayouts();

// `layout` may be a file in the source tree.
std::vector<Made> madeOn(const std::string& layout, int count, Recipe recipe = {.graded = false});

// From the layout's name alone, where that fixes them.
oracle::Houses oracleHousesOf(const Layout& layout);

// Renamed, and turned or reflected with its regions.
Puzzle turned(const Puzzle& puzzle, Random& random);

}  // namespace ninefold::test
