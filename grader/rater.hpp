#pragma once

#include <memory>
#include <vector>

#include "grader/rating.hpp"
#include "grader/score.hpp"

namespace ninefold {

// Rates puzzles under one configuration. Safe to share between threads.
class Rater {
 public:
  // It works out scan speeds for each size up to `largestSize`, which a short run notices.
  explicit Rater(Config config, int largestSize = kLargestSize);

  const Config& config() const { return config_; }
  const Ladder& ladder() const { return ladder_; }

  // This rater, or for a layout with sums the one that has their rungs.
  const Rater& forLayout(const Layout& layout) const {
    return layout.hasSums() && forSums_ ? *forSums_ : *this;
  }

  const ScanSpeeds& speedsFor(const Layout& layout) const {
    return speedsBySize_[static_cast<std::size_t>(layout.size() - kSmallestSize)];
  }

  // The puzzle must have one solution.
  Rating rate(const Puzzle& puzzle) const;

  // Reuses a trace, which must have solved the puzzle with this rater's ladder and scan speeds.
  Rating rate(const Puzzle& puzzle, const Trace& trace, const Effort& effort) const;

 private:
  int basicGuesses(const Puzzle& puzzle, const Trace& trace, TechniqueSet used) const;

  Config config_;
  Ladder ladder_;
  std::vector<ScanSpeeds> speedsBySize_;
  std::shared_ptr<const Rater> forSums_;
};

}  // namespace ninefold
