#include "publish/plan/settings.hpp"

#include "grader/config/config_file.hpp"
#include "publish/print/printable.hpp"

namespace ninefold {
namespace {

TechniqueSet readTechniques(const JsonNode& node) {
  TechniqueSet techniques;
  for (const JsonNode& item : node.oneOrMore()) techniques.insert(item.parsed(techniqueNamed));
  return techniques;
}

std::vector<std::string> levelNamesOf(const Config& config) {
  std::vector<std::string> names;
  for (const Level& level : config.levels) names.push_back(level.name);
  for (const auto& [layout, levels] : config.levelsByLayout) {
    for (const Level& level : levels) names.push_back(level.name);
  }
  return names;
}

}  // namespace

std::string besidePlan(const std::string& name, const std::filesystem::path& folder) {
  std::error_code ignored;
  return name.find('.') != std::string::npos && std::filesystem::exists(folder / name, ignored)
             ? (folder / name).string()
             : name;
}

std::string printedText(const JsonNode& node) {
  node.parsed(print::requirePrintable);
  return node.text();
}

Config configOfPlan(const JsonNode& root, const std::filesystem::path& folder,
                    const std::optional<Config>& chosen) {
  if (chosen) return *chosen;
  const auto own = root.find("config");
  if (!own) return loadConfig("default");
  return own->parsed([&](const std::string& name) { return loadConfig(besidePlan(name, folder)); });
}

std::vector<std::string_view> withRecipeKeys(std::vector<std::string_view> keys) {
  keys.insert(keys.end(), {"level", "part", "score", "clues", "symmetry", "minimal", "require",
                           "forbid", "allow_guessing", "layout"});
  return keys;
}

void updateRecipe(const JsonNode& node, const std::filesystem::path& folder, Recipe& recipe) {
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
    recipe.symmetry = symmetry->parsed([](std::string_view text) {
      return choiceNamed<Symmetry>("symmetry", text, kSymmetryNames);
    });
  }
  if (const auto minimal = node.find("minimal")) recipe.minimal = minimal->boolean();
  if (const auto required = node.find("require")) recipe.required = readTechniques(*required);
  if (const auto forbidden = node.find("forbid")) recipe.forbidden = readTechniques(*forbidden);
  if (const auto guessing = node.find("allow_guessing")) recipe.allowGuessing = guessing->boolean();
  if (const auto layout = node.find("layout")) {
    recipe.layout = layout->parsed(
        [&](const std::string& name) { return LayoutChoice::of(besidePlan(name, folder)); });
  }
}

void updateLook(const JsonNode& node, const std::filesystem::path& folder, const Config& config,
                int digits, print::Look& look) {
  if (const auto language = node.find("language")) {
    look.language = language->parsed(
        [&](const std::string& name) { return print::Language(besidePlan(name, folder)); });
  }
  if (const auto words = node.find("words")) {
    look.language.replaceWords(*words, levelNamesOf(config));
    for (const auto& [name, phrase] : words->members()) {
      if (!name.starts_with("play_")) printedText(phrase);
    }
  }
  if (const auto font = node.find("font")) {
    look.font = besidePlan(font->text(), folder);
    font->checked([&] { look.press(); });
  }
  if (const auto symbols = node.find("symbols"))
    look.symbols = symbols->checked(
        [&, text = printedText(*symbols)] { return print::parseSymbols(text, digits); });
}

}  // namespace ninefold
