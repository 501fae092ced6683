#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "grader/rating.hpp"
#include "grader/score.hpp"

namespace ninefold {

// Rates puzzles under one configuration. Safe to share between threads.
class Rater {
 public:
  // It works out scan speeds for each size up to `largestSize`, which a short run notices.
  explicit Rater(Config config, int largestSize = kLargestSize);
  // For puzzles of one kind only. The configuration must have just the rungs for it.
  Rater(Config config, const LayoutKind& kind);

  const Config& config() const { return config_; }
  const Ladder& ladder() const { return ladder_; }

  // This rater, or for a layout with rules the one that has their rungs.
  const Rater& forLayout(const Layout& layout) const;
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
  // Each is made when it is first wanted.
  struct ForRules {
    std::once_flag made;
    std::unique_ptr<const Rater> rater;
  };
  std::shared_ptr<std::array<ForRules, 3>> forRules_ = std::make_shared<std::array<ForRules, 3>>();
};

}  // namespace ninefold
