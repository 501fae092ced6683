// Constraints as f-puzzles lists them.
#pragma once

#include "common/layouts/regions.hpp"
#include "support/json.hpp"

namespace ninefold {

// Those under a mark's "cell" or "cells", which are written as R1C1. Throws Error.
Region cellsNamedIn(const Json& mark, int size);
Json namesOfCells(const std::vector<Cell>& cells, const Layout& layout);

// Whether all that is under this key is read as constraints.
bool givesConstraints(const std::string& key, const Json& document);

// Throws Error.
Constraints fPuzzlesConstraints(const Json& document, const Layout& houses);

void addFPuzzlesConstraints(const Layout& layout, Json& document);

}  // namespace ninefold
