#include "grader/score.hpp"

#include <algorithm>
#include <cmath>

#include "grader/trials.hpp"

namespace ninefold {
namespace {

double toHundredths(double points) { return std::round(points * 100) / 100; }

}  // namespace

Effort effortOf(const Puzzle& puzzle, const Trace& trace, const Config& config) {
  Effort effort;
  effort.scan = trace.scan;
  effort.guesses = trace.guesses;
  // Sums are found one here and one there, so where grids overlap they take more rounds, though no
  // grid is harder for it.
  const Layout& layout = *puzzle.layout;
  const double cells =
      layout.cellCount() * (layout.hasSums() ? std::sqrt(layout.footprint().grids().size()) : 1);
  for (const Round& round : trace.rounds) {
    effort.emptyShares[round.technique] += round.emptyCells / cells;
    effort.used.insert(round.technique);
  }
  effort.hardest = config.hardestOf(effort.used);
  for (const Round& round : trace.rounds) {
    if (round.technique == effort.hardest) {
      effort.hardestLength = std::max(effort.hardestLength, round.length);
    }
  }
  // The trials take longer than a whole rating by a short ladder, so they are made only if needed.
  if (effort.hardest == Technique::kGuess &&
      !config.weights.techniques[Technique::kGuess].hardestByLength.empty())
    effort.hardestLength = trialsToFill(puzzle, trace);
  return effort;
}

std::array<Factor, 6> factorsOf(const Scan& scan, const Weights& weights) {
  const double taper = weights.taper;
  return {{{&Weights::scan, taper > 0 ? std::log1p(taper * scan.time) / taper : scan.time},
           {&Weights::stall, scan.stall},
           {&Weights::marks, scan.marks},
           {&Weights::cageMarks, scan.cageMarks},
           {&Weights::pencilStall, scan.pencilStall},
           {&Weights::patternStall, scan.patternStall}}};
}

double costOf(const Scan& scan, const Weights& weights) {
  double cost = 0;
  for (const auto& [weight, measure] : factorsOf(scan, weights)) cost += weights.*weight * measure;
  return cost;
}

std::vector<Rating::Term> breakdownOf(const Effort& effort, const Config& config) {
  const Weights& weights = config.weights;
  std::vector<Rating::Term> terms;
  terms.reserve(static_cast<std::size_t>(effort.used.size()) + kGeneralWeights.size());
  const auto add = [&](std::string_view name, double points) {
    if (toHundredths(points) > 0) terms.push_back({name, toHundredths(points)});
  };
  const auto pointsFor = [&](Technique technique) {
    const TechniqueWeights& own = weights.techniques[technique];
    const double asHardest = technique == effort.hardest ? own.hardestAt(effort.hardestLength) : 0;
    return own.each * effort.emptyShares[technique] + asHardest;
  };
  for (const auto& [weight, measure] : factorsOf(effort.scan, weights))
    add(generalWeight(weight).name, weights.*weight * measure);
  for (const Technique technique : config.ladder) {
    if (effort.used.contains(technique)) add(nameOf(technique), pointsFor(technique));
  }
  add("guess", pointsFor(Technique::kGuess) + weights.guess * effort.guesses);
  if (const double base = toHundredths(weights.baseFor(sumOf(terms))); base > 0)
    terms.insert(terms.begin(), {"base", base});
  return terms;
}

double sumOf(const std::vector<Rating::Term>& breakdown) {
  double sum = 0;
  for (const Rating::Term& term : breakdown) sum += toHundredths(term.points);
  return toHundredths(sum);
}

}  // namespace ninefold
