#include "generator/style.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "support/error.hpp"

namespace ninefold {
namespace {

// A level with no upper limit is taken to end at this many times its lowest score.
constexpr double kReachOfLastLevel = 1.5;

// How far the number of clues may stray, if the style's own range is out of reach.
constexpr int kSlackInClues = 3;

// Another layout may borrow the levels. A style that counts clues would not suit it.
Style styleFor(const Level& level, const Recipe& recipe, const Config& config) {
  if (level.style.clues) return config.hasOwnLevels(recipe.layout.kind()) ? level.style : Style{};
  Style style = level.style;
  if (style.given) {
    const double cells = recipe.layout.base->cellCount();
    const auto countOf = [&](double percent) {
      return static_cast<int>(std::ceil(cells * std::min(percent, 100.0) / 100));
    };
    style.clues = {countOf(style.given->least), countOf(style.given->most)};
  }
  return style;
}

// The scores of its style, or else those between its limit and the easier levels' limits.
Range<double> usualScores(const Recipe& recipe, const Config& config) {
  const Levels& levels = config.levelsFor(recipe.layout.kind());
  const Level& level = config.levelNamed(recipe.layout.kind(), recipe.levels.front());
  Range<double> scores{config.weights.baseFor(0)};
  for (const Level& other : levels) {
    if (&other < &level && other.maxScore) scores.least = *other.maxScore;
    if (&other >= &level && other.maxScore) scores.most = std::min(scores.most, *other.maxScore);
  }
  scores = styleFor(level, recipe, config).score.value_or(scores);
  if (scores.most == Range<double>{}.most) scores.most = scores.least * kReachOfLastLevel;
  if (scores.most == 0)
    throw Error(
        fmt::format("the level {} has no limit on its score, so it has no parts", level.name));
  return scores;
}

std::vector<Recipe> aimsFor(const Level& level, const Recipe& asked, const Config& config) {
  const Style style = styleFor(level, asked, config);
  Recipe aim = withPartAsScore(asked, config);
  aim.levels = {level.name};
  if (asked.score || asked.required.any()) return {aim};
  aim.maxTechnique = style.maxTechnique;
  // The usual scores come with the usual number of clues.
  if (asked.clues || asked.minimal || asked.pattern || asked.kept) return {aim};
  if (!asked.part) aim.score = style.score;
  if (style.minTechnique && config.isActive(*style.minTechnique) && asked.forbidden.empty())
    aim.minTechnique = style.minTechnique;
  aim.choices = style.choices;
  // Starter digits are not added to a style that has none.
  if (!style.clues || style.clues->most == 0) return {aim};
  Recipe looser = aim;
  aim.clues = style.clues;
  if (style.given && !asked.part) looser.score.reset();
  looser.clues = {style.clues->least - (style.given ? 0 : kSlackInClues),
                  std::min(style.clues->most, aim.layout.base->cellCount()) + kSlackInClues};
  return {aim, looser};
}

}  // namespace

Recipe withPartAsScore(Recipe recipe, const Config& config) {
  if (!recipe.part) return recipe;
  if (recipe.levels.size() != 1 || recipe.score)
    throw Error("a part is a third of one level's scores, so it needs one level and no score");
  const Range<double> whole = usualScores(recipe, config);
  const auto boundary = [&](std::size_t thirds) {
    const double share = static_cast<double>(thirds) / kLevelPartNames.size();
    return std::round(100 * std::lerp(whole.least, whole.most, share)) / 100;
  };
  recipe.score = {boundary(indexOf(*recipe.part)), boundary(indexOf(*recipe.part) + 1)};
  return recipe;
}

std::vector<std::vector<Recipe>> aimsOf(const Recipe& recipe, const Config& config) {
  std::vector<std::vector<Recipe>> aims;
  bool anyDiffers = false;
  for (const Level& level : config.levelsFor(recipe.layout.kind())) {
    if (std::ranges::count(recipe.levels, level.name) == 0) continue;
    const Recipe& closest = aims.emplace_back(aimsFor(level, recipe, config)).front();
    anyDiffers = anyDiffers || closest.minTechnique || closest.maxTechnique ||
                 (closest.clues && !recipe.clues) ||
                 (closest.score && !recipe.score && !recipe.part);
  }
  if (!anyDiffers) aims.clear();
  return aims;
}

}  // namespace ninefold
