#include "generator/maker.hpp"

#include <algorithm>
#include <climits>
#include <ranges>

#include "generator/style.hpp"
#include "support/error.hpp"

namespace ninefold {
namespace {

// After this many 4x4 grids, more tries are unlikely to find anything new.
constexpr int kMostTinyGrids = 2000;

// A style may be out of reach, as 22 clues nearly are with symmetry. Grids are counted and not
// timed, so that a seed always gives the same puzzles.
constexpr int kGridsForEachAim = 20;

// The work on a grid grows about as the square of its cells, so a trial has 100 9x9s or one 25x25.
// The steps are counted too, for a layout that is hard even to fill.
constexpr int kWorkOfTrial = 100 * 81 * 81;
constexpr int kStepsOfTrial = 100'000;

// Only a try shows whether the two gentlest levels can be met with so few clues.
bool mayBeTooSparse(const Recipe& recipe, const Config& config) {
  const auto gentle = config.levelsFor(recipe.layout.kind()) | std::views::take(2);
  const auto isGentle = [&](const std::string& name) {
    return std::ranges::count(gentle, name, &Level::name) > 0;
  };
  return (recipe.clues || recipe.pattern || recipe.minimal) && recipe.layout.rules.empty() &&
         !recipe.levels.empty() && std::ranges::all_of(recipe.levels, isGentle);
}

}  // namespace

Maker::Maker(const Recipe& recipe, const Config& config)
    : config_(config.forKind(recipe.layout.kind().hasSums(), recipe.layout.kind().relatesCells())),
      recipes_{withPartAsScore(recipe, config)} {
  if (recipe.from) {
    adjuster_.emplace(recipes_.front(), config_);
    return;
  }
  exact_.emplace(recipes_.front(), config_);
  for (const std::vector<Recipe>& aims : aimsOf(recipe, config)) {
    std::vector<Climber> climbers;
    for (const Recipe& aim : aims) {
      try {
        climbers.emplace_back(recipes_.emplace_back(aim), config_);
      } catch (const Error&) {
        continue;  // the user's own conditions rule this aim out
      }
    }
    if (!climbers.empty()) aimsByLevel_.push_back(std::move(climbers));
  }
  if (!config.isOnTrial || !mayBeTooSparse(recipe, config)) return;
  const int cells = recipe.layout.base->cellCount();
  int steps = kStepsOfTrial;
  Misses misses;
  Random random(0);
  if (!exact_->make(random, kWorkOfTrial / cells / cells, [&] { return --steps < 0; }, misses))
    throw Error(misses.advice(recipe));
}

std::optional<Made> Maker::make(Random random, const std::function<bool()>& shouldStop,
                                Misses& misses) const {
  if (adjuster_) return adjuster_->make(random, shouldStop, misses);
  if (!aimsByLevel_.empty()) {
    const auto level =
        static_cast<std::size_t>(random.below(static_cast<int>(aimsByLevel_.size())));
    Misses ignored;  // the user could do nothing about them
    for (const Climber& aim : aimsByLevel_[level]) {
      if (auto made = aim.make(random, kGridsForEachAim, shouldStop, ignored)) return made;
    }
  }
  const bool isTiny = recipes_.front().layout.base->size() == kSmallestSize;
  return exact_.value().make(random, isTiny ? kMostTinyGrids : INT_MAX, shouldStop, misses);
}

}  // namespace ninefold
