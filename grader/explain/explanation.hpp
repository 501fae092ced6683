#pragma once

#include <vector>

#include "common/puzzle.hpp"
#include "grader/step.hpp"

namespace ninefold {

// A path to the solution that a person could follow: one step at a time, with none that could be
// left out. It takes its harder steps from the rounds that the grader counts, so the two agree on
// what the puzzle needs. The puzzle must have one solution.
std::vector<Step> explain(const Puzzle& puzzle, const Ladder& ladder);

// The same as far as logic goes, with no guess and no step that assumes one solution. The draft
// must have a solution.
std::vector<Step> explainDraft(const Puzzle& draft, Ladder ladder);

// Where a path ends short of a full grid.
struct Stall {
  std::vector<Cell> cells;           // those still empty
  std::vector<DigitSet> candidates;  // for each cell; a filled one has its digit
};

std::optional<Stall> stallAfter(const std::vector<Step>& steps, const Puzzle& puzzle);

// Every instance of these techniques in the position as given. For chains, it lists one shortest
// chain for each pair of ends.
std::vector<Step> listInstances(const Puzzle& puzzle, const Ladder& techniques);

// Sorts steps simplest first, and drops any that concludes nothing new.
std::vector<Step> distinctSteps(std::vector<Step> steps);

}  // namespace ninefold
