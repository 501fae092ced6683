#pragma once

#include <optional>
#include <vector>

#include "generator/draft.hpp"
#include "generator/recipe.hpp"
#include "grader/config/config.hpp"
#include "grader/rater.hpp"

namespace ninefold {

// How a puzzle's difficulty compares with what a recipe asks.
struct Verdict {
  double distance = 0;  // zero when it fits
  bool isTooHard = false;
  AnyCells unsolved{};  // where the techniques that the recipe allows stall
  bool needsGuess = false;
  std::optional<Rating> rating{};  // when it fits
};

// The difficulty that a recipe asks for, as the scores allowed with each hardest technique.
class Target {
 public:
  // Throws Error if the configuration shows that no puzzle can have it.
  Target(const Recipe& recipe, const Config& config, int fewestClues);

  bool admitsOnlySingles() const {
    return !mayGuess_ && kSingles.containsAll(TechniqueSet(ladder_));
  }
  Verdict judge(const Puzzle& puzzle) const;
  Verdict judge(const Draft& draft) const;

  // The same in words. Empty if the puzzle fits.
  std::string misfitOf(const Puzzle& puzzle) const;

 private:
  struct Window {
    Technique hardest;
    Range<double> score;
    int rank = 0;
  };

  void addWindows(Technique hardest);
  bool needsForbiddenSingles(const Puzzle& puzzle, TechniqueSet used) const;
  [[noreturn]] void refuse() const;

  const Recipe& recipe_;
  const Config& config_;
  Rater rater_{config_, recipe_.layout.kind()};
  std::vector<Window> windows_;  // easiest first
  Ladder ladder_;                // cut off above the hardest window, to save time
  Technique easiest_ = Technique::kGuess;
  bool mayGuess_ = false;
  bool needsMoreThanSingles_ = false;
  bool needsMoreThanLocks_ = false;
};

}  // namespace ninefold
