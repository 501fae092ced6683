#pragma once

#include "common/solver/search_budget.hpp"

namespace ninefold {

struct TrueCandidates {
  std::vector<DigitSet> digits;  // for each cell, those that some solution was seen to put there
  std::vector<Cell> unsure{};    // where a search was cut short, so that there may be more

  // Where solutions differ.
  std::vector<Cell> ambiguousCells() const;
};

// `known` is what a search for two solutions or more has found.
TrueCandidates trueCandidatesOf(const Puzzle& puzzle, const Solutions& known, SearchBudget& budget);

}  // namespace ninefold
