#pragma once

#include <memory>

#include "formats/notation.hpp"

namespace ninefold {

// One-line puzzles and grids of rows, with comments, titles and frames.
std::unique_ptr<Parser> makePlainTextParser(const Notation& notation);

}  // namespace ninefold
