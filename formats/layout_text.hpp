// How records and text carry a layout.
#pragma once

#include <string>
#include <string_view>

#include "common/layouts/regions.hpp"
#include "formats/entry.hpp"
#include "support/json.hpp"

namespace ninefold {

// In text, a comment above a grid gives its layout: a name, then any maps that the name leaves
// open, then any cages, as in "10=0,1".
inline constexpr std::string_view kLayoutComment = "# layout of this grid: ";
std::string layoutComment(const Layout& layout);
// These throw Error.
SharedLayout readLayoutComment(std::string_view comment);

// Lists of cell indexes.
Regions readRegions(const Json& lists);
// The same in a CSV cell: "0 1 4 5; 2 3 6 7".
Regions readRegions(std::string_view text);

// A list such as [{"sum": 10, "cells": [0, 1]}].
Json jsonOf(const Cages& cages);
Cages readCages(const Json& list);
// The same in a CSV cell: "sum=10 cells=0 1; sum=3 cells=2 3".
Cages readCages(std::string_view text);

}  // namespace ninefold
