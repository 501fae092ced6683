#pragma once

#include <string>

#include "common/puzzle.hpp"

namespace ninefold {

// A graph to colour: a vertex for each cell, and an edge between peers. An "n" line gives a clue.
std::string dimacsText(const Puzzle& puzzle);

}  // namespace ninefold
