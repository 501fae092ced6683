// How records, tables and text carry constraints.
#pragma once

#include <string_view>

#include "common/layout.hpp"
#include "support/json.hpp"

namespace ninefold {

// A record's `cages`, such as [{"sum": 10, "cells": [0, 1]}].
Json cagesJson(const Layout& layout);
// Its `constraints`, which are all the others, such as [{"kind": "odd", "cells": [4]}].
Json constraintsJson(const Layout& layout);

// The rest throw Error.

// Those in a record's `cages` and `constraints`.
Constraints constraintsIn(const Json& record);
// Either list in a CSV cell: "sum=10 cells=0 1; kind=odd cells=4".
Constraints readConstraints(std::string_view cell);

// One word of a layout's comment.
std::string wordOf(const Constraint& constraint);
// Nothing if the word is no constraint.
std::optional<Constraint> readConstraintWord(std::string_view word);

// Other programs may write a whole number as "16" or 16.0.
std::string wholeNumberText(const Json& value);
// The text is empty for a kind that has no value, or for the usual one.
int valueOfText(std::string_view text, const ConstraintKind& kind);
// `holders` names what the cell is in, for the error.
Cell cellOfIndex(std::string_view text, std::string_view holders);

// A circle at a corner has a list of digits in files, and one number for them as its value.
std::string digitsText(const Json& list);
Json digitsJson(int value);

}  // namespace ninefold
