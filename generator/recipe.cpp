#include "generator/recipe.hpp"

#include <bit>
#include <set>

#include <fmt/format.h>

namespace ninefold {

namespace {

// The same text for the same conditions, in whatever order they were given.
std::string conditionsOf(const Recipe& recipe) {
  const Range<int> clues = recipe.clues.value_or(Range<int>{});
  const Range<double> score = recipe.score.value_or(Range<double>{});
  std::string text = fmt::format(
      "{} {} {}-{} {} {} {} {:x}-{:x} {} {}", recipe.layout.name(), nameOf(recipe.symmetry()),
      clues.least, clues.most, recipe.minimal, recipe.graded, recipe.allowGuessing,
      std::bit_cast<std::uint64_t>(score.least), std::bit_cast<std::uint64_t>(score.most),
      recipe.kept.value_or(Grid()).text(), recipe.solution.value_or(Grid()).text());
  std::set<std::string> names(recipe.levels.begin(), recipe.levels.end());
  for (const Technique technique : recipe.required)
    names.insert(fmt::format("+{}", nameOf(technique)));
  for (const Technique technique : recipe.forbidden)
    names.insert(fmt::format("-{}", nameOf(technique)));
  if (recipe.part) text += kLevelPartNames.at(indexOf(*recipe.part));
  for (const Cell cell : recipe.pattern.value_or(AnyCells()))
    text += fmt::format(" {}", indexOf(cell));
  for (const std::string& name : names) text += " " + name;
  return text;
}

}  // namespace

Symmetry Recipe::symmetry() const {
  if (askedSymmetry) return *askedSymmetry;
  auto usual = Symmetry::kRotate180;
  while (!admits(*layout.base, usual)) usual = static_cast<Symmetry>(indexOf(usual) + 1);
  return usual;
}

Random randomFor(const Recipe& recipe, std::uint64_t seed, std::uint64_t index) {
  return Random(seed ^ hashOf(conditionsOf(recipe)), index);
}

std::vector<std::string> orderOptions(const Recipe& recipe) {
  std::vector<std::string> options;
  if (recipe.from) return options;
  if (recipe.pattern) options.emplace_back("--pattern");
  if (recipe.kept) options.emplace_back("--keep");
  if (recipe.solution) options.emplace_back("--solution");
  return options;
}

std::vector<std::string> difficultyOptions(const Recipe& recipe) {
  std::vector<std::string> options;
  if (!recipe.levels.empty()) options.emplace_back("--level");
  if (recipe.score) options.emplace_back(recipe.part ? "--part" : "--score");
  if (recipe.required.any()) options.emplace_back("--require");
  if (recipe.forbidden.any()) options.emplace_back("--forbid");
  return options;
}

}  // namespace ninefold
