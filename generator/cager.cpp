#include "generator/cager.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/solver/solver.hpp"
#include "generator/clue_plan.hpp"
#include "support/error.hpp"

namespace ninefold {
namespace {

constexpr int kRedrawsWithoutProgress = 60;
constexpr int kMostMends = 20;  // of one draw that does not look as printed puzzles do
constexpr int kDrawsWhenTooHard = 12;
constexpr std::int64_t kPatienceOfProof = 100;

// Only the gentlest levels may have a cage of one cell, which is a clue by another name.
constexpr std::size_t kGentleLevels = 2;
constexpr int kLonePercent = 8;

// How readily cages grow past pairs. Larger cages make a harder puzzle.
constexpr int kUsualGrowth = 25;
constexpr int kHarderGrowth = 70;

// Several solutions outweigh any difference of difficulty.
constexpr double kDistanceOfAmbiguity = 1e12;

int gridsIn(const Layout& layout) { return static_cast<int>(layout.footprint().grids().size()); }

AnyCells everyCellOf(const Layout& layout) {
  AnyCells cells;
  for (const Cell cell : layout.cells()) cells.insert(cell);
  return cells;
}

Cager::Attempt assessCages(const CageMap& map, const Grid& starters, const Grid& solution,
                           const Target* target) {
  Cager::Attempt attempt{map, map.puzzle()};
  attempt.puzzle.clues = starters;
  const auto noteDifferences = [&](const Grid& grid) {
    for (const Cell cell : grid.cells()) {
      if (grid[cell] != solution[cell]) attempt.ambiguous.insert(cell);
    }
  };
  const Layout& layout = *attempt.puzzle.layout;
  if (visitSolutions(attempt.puzzle, 2, noteDifferences,
                     {.patience = kPatienceOfProof * gridsIn(layout)})
          .gaveUp)
    attempt.ambiguous = everyCellOf(layout);
  if (target != nullptr && attempt.ambiguous.empty())
    attempt.verdict = target->judge(attempt.puzzle);
  return attempt;
}

}  // namespace

std::optional<Cager> Cager::of(const Recipe& recipe, const Config& config) {
  for (const Rule* rule : recipe.layout.rules) {
    if (rule->site() == Site::kCage) return Cager(*rule, recipe, config);
  }
  return std::nullopt;
}

Cager::Cager(const Rule& rule, const Recipe& recipe, const Config& config)
    : kind_(rule.kinds.front()), symmetry_(recipe.symmetry()) {
  for (const auto& [isAsked, option] : {std::pair(recipe.minimal, "--minimal"),
                                        {recipe.pattern.has_value(), "--pattern"},
                                        {recipe.kept.has_value(), "--keep"}}) {
    if (isAsked)
      throw Error(fmt::format("{} makes no sense for {}s; --clues sets their starter digits",
                              option, rule.noun));
  }
  const Levels& levels = config.levelsFor(recipe.layout.kind());
  const auto gentle = std::span(levels).first(std::min(kGentleLevels, levels.size()));
  const auto isGentle = [&](const std::string& name) {
    return std::ranges::count(gentle, name, &Level::name) > 0;
  };
  allowsLoneCells_ = recipe.levels.empty()
                         ? recipe.score && recipe.score->most <= gentle.back().maxScore
                         : std::ranges::all_of(recipe.levels, isGentle);
  // With its style switched off, a gentle level still takes the starter digits that it needs.
  if (allowsLoneCells_ && gentle.front().style.given)
    clueCount_.most = recipe.layout.base->cellCount() / 2;
  if (recipe.clues) clueCount_ = CluePlan::of(recipe).count;
  if (clueCount_.most > 0) allowsLoneCells_ = false;
}

double Cager::Attempt::distance() const {
  return ambiguous.any() ? kDistanceOfAmbiguity : verdict.distance;
}

// Adds an orbit where the puzzle is too hard, or else takes one away. Then it brings the count back
// into range.
Grid Cager::changedStarters(const Attempt& from, const Puzzle& full, Random& random) const {
  Grid starters = from.puzzle.clues;
  const std::vector<Orbit> orbits = orbitsOf(*full.layout, symmetry_);
  const auto set = [&](const Orbit& orbit, bool isGiven) {
    for (const Cell cell : orbit) starters[cell] = isGiven ? full.clues[cell] : kBlank;
  };
  const AnyCells& unsolved = from.verdict.unsolved;
  const Cell chosen = unsolved.any() ? random.pick(unsolved)
                                     : static_cast<Cell>(random.below(full.layout->cellCount()));
  for (const Orbit& orbit : orbits) {
    if (std::ranges::count(orbit, chosen) > 0) set(orbit, from.verdict.isTooHard);
  }
  while (const int excess = clueCount_.excess(starters.clueCount())) {
    set(orbits[random.below(orbits.size())], excess < 0);
  }
  return starters;
}

// Drawing costs far less than judging, so a puzzle that is too hard gets the tightest of several.
std::optional<CageMap> Cager::redrawn(const Attempt& from, Random& random) const {
  const bool wantsHarder = from.ambiguous.empty() && !from.verdict.isTooHard;
  const Layout& layout = *from.puzzle.layout;
  const AnyCells& troubled = from.ambiguous.any() ? from.ambiguous : from.verdict.unsolved;
  const auto draw = [&]() -> std::optional<CageMap> {
    CageMap map = from.map;
    Cell cell = troubled.any() ? random.pick(troubled)
                               : static_cast<Cell>(random.below(layout.cellCount()));
    for (int mends = 0; mends < kMostMends * gridsIn(layout); ++mends) {
      map.dissolveAround(cell, random);
      map.grow(wantsHarder ? kHarderGrowth : kUsualGrowth,
               allowsLoneCells_ && !wantsHarder ? kLonePercent : 0, random);
      const std::vector<Cell> misshapen = map.misshapenCells();
      if (allowsLoneCells_ || misshapen.empty()) return map;
      cell = misshapen[random.below(misshapen.size())];
    }
    return std::nullopt;
  };
  std::optional<CageMap> tightest = draw();
  for (int draws = 1; from.verdict.isTooHard && draws < kDrawsWhenTooHard; ++draws) {
    std::optional<CageMap> map = draw();
    if (map && (!tightest || map->openness() < tightest->openness())) tightest = std::move(map);
  }
  return tightest;
}

// Hill climbing, as in Climber::steer().
Cager::Attempt Cager::cage(const Puzzle& full, const Target* target, Random& random,
                           const std::function<bool()>& shouldStop) const {
  Attempt best{.map = CageMap(full, *kind_, symmetry_),
               .puzzle = {Grid(full.layout->cellCount()), {}, full.layout},
               .ambiguous = everyCellOf(*full.layout)};
  if (clueCount_.least > 0) best.puzzle.clues = changedStarters(best, full, random);
  const int patience = kRedrawsWithoutProgress * gridsIn(*full.layout);
  for (int idle = 0; best.distance() > 0 && idle < patience && !shouldStop(); ++idle) {
    const bool movesStarters =
        clueCount_.most > 0 && best.ambiguous.empty() && random.below(2) == 0;
    const std::optional<CageMap> map = movesStarters ? best.map : redrawn(best, random);
    if (!map) continue;
    Attempt next =
        assessCages(*map, movesStarters ? changedStarters(best, full, random) : best.puzzle.clues,
                    full.clues, target);
    if (next.distance() < best.distance()) idle = 0;
    if (next.distance() <= best.distance()) best = std::move(next);
  }
  return best;
}

}  // namespace ninefold
