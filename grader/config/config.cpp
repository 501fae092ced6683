#include "grader/config/config.hpp"

#include <algorithm>
#include <iterator>

#include "common/layouts/named.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace ninefold {

double TechniqueWeights::hardestAt(int length) const {
  const auto above = hardestByLength.upper_bound(length);
  return above == hardestByLength.begin() ? hardest : std::prev(above)->second;
}

std::string levelInWords(std::string name) {
  std::ranges::replace(name, '_', ' ');
  return capitalised(std::move(name));
}

Config Config::forSums() const {
  Config filtered = *this;
  filtered.ladder = masterLadder.filtered(true);
  return filtered;
}

Config Config::forKind(bool hasSums, bool relatesCells) const {
  Config own = hasSums ? forSums() : *this;
  if (!relatesCells) {
    std::erase_if(own.ladder, needsRelations);
  } else if (std::ranges::none_of(own.ladder, needsRelations)) {
    // A ladder that names no technique for rules says nothing of them, and no puzzle can do without
    // these.
    const auto lastSingle = std::find_if(own.ladder.rbegin(), own.ladder.rend(),
                                         [](Technique rung) { return kSingles.contains(rung); });
    own.ladder.insert(lastSingle.base(), techniqueNamed("rule_candidates"));
    own.ladder.insert(own.ladder.begin(),
                      {techniqueNamed("rule_single"), techniqueNamed("rule_limits")});
  }
  return own;
}

Ladder Config::activeLadder() const {
  Ladder active = ladder;
  std::erase_if(active, [&](Technique technique) { return disabled.contains(technique); });
  return active;
}

bool Config::isActive(Technique technique) const {
  return !disabled.contains(technique) && std::ranges::find(ladder, technique) != ladder.end();
}

int Config::rankOf(Technique technique) const {
  const auto rungs = static_cast<int>(ladder.size());
  if (technique == Technique::kGuess) return rungs;
  return std::min(static_cast<int>(std::ranges::find(ladder, technique) - ladder.begin()),
                  rungs - 1);
}

std::optional<Technique> Config::hardestOf(TechniqueSet techniques) const {
  std::optional<Technique> hardest;
  for (const Technique technique : techniques) {
    if (!hardest || rankOf(technique) > rankOf(*hardest)) hardest = technique;
  }
  return hardest;
}

const Levels& Config::levelsFor(const LayoutKind& layout) const {
  for (const auto& [other, own] : levelsByLayout) {
    if (other == layout) return own;
  }
  const bool hasSums = layout.hasSums();
  // A samurai's levels serve all shapes of 9x9 grids.
  if (layout.hasSeveralGrids() && !hasSums && layout.size == LayoutKind{}.size) {
    const auto samurai = levelsByLayout.find(kindOf(samuraiFootprint()));
    return samurai == levelsByLayout.end() ? levels : samurai->second;
  }
  const auto isShared = [&](const Rule* rule) {
    return std::ranges::count(layout.rules, rule) > 0;
  };
  // Of two sizes that are as near, the larger.
  const auto gapTo = [&](int other) { return std::pair(std::abs(layout.size - other), -other); };
  const Levels* nearest = &levels;
  auto gap = gapTo(hasSums ? kLargestSize : LayoutKind{}.size);
  for (const auto& [other, own] : levelsByLayout) {
    if (other.features.any() || gapTo(other.size) > gap || other.hasSums() != hasSums ||
        other.hasSeveralGrids() || !std::ranges::all_of(other.rules, isShared))
      continue;
    nearest = &own;
    gap = gapTo(other.size);
  }
  return *nearest;
}

bool Config::hasOwnLevels(const LayoutKind& layout) const {
  return layout.isClassic() || levelsByLayout.contains(layout);
}

const Level& Config::levelNamed(const LayoutKind& layout, std::string_view levelName) const {
  std::vector<std::string_view> names;
  for (const Level& level : levelsFor(layout)) {
    if (level.name == levelName) return level;
    names.push_back(level.name);
  }
  throw Error(unknownName("level", levelName, names));
}

const Level& Config::levelOf(const LayoutKind& layout, double score,
                             std::optional<Technique> hardest) const {
  const Levels& all = levelsFor(layout);
  return *std::find_if(all.begin(), all.end() - 1, [&](const Level& level) {
    return (!level.maxScore || score <= *level.maxScore) &&
           (!level.maxTechnique || !hardest || rankOf(*hardest) <= rankOf(*level.maxTechnique));
  });
}

}  // namespace ninefold
