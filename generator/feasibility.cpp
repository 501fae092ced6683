#include "generator/feasibility.hpp"

#include <algorithm>
#include <bit>

namespace ninefold {
namespace {

// Classic 9x9 only. These are not proofs; docs/maths.md says where each comes from.
constexpr int kMostMinimalClues = 40;
constexpr int kMoreForEachDoubling = 8;  // of the cells in an orbit
constexpr int kFewestBlanksPastSingles = 11;
constexpr int kFewestBlanksForLocksAndSubsets = 13;

bool isLockOrSubset(Technique technique) {
  const std::string_view name = nameOf(technique);
  return name == "pointing" || name == "claiming" || name == "law_of_leftovers" ||
         name.starts_with("naked_") ||
         (name.starts_with("hidden_") && !assumesUniqueness(technique));
}

// As if every cell took as long to spot, and cost as much, as the dearest single.
double highestScoreOfSingles(const Layout& layout, int blanks, Technique hardest,
                             const Rater& rater) {
  const Weights& weights = rater.config().weights;
  const ScanSpeeds& speeds = rater.speedsFor(layout);
  const auto mostEmpty = static_cast<std::size_t>(std::clamp(blanks, 1, layout.size()));
  double longestWait = 0;
  double dearest = 0;
  for (const Technique kind : speeds.kinds())
    longestWait = std::max(longestWait, 10.0 * ScanSpeeds::kUnitsPerRate /
                                            static_cast<double>(speeds.of(kind)[mostEmpty]));
  for (const Technique kind : kSingles) dearest = std::max(dearest, weights.techniques[kind].each);
  const double share = 1.0 * blanks / layout.cellCount();
  const double emptyShares = share * (blanks + 1) / 2;
  constexpr double kRounding = 0.05;
  const double rest = costOf({.time = longestWait * emptyShares, .stall = share}, weights) +
                      dearest * emptyShares + weights.techniques[hardest].hardestAt(0) + kRounding;
  return weights.baseFor(rest) + rest;
}

}  // namespace

int mostMinimalClues(const Recipe& recipe) {
  const Layout& layout = *recipe.layout.base;
  if (!layout.isClassic() || recipe.kept) return layout.cellCount();
  const std::size_t largest =
      std::ranges::max(orbitsOf(layout, recipe.symmetry()), {}, &Orbit::size).size();
  return kMostMinimalClues + kMoreForEachDoubling * std::countr_zero(largest);
}

bool canBeAsHard(const Layout& layout, int blanks, Technique hardest, double score,
                 const Rater& rater) {
  const Ladder& ladder = rater.ladder();
  const TechniqueSet easier(std::span(ladder.begin(), std::ranges::find(ladder, hardest)));
  // With under four blanks, one is always the last in its row or column, which any single finds.
  if (blanks < 4 && easier.intersects(kSingles)) return false;
  if (kSingles.containsAll(easier.with(hardest)))
    return score <= highestScoreOfSingles(layout, blanks, hardest, rater);
  if (!layout.isClassic() || !easier.containsAll(kSingles.without(Technique::kFullHouse)))
    return true;
  return blanks >=
         (isLockOrSubset(hardest) ? kFewestBlanksForLocksAndSubsets : kFewestBlanksPastSingles);
}

}  // namespace ninefold
