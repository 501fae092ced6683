#pragma once

#include "common/solver/solver.hpp"

namespace ninefold {

// For a job of thousands of searches, any of which may be long on a large grid. Each is limited,
// and all share a few seconds' worth of guesses. Classic 9x9 needs no limit.
class SearchBudget {
 public:
  explicit SearchBudget(const Layout& layout);

  bool isSpent() const { return guessesLeft_ <= 0; }
  bool anyGaveUp() const { return anyGaveUp_; }

  Solutions solve(const Puzzle& puzzle, std::uint64_t limit, Random* random = nullptr);
  // Nothing unless the search shows that there is just one.
  std::optional<Grid> onlySolution(const Puzzle& puzzle);
  // Looks for a solution with another digit in this cell, ignoring any clue there.
  Solutions rivalAt(Puzzle puzzle, const Grid& solution, Cell cell);

 private:
  Solutions run(const std::function<Solutions()>& search);

  std::int64_t guessesLeft_;
  std::int64_t setUp_;  // what starting a search costs, in guesses
  bool anyGaveUp_ = false;
};

}  // namespace ninefold
