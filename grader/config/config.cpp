#include "grader/config/config.hpp"

#include <algorithm>
#include <iterator>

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

Config Config::forKillers() const {
  Config killers = *this;
  killers.ladder = killerLadder;
  return killers;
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

const Levels& Config::levelsFor(std::string_view layoutName) const {
  if (const auto own = levelsByLayout.find(layoutName); own != levelsByLayout.end())
    return own->second;
  const auto sizeIn = [](std::string_view layout) {
    return parseNumber<int>(layout.substr(0, layout.find('x'))).value_or(0);
  };
  const int size = sizeIn(layoutName);
  if (size == 0) return levels;
  const Levels* nearest = &levels;
  // Of two sizes that are as near, the larger.
  const auto gapTo = [&](int other) { return std::pair(std::abs(size - other), -other); };
  const std::string_view rules = namesKiller(layoutName) ? "+killer" : "";
  auto gap = gapTo(rules.empty() ? Layout::classic()->size() : kLargestSize);
  for (const auto& [other, own] : levelsByLayout) {
    if (other.substr(std::min(other.find('+'), other.size())) != rules ||
        gapTo(sizeIn(other)) > gap)
      continue;
    nearest = &own;
    gap = gapTo(sizeIn(other));
  }
  return *nearest;
}

bool Config::hasOwnLevels(std::string_view layoutName) const {
  return layoutName == Layout::classic()->name() || levelsByLayout.contains(layoutName);
}

const Level& Config::levelNamed(std::string_view layoutName, std::string_view levelName) const {
  std::vector<std::string_view> names;
  for (const Level& level : levelsFor(layoutName)) {
    if (level.name == levelName) return level;
    names.push_back(level.name);
  }
  throw Error(unknownName("level", levelName, names));
}

const Level& Config::levelOf(std::string_view layoutName, double score,
                             std::optional<Technique> hardest) const {
  const Levels& all = levelsFor(layoutName);
  return *std::find_if(all.begin(), all.end() - 1, [&](const Level& level) {
    return (!level.maxScore || score <= *level.maxScore) &&
           (!level.maxTechnique || !hardest || rankOf(*hardest) <= rankOf(*level.maxTechnique));
  });
}

}  // namespace ninefold
