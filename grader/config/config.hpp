#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "grader/technique.hpp"

namespace ninefold {

// Far beyond any sensible value, and close enough that a score can never overflow.
inline constexpr double kLargestWeight = 1e9;
inline constexpr double kSlowestRate = 0.001;
inline constexpr double kFastestRate = 1e6;
inline constexpr double kLargestFullness = 4;
inline constexpr double kLargestPencil = 100;

struct TechniqueWeights {
  double rate = 0;      // singles only: how fast they are spotted
  double fullness = 0;  // singles only: how much faster in a house with few empty cells
  double each = 0;      // for each round, times the share of cells empty
  double hardest = 0;   // once, if the puzzle needs nothing harder
  std::map<int, double> hardestByLength;  // in place of `hardest`, from each length upwards

  double hardestAt(int length) const;

  friend bool operator==(const TechniqueWeights&, const TechniqueWeights&) = default;
};

struct Weights {
  double base = 0;
  double scan = 0;
  double stall = 0;
  double pencil = 0;  // how much faster naked singles are spotted after the first stall
  double guess = 0;
  PerTechnique<TechniqueWeights> techniques;

  friend bool operator==(const Weights&, const Weights&) = default;
};

struct Level {
  std::string name;
  std::optional<double> maxScore{};
  std::optional<Technique> maxTechnique{};

  friend bool operator==(const Level&, const Level&) = default;
};

using Levels = std::vector<Level>;  // easiest first; the last admits everything

struct Config {
  std::string name;
  Ladder ladder;
  TechniqueSet disabled;  // switched off, but still ranked
  Weights weights;
  Levels levels;
  std::map<std::string, Levels, std::less<>> levelsByLayout;

  Ladder activeLadder() const;
  bool isActive(Technique technique) const;

  // The place on the ladder, from 0. Techniques not on it rank as its top rung; a guess is above.
  int rankOf(Technique technique) const;
  std::optional<Technique> hardestOf(TechniqueSet techniques) const;

  // The layout's own levels, or else those of the nearest plain size. `levels` serves 9x9.
  const Levels& levelsFor(std::string_view layoutName) const;
  const Level& levelOf(std::string_view layoutName, double score,
                       std::optional<Technique> hardest) const;

  friend bool operator==(const Config&, const Config&) = default;
};

}  // namespace ninefold
