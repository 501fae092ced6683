#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/layout_kind.hpp"
#include "grader/config/master_ladder.hpp"
#include "support/range.hpp"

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

// docs/score.md has the formula.
struct Weights {
  double base = 0;
  double baseCap = 0;  // unless 0, the base is at most this many times the rest of the score
  double scan = 0;
  double taper = 0;  // how much less each further unit of scan time costs
  double stall = 0;
  double marks = 0;
  double cageMarks = 0;
  double pencilStall = 0;
  double patternStall = 0;
  double pencil = 0;  // how much faster naked singles are spotted after the first stall
  double guess = 0;
  PerTechnique<TechniqueWeights> techniques;

  double baseFor(double rest) const { return baseCap > 0 ? std::min(base, baseCap * rest) : base; }

  friend bool operator==(const Weights&, const Weights&) = default;
};

// A weight that belongs to no technique.
struct GeneralWeight {
  std::string_view name;
  double Weights::* member;
  double largest = kLargestWeight;
};

inline constexpr std::array kGeneralWeights{
    GeneralWeight{"base", &Weights::base},
    GeneralWeight{"base_cap", &Weights::baseCap},
    GeneralWeight{"scan", &Weights::scan},
    GeneralWeight{"taper", &Weights::taper},
    GeneralWeight{"stall", &Weights::stall},
    GeneralWeight{"marks", &Weights::marks},
    GeneralWeight{"cage_marks", &Weights::cageMarks},
    GeneralWeight{"pencil_stall", &Weights::pencilStall},
    GeneralWeight{"pattern_stall", &Weights::patternStall},
    GeneralWeight{"pencil", &Weights::pencil, kLargestPencil},
    GeneralWeight{"guess", &Weights::guess}};

constexpr const GeneralWeight& generalWeight(double Weights::* member) {
  return *std::ranges::find(kGeneralWeights, member, &GeneralWeight::member);
}

// What a level's puzzles are typically like. The generator aims there; grading ignores it.
struct Style {
  std::optional<Range<int>> clues{};
  std::optional<Range<double>> score{};
  std::optional<Technique> maxTechnique{};
  std::optional<Technique> minTechnique{};  // the hardest one is at least this
  std::optional<Range<double>> given{};     // the percentage of cells, where `clues` does not apply
  int choices = 0;                          // the fewest cells that can be filled at any time

  friend bool operator==(const Style&, const Style&) = default;
};

struct Level {
  std::string name;
  std::optional<double> maxScore{};
  std::optional<Technique> maxTechnique{};
  Style style{};

  friend bool operator==(const Level&, const Level&) = default;
};

// "super_tough" becomes "Super tough".
std::string levelInWords(std::string name);

using Levels = std::vector<Level>;  // easiest first; the last admits everything

struct Config {
  std::string name;
  MasterLadder masterLadder;
  Ladder ladder;          // its rungs for puzzles without sums, unless this came from forSums()
  TechniqueSet disabled;  // switched off, but still ranked
  Weights weights;
  Levels levels;
  std::map<LayoutKind, Levels> levelsByLayout;
  bool standsInForDefault = false;  // see configThatAllows()
  bool isOnTrial = false;           // the same

  // The same, with the rungs for puzzles that have sums.
  Config forSums() const;
  // The same, with just the rungs for puzzles of this kind.
  Config forKind(bool hasSums, bool relatesCells) const;

  Ladder activeLadder() const;
  bool isActive(Technique technique) const;

  // The place on the ladder, from 0. Techniques not on it rank as its top rung; a guess is above.
  int rankOf(Technique technique) const;
  std::optional<Technique> hardestOf(TechniqueSet techniques) const;

  // The layout's own levels, or else those of the nearest size with plain houses. Layouts with sums
  // borrow only from each other. `levels` serves 9x9, and whatever finds nothing to borrow.
  const Levels& levelsFor(const LayoutKind& layout) const;
  bool hasOwnLevels(const LayoutKind& layout) const;
  // Throws Error, with the nearest valid name.
  const Level& levelNamed(const LayoutKind& layout, std::string_view levelName) const;
  const Level& levelOf(const LayoutKind& layout, double score,
                       std::optional<Technique> hardest) const;

  friend bool operator==(const Config&, const Config&) = default;
};

}  // namespace ninefold
