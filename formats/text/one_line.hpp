#pragma once

#include "formats/notation.hpp"
#include "formats/text/text_line.hpp"

namespace ninefold {

// The whole puzzles on a line, with what stands before and after them. None if it has none.
Entries puzzlesOn(const TextLine& line, const Notation& notation);

}  // namespace ninefold
