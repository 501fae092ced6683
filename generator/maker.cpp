#include "generator/maker.hpp"

#include <algorithm>
#include <climits>

#include "generator/style.hpp"
#include "support/error.hpp"

namespace ninefold {
namespace {

// After this many 4x4 grids, more tries are unlikely to find anything new.
constexpr int kMostTinyGrids = 2000;

// A style may be out of reach, as 22 clues nearly are with symmetry. Grids are counted and not
// timed, so that a seed always gives the same puzzles.
constexpr int kGridsForEachAim = 20;

}  // namespace

Maker::Maker(const Recipe& recipe, const Config& config)
    : config_(recipe.layout.kind().hasSums() ? config.forSums() : config),
      recipes_{withPartAsScore(recipe, config)},
      exact_(recipes_.front(), config_) {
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
}

std::optional<Made> Maker::make(Random random, const std::function<bool()>& shouldStop,
                                Misses& misses) const {
  if (!aimsByLevel_.empty()) {
    const auto level =
        static_cast<std::size_t>(random.below(static_cast<int>(aimsByLevel_.size())));
    Misses ignored;  // the user could do nothing about them
    for (const Climber& aim : aimsByLevel_[level]) {
      if (auto made = aim.make(random, kGridsForEachAim, shouldStop, ignored)) return made;
    }
  }
  const bool isTiny = recipes_.front().layout.base->size() == kSmallestSize;
  return exact_.make(random, isTiny ? kMostTinyGrids : INT_MAX, shouldStop, misses);
}

}  // namespace ninefold
