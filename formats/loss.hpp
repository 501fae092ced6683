#pragma once

#include <string>

#include "formats/notation.hpp"

namespace ninefold {

// The first thing that `before` holds and `after` does not, such as "the puzzle of line 3". Empty
// if there is none. With `mayDropPuzzles`, only the first run of each puzzle that was kept counts.
std::string firstLoss(Input before, Input after, const ReadOptions& options, bool mayDropPuzzles);

}  // namespace ninefold
