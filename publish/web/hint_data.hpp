#pragma once

#include "common/puzzle.hpp"
#include "grader/technique.hpp"
#include "publish/print/look.hpp"
#include "support/json.hpp"

namespace ninefold::web {

// The "steps" and "runs" of types.d.ts. The page finds singles itself, so there is a run for each
// place at which a reader who takes only hints has none left.
Json hintData(const Puzzle& puzzle, const Grid& solution, const Ladder& ladder,
              const print::Look& look);

}  // namespace ninefold::web
