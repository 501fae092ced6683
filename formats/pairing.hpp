// Telling a puzzle from its solution, or from a game in progress, by their cells.
#pragma once

#include <string>
#include <vector>

#include "formats/entry.hpp"

namespace ninefold {

// Whether it has no blank, or is a damaged grid that seems to have none.
bool isFull(const Entry& entry);

// Whether both are puzzles, and `later` has every clue of `earlier`.
bool continues(const Entry& later, const Entry& earlier);

// Whether a heading, key or column is called something like "solution".
bool namesSolution(std::string_view name);

void attachSolution(const Entry& solution, Entry& puzzle);

// A grid, with the key or the column that it was under.
struct NamedGrid {
  std::string name;
  Entry entry;
  bool isCages = false;
};

// Takes the solutions out of some grids that came together, and gives each to its puzzle.
std::vector<NamedGrid> withSolutionsAttached(std::vector<NamedGrid> grids);

}  // namespace ninefold
