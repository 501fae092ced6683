#include "generator/cager.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/solver/solver.hpp"
#include "support/error.hpp"

namespace ninefold {
namespace {

constexpr int kRedrawsWithoutProgress = 60;
constexpr int kMostMisshapenRedraws = 600;
constexpr std::int64_t kPatienceOfProof = 100;

// Only the gentlest levels may have a cage of one cell, which is a clue by another name.
constexpr std::size_t kGentleLevels = 2;
constexpr int kLonePercent = 8;

// How readily cages grow past pairs. Larger cages make a harder puzzle.
constexpr int kUsualGrowth = 25;
constexpr int kHarderGrowth = 70;

// Several solutions outweigh any difference of difficulty.
constexpr double kDistanceOfAmbiguity = 1e12;

Cager::Attempt assessCages(const CageMap& map, const Grid& solution, const Target* target) {
  Cager::Attempt attempt{map, map.puzzle()};
  const auto noteDifferences = [&](const Grid& grid) {
    for (const Cell cell : grid.cells())
      attempt.ambiguous |= SumCells{cell}.keptIf(grid[cell] != solution[cell]);
  };
  if (visitSolutions(attempt.puzzle, 2, noteDifferences, {.patience = kPatienceOfProof}).gaveUp)
    attempt.ambiguous = attempt.puzzle.layout->geometry<SumCells>().allCells;
  if (target != nullptr && attempt.ambiguous.empty())
    attempt.verdict = target->judge(attempt.puzzle);
  return attempt;
}

}  // namespace

std::optional<Cager> Cager::of(const Recipe& recipe, const Config& config) {
  for (const Rule* rule : recipe.layout.rules) {
    if (rule->kinds.front().site == Site::kCage) return Cager(*rule, recipe, config);
  }
  return std::nullopt;
}

Cager::Cager(const Rule& rule, const Recipe& recipe, const Config& config)
    : kind_(&rule.kinds.front()), symmetry_(recipe.symmetry) {
  for (const auto& [isAsked, option] : {std::pair(recipe.clues.has_value(), "--clues"),
                                        {recipe.minimal, "--minimal"},
                                        {recipe.pattern.has_value(), "--pattern"},
                                        {recipe.kept.has_value(), "--keep"}}) {
    if (isAsked)
      throw Error(fmt::format("{} makes no sense for {}s, which have no clues", option, rule.noun));
  }
  const Levels& levels = config.levelsFor(recipe.layout.kind());
  const auto gentle = std::span(levels).first(std::min(kGentleLevels, levels.size()));
  const auto isGentle = [&](const std::string& name) {
    return std::ranges::count(gentle, name, &Level::name) > 0;
  };
  allowsLoneCells_ = recipe.levels.empty()
                         ? recipe.score && recipe.score->most <= gentle.back().maxScore
                         : std::ranges::all_of(recipe.levels, isGentle);
}

double Cager::Attempt::distance() const {
  return ambiguous.any() ? kDistanceOfAmbiguity : verdict.distance;
}

// Hill climbing, as in Climber::steer().
Cager::Attempt Cager::cage(const Puzzle& full, const Target* target, Random& random,
                           const std::function<bool()>& shouldStop) const {
  const SumCells& allCells = full.layout->geometry<SumCells>().allCells;
  Attempt best{.map = CageMap(full, *kind_, symmetry_), .ambiguous = allCells};
  for (int idle = 0, misshapen = 0; best.distance() > 0 && idle < kRedrawsWithoutProgress &&
                                    misshapen < kMostMisshapenRedraws && !shouldStop();) {
    const bool wantsHarder = best.ambiguous.empty() && !best.verdict.isTooHard;
    CageMap map = best.map;
    map.dissolveAround(random.pick(best.ambiguous.any() ? best.ambiguous : allCells), random);
    map.grow(wantsHarder ? kHarderGrowth : kUsualGrowth,
             allowsLoneCells_ && !wantsHarder ? kLonePercent : 0, random);
    if (!allowsLoneCells_ && !map.looksPrinted()) {
      ++misshapen;
      continue;
    }
    Attempt next = assessCages(map, full.clues, target);
    idle = next.distance() < best.distance() ? 0 : idle + 1;
    if (next.distance() <= best.distance()) best = std::move(next);
  }
  return best;
}

}  // namespace ninefold
