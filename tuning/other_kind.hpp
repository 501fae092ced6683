// Puzzles with and without sums share the weights, but each kind has its own ladder and levels, and
// data about one says nothing of the other's levels.
#pragma once

#include "grader/config/config.hpp"

namespace ninefold::tuning {

Config withLadderOfKind(Config config, bool hasSums);

// With the rungs of both kinds. It can add up either's score, but its order grades neither.
Config withBothLadders(Config config);

// Replaces the levels of one kind.
void takeLevelsOfKind(const Config& from, bool hasSums, Config& config);

// For a kind that has no data: `tuned` still has the starting levels, and they move with the
// weights.
void carryLevelsBySpecimens(const Config& start, bool hasSums, Config& tuned);

}  // namespace ninefold::tuning
