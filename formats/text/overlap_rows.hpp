// A samurai as 21 rows. Its holes may be left out, or marked as blanks are.
#pragma once

#include <span>

#include "formats/notation.hpp"
#include "formats/text/text_line.hpp"

namespace ninefold {

// Whether some of these rows are as long as only a samurai's would be.
bool suggestSamurai(std::span<const TextLine> rows, const Notation& notation);

// The samurais in some rows, one under another. If rows are missing, all make one invalid entry.
Entries readSamurais(std::span<const TextLine> rows);

}  // namespace ninefold
