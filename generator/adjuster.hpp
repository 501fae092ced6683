#pragma once

#include "generator/climber.hpp"

namespace ninefold {

// Changes a setter's puzzle as little as it can, until it meets a recipe's conditions. Only clues
// change, and a draft with several solutions only gains some. Safe to use from many threads.
class Adjuster {
 public:
  // Throws Error if the recipe is known to be impossible. Both arguments must outlive the adjuster.
  Adjuster(const Recipe& recipe, const Config& config);

  // The nearest that a bounded search finds, if it finds any.
  std::optional<Made> make(Random& random, const std::function<bool()>& shouldStop,
                           Misses& misses) const;

 private:
  class Walk;

  const Recipe& recipe_;
  const Puzzle& from_;
  CluePlan clues_;
  std::optional<Target> target_;
};

}  // namespace ninefold
