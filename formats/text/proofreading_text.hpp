#pragma once

#include "formats/record.hpp"
#include "formats/text/grid_text.hpp"

namespace ninefold {

// The grid with its faults marked, beside the findings in words.
TextLines proofreadingText(const Puzzle& puzzle, const Proofreading& proof, Palette palette);

}  // namespace ninefold
