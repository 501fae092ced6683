#include "formats/recipe_keys.hpp"

namespace ninefold {
namespace {

TechniqueSet readTechniques(const JsonNode& node) {
  TechniqueSet techniques;
  for (const JsonNode& item : node.oneOrMore()) techniques.insert(item.parsed(techniqueNamed));
  return techniques;
}

}  // namespace

std::vector<std::string_view> withRecipeKeys(std::vector<std::string_view> keys) {
  keys.insert(keys.end(), {"level", "part", "score", "clues", "symmetry", "minimal", "require",
                           "forbid", "allow_guessing", "layout"});
  return keys;
}

void updateConditions(const JsonNode& node, Recipe& recipe) {
  if (const auto level = node.find("level")) {
    recipe.levels.clear();
    for (const JsonNode& item : level->oneOrMore()) recipe.levels.push_back(item.text());
  }
  if (const auto part = node.find("part")) {
    recipe.part = part->parsed([](std::string_view text) {
      return choiceNamed<LevelPart>("part", text, kLevelPartNames);
    });
  }
  if (const auto score = node.find("score")) recipe.score = score->range<double>();
  if (const auto clues = node.find("clues")) recipe.clues = clues->range<int>();
  if (const auto symmetry = node.find("symmetry")) {
    recipe.askedSymmetry = symmetry->parsed([](std::string_view text) {
      return choiceNamed<Symmetry>("symmetry", text, kSymmetryNames);
    });
  }
  if (const auto minimal = node.find("minimal")) recipe.minimal = minimal->boolean();
  if (const auto required = node.find("require")) recipe.required = readTechniques(*required);
  if (const auto forbidden = node.find("forbid")) recipe.forbidden = readTechniques(*forbidden);
  if (const auto guessing = node.find("allow_guessing")) recipe.allowGuessing = guessing->boolean();
}

}  // namespace ninefold
