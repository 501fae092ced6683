#pragma once

#include <deque>
#include <vector>

#include "generator/adjuster.hpp"

namespace ninefold {

// Goes up whenever a seed would give other puzzles for the same recipe and configuration.
inline constexpr int kGeneratorVersion = 5;

// Makes puzzles to one recipe, in the style of their level where it can. Safe to use from many
// threads.
class Maker {
 public:
  // Throws Error if the recipe is known to be impossible, or under a configuration on trial, out of
  // reach.
  Maker(const Recipe& recipe, const Config& config);
  Maker(const Maker&) = delete;
  Maker(Maker&&) = delete;
  Maker& operator=(const Maker&) = delete;
  Maker& operator=(Maker&&) = delete;
  ~Maker() = default;

  // Tries until it has a puzzle, `shouldStop` returns true, or a 4x4 has had all its tries. The
  // puzzle depends on `random` alone.
  std::optional<Made> make(Random random, const std::function<bool()>& shouldStop,
                           Misses& misses) const;

  // How a puzzle with one solution falls short of the recipe, in words. Empty if it fits. A style
  // is only an aim, so it does not count here.
  std::string misfitOf(const Puzzle& puzzle) const { return exact_.value().misfitOf(puzzle); }

 private:
  // The climbers refer to these two.
  Config config_;
  std::deque<Recipe> recipes_;
  std::optional<Adjuster>
      adjuster_;  // in place of them all, for a recipe that starts from a puzzle
  std::optional<Climber> exact_;
  std::vector<std::vector<Climber>> aimsByLevel_;  // each closest to the style first
};

}  // namespace ninefold
