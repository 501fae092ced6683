#pragma once

#include "formats/notation.hpp"

namespace ninefold {

// Every puzzle in a value of any shape, found by its cells. Each has the fields that stand beside
// it, and those of the objects round it. `text` is the value's source, which starts at `line`.
Entries puzzlesInJson(const Json& value, std::string_view text, std::int64_t line,
                      const Notation& notation);

}  // namespace ninefold
