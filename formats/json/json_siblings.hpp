// What the grids that were found in one JSON object are to each other.
#pragma once

#include <vector>

#include "formats/pairing.hpp"

namespace ninefold {

// Cages come as a killer with no clues. If there is one, the other grid is its clues or its
// solution. If the cages could not be read, nothing beside them is a puzzle.
void joinCagesToClues(std::vector<NamedGrid>& grids);

// A saved game has its puzzle, and also the cells so far, and often notes or a mask of givens.
void dropOtherViews(std::vector<NamedGrid>& grids);

// Where only full grids were read, or only cages, an unread field may be the puzzle. Then the
// object is invalid. Otherwise a grid that is named a solution is marked, as its puzzle may lie
// further out.
void requirePuzzleOfSolution(const Json& unread, std::vector<NamedGrid>& grids);

// Makes a marked solution invalid, once no puzzle has claimed it.
void refuseLoneSolution(Entry& entry);

}  // namespace ninefold
