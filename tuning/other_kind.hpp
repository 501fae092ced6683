// Puzzles with and without sums share the weights, but data about one kind says nothing of the
// other's levels.
#pragma once

#include "grader/config/config.hpp"

namespace ninefold::tuning {

// `tuned`, with the starting levels of the kind that it was not fitted to. Their limits move with
// the weights.
Config withOtherKindCarried(const Config& start, Config tuned, bool hadSums);

}  // namespace ninefold::tuning
