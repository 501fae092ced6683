#include "publish/plan/settings.hpp"

#include "grader/config/config_file.hpp"
#include "publish/print/printable.hpp"

namespace ninefold {
namespace {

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

void updateRecipe(const JsonNode& node, const std::filesystem::path& folder, Recipe& recipe) {
  updateConditions(node, recipe);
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
  if (const auto credit = node.find("credit")) look.credit = print::onOneLine(printedText(*credit));
  if (const auto logo = node.find("logo"))
    look.logo = logo->parsed([&](const std::string& name) {
      return print::openImage(folder / name, look.press(), true);
    });
  if (const auto stars = node.find("stars")) look.showsStars = stars->boolean();
  if (const auto symbols = node.find("symbols"))
    look.symbols = symbols->checked(
        [&, text = printedText(*symbols)] { return print::parseSymbols(text, digits); });
}

}  // namespace ninefold
