#pragma once

#include "generator/recipe.hpp"
#include "support/random.hpp"

namespace ninefold {

// A local search for low clue counts and patterns, which digging one fixed grid seldom reaches.
// Each step removes a clue, lists the solutions of the rest, and adds a clue that few of them have.
// So the solution grid changes as it goes.
class Reworking {
 public:
  // `puzzle` must have one solution and fill any pattern. `recipe` must outlive this object.
  Reworking(Puzzle puzzle, const Recipe& recipe, int mostClues);

  const Puzzle& puzzle() const { return puzzle_; }
  int surplus() const { return puzzle_.clues.clueCount() - mostClues_; }

  // True if that gave a new puzzle, with one solution and no surplus.
  bool step(Random& random);

 private:
  bool isOnPattern(Cell cell) const { return recipe_.pattern && recipe_.pattern->contains(cell); }
  AnyCells liftable(bool isSurplus) const;
  // Fills `shares_`. False if the solutions are too many to list.
  bool listShares();
  Candidate pickReplacement(Candidate liftedClue, Random& random) const;

  Puzzle puzzle_;
  const Recipe& recipe_;
  int mostClues_;
  std::uint64_t solutions_ = 1;
  std::uint64_t listed_ = 0;
  std::vector<PerDigit<WideCells, std::uint32_t>>
      shares_;  // how many solutions have each candidate
};

}  // namespace ninefold
