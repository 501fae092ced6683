#pragma once

#include <functional>
#include <optional>

#include "common/proofreading.hpp"
#include "generator/cager.hpp"
#include "generator/clue_plan.hpp"
#include "generator/draft.hpp"
#include "generator/marks.hpp"
#include "generator/misses.hpp"
#include "generator/target.hpp"

namespace ninefold {

struct Made {
  Puzzle puzzle;
  Grid solution;
  std::optional<Rating> rating;
  std::optional<std::vector<Repair>> changes{};  // if it was made of another puzzle
};

// Makes puzzles that meet a recipe's conditions: fills a grid, digs it, then steers it towards them
// by restoring and swapping clues. For cages, a Cager takes over from the full grid. Safe to use
// from many threads.
class Climber {
 public:
  // Throws Error if the recipe is known to be impossible. Both arguments must outlive the climber.
  Climber(const Recipe& recipe, const Config& config);

  // Tries until it has a puzzle, `shouldStop` returns true, or it has dug `mostGrids` grids.
  std::optional<Made> make(Random& random, int mostGrids, const std::function<bool()>& shouldStop,
                           Misses& misses) const;

  // How a puzzle with one solution falls short of the recipe, in words. Empty if it fits.
  std::string misfitOf(const Puzzle& puzzle) const;

 private:
  struct Attempt {
    Draft draft;
    int excessClues;
    Verdict verdict;

    double distance() const;
  };

  std::optional<Puzzle> drawFullGrid(Random& random, const std::function<bool()>& shouldStop,
                                     Misses& misses) const;
  std::optional<Made> byCaging(const Puzzle& full, Random& random,
                               const std::function<bool()>& shouldStop, Misses& misses) const;
  std::optional<Made> byDigging(const Puzzle& full, Random& random,
                                const std::function<bool()>& shouldStop, Misses& misses) const;
  Draft firstDraft(const Puzzle& full, std::span<const Orbit> orbits, Random& random,
                   const std::function<bool()>& shouldStop) const;
  Attempt assess(Draft draft) const;
  Attempt rework(Attempt start, Random& random, const std::function<bool()>& shouldStop) const;
  Attempt steer(Attempt best, int patience, Random& random,
                const std::function<bool()>& shouldStop) const;
  Draft neighbourOf(const Attempt& attempt, Random& random,
                    const std::function<bool()>& shouldStop) const;

  const Recipe& recipe_;

  SharedLayout unmarked_;  // what a full grid must obey, before any jigsaw is drawn
  Marking marking_;
  std::optional<Cager> cager_;
  CluePlan clues_;
  std::optional<Target> target_;
  Proof proof_ = Proof::kBySearch;
};

}  // namespace ninefold
