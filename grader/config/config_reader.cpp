#include <algorithm>
#include <filesystem>
#include <mutex>

#include <fmt/format.h>

#include "grader/config/config_file.hpp"
#include "rules/layout_names.hpp"
#include "support/embedded.hpp"
#include "support/json_node.hpp"
#include "support/text.hpp"

namespace ninefold {

extern const EmbeddedFiles kBuiltInConfigs;

namespace {

constexpr const char* kEarlierDefault = "release-1-1";

Technique readRung(const JsonNode& name) {
  const Technique technique = name.parsed(techniqueNamed);
  if (technique == Technique::kGuess) name.refuse("guessing is not a rung: it always comes last");
  return technique;
}

[[noreturn]] void refuseRepeat(const JsonNode& item, Technique technique) {
  item.refuse(fmt::format("\"{}\" is listed twice", nameOf(technique)));
}

Ladder readRungs(const JsonNode& list) {
  Ladder rungs;
  for (const JsonNode& item : list.items()) {
    const Technique technique = readRung(item);
    if (std::ranges::count(rungs, technique) > 0) refuseRepeat(item, technique);
    rungs.push_back(technique);
  }
  return rungs;
}

// A ladder that says nothing of sums leaves the inherited rungs for them as they are.
void updateLadder(const JsonNode& list, MasterLadder& ladder) {
  std::vector<MasterLadder::Rung> rungs;
  bool speaksOfSums = false;
  for (const JsonNode& item : list.items()) {
    if (item.isObject()) item.allowOnly({"technique", "sums"});
    MasterLadder::Rung rung{readRung(item.isObject() ? item.require("technique") : item)};
    if (item.isObject()) rung.isForSums = item.require("sums").boolean();
    for (const auto& [technique, isForSums] : rungs) {
      const bool areApart = isForSums && rung.isForSums && isForSums != rung.isForSums;
      if (technique == rung.technique && !areApart) refuseRepeat(item, technique);
    }
    speaksOfSums = speaksOfSums || rung.isForSums.value_or(needsSums(rung.technique));
    rungs.push_back(rung);
  }
  const Ladder inherited = ladder.filtered(true);
  ladder = MasterLadder(rungs);
  if (!speaksOfSums) ladder.replace(true, inherited);
}

double readWeight(const JsonNode& node, double largest = kLargestWeight) {
  const double weight = node.number();
  if (weight < 0) node.refuse(fmt::format("must not be negative, found {}", weight));
  if (weight > largest) node.refuse(fmt::format("must be at most {:.0f}", largest));
  return weight;
}

void updateWeight(const JsonNode& object, std::string_view key, double& weight) {
  if (const auto node = object.find(key)) weight = readWeight(*node);
}

void updateTechnique(const JsonNode& node, Technique technique, TechniqueWeights& weights) {
  node.allowOnly({"rate", "fullness", "each", "hardest", "hardest_by_length"});
  updateWeight(node, "each", weights.each);
  updateWeight(node, "hardest", weights.hardest);
  if (const auto rate = node.find("rate")) {
    if (!kSingles.contains(technique)) rate->refuse("only singles have a rate");
    weights.rate = rate->number();
    if (weights.rate < kSlowestRate || weights.rate > kFastestRate) {
      rate->refuse(fmt::format("must be positive, from {} to {:.0f}", kSlowestRate, kFastestRate));
    }
  }
  if (const auto fullness = node.find("fullness")) {
    if (!kSingles.contains(technique)) fullness->refuse("only singles have a fullness");
    weights.fullness = readWeight(*fullness, kLargestFullness);
  }
  if (const auto byLength = node.find("hardest_by_length")) {
    weights.hardestByLength.clear();
    for (const auto& [key, weight] : byLength->members()) {
      const int length = parseNumber<int>(key).value_or(0);
      if (length < 1) weight.refuse("the key must be a length, such as \"8\"");
      weights.hardestByLength[length] = readWeight(weight);
    }
  }
}

void updateWeights(const JsonNode& node, Weights& weights) {
  std::vector<std::string_view> keys{"techniques"};
  for (const GeneralWeight& weight : kGeneralWeights) keys.push_back(weight.name);
  node.allowOnly(keys);
  for (const auto& [name, member, largest] : kGeneralWeights) {
    if (const auto own = node.find(name)) weights.*member = readWeight(*own, largest);
  }
  if (const auto techniques = node.find("techniques")) {
    for (const auto& [name, own] : techniques->members()) {
      const Technique technique = own.checked([&, &key = name] { return techniqueNamed(key); });
      updateTechnique(own, technique, weights.techniques[technique]);
    }
  }
}

// A version 1 file could not name the weights that came later. Where it sets a scale of its own, it
// must not inherit them, or its scores would change.
void dropLaterWeights(const JsonNode& node, Weights& weights) {
  if (node.find("base") && node.find("scan") && node.find("stall") && node.find("guess")) {
    weights.baseCap = weights.taper = 0;
    weights.marks = weights.pencilStall = weights.patternStall = 0;
  }
  const auto techniques = node.find("techniques");
  for (const std::string_view name : {"forcing_chain", "forcing_net", "guess"}) {
    const auto own = techniques ? techniques->find(name) : std::nullopt;
    if (own && own->find("hardest")) weights.techniques[techniqueNamed(name)].hardestByLength = {};
  }
}

Style readStyle(const JsonNode& node) {
  node.allowOnly({"clues", "score", "given", "choices", "min_technique", "max_technique"});
  Style style;
  if (const auto clues = node.find("clues")) style.clues = clues->range<int>();
  if (const auto given = node.find("given")) {
    style.given = given->range<double>();
    if (style.given->least > 100)
      given->refuse("must be a percentage of the cells, such as \"44-50\"");
  }
  if (const auto choices = node.find("choices"))
    style.choices = static_cast<int>(readWeight(*choices, kLargestSize));
  if (const auto score = node.find("score")) style.score = score->range<double>();
  if (const auto technique = node.find("max_technique"))
    style.maxTechnique = technique->parsed(techniqueNamed);
  if (const auto technique = node.find("min_technique"))
    style.minTechnique = technique->parsed(techniqueNamed);
  return style;
}

Level readLevel(const JsonNode& node) {
  node.allowOnly({"name", "max_score", "max_technique", "style"});
  Level level{node.require("name").text()};
  if (trimmed(level.name).empty() || level.name.find(',') != std::string::npos) {
    node.require("name").refuse("a level needs a name, with no comma in it");
  }
  if (const auto score = node.find("max_score")) level.maxScore = readWeight(*score);
  if (const auto technique = node.find("max_technique"))
    level.maxTechnique = technique->parsed(techniqueNamed);
  if (const auto style = node.find("style")) level.style = readStyle(*style);
  return level;
}

// An inherited limit such as `naked_single` stands for all the rungs up to it. If the user moves it
// earlier, the limit passes to the last of the rungs that it overtook, so the level keeps them.
void keepOvertakenRungs(Levels& levels, const Config& config, const Config& inherited) {
  for (Level& level : levels) {
    if (!level.maxTechnique ||
        std::ranges::count(inherited.levels, level.maxTechnique, &Level::maxTechnique) == 0)
      continue;
    const int limit = inherited.rankOf(*level.maxTechnique);
    for (auto rung = std::ranges::find(config.ladder, level.maxTechnique);
         rung != config.ladder.end() && inherited.rankOf(*rung) <= limit; ++rung)
      level.maxTechnique = *rung;
  }
}

void requireOrder(const JsonNode& node, const Level& level, const Level& easier,
                  const Config& config) {
  const auto refuse = [&](std::string_view key, std::string_view cause) {
    node.require(key).refuse(fmt::format("levels are out of order: {} {} {}", inQuotes(level.name),
                                         cause, inQuotes(easier.name)));
  };
  if (level.name == easier.name) node.require("name").refuse("two levels have this name");
  if (!easier.maxScore && !easier.maxTechnique) {
    refuse("name", "is never reached, as there is no limit on");
  }
  if (level.maxScore && easier.maxScore && *level.maxScore < *easier.maxScore) {
    refuse("max_score", "has a lower max_score than");
  }
  const auto isRanked = [&](std::optional<Technique> technique) {
    return technique == Technique::kGuess || std::ranges::count(config.ladder, technique) > 0;
  };
  if (level.maxTechnique && easier.maxTechnique && isRanked(easier.maxTechnique) &&
      config.rankOf(*level.maxTechnique) < config.rankOf(*easier.maxTechnique)) {
    refuse("max_technique", "has an easier max_technique than");
  }
  if (level.maxScore == easier.maxScore && level.maxTechnique == easier.maxTechnique) {
    refuse("name", "is never reached, as it has the same limits as");
  }
}

void updateLevels(const JsonNode& list, const Config& config, const Config& inherited,
                  Levels& levels) {
  const std::vector<JsonNode> items = list.items();
  if (items.empty()) list.refuse("there must be at least one level");
  Levels named;
  for (const JsonNode& item : items) named.push_back(readLevel(item));
  keepOvertakenRungs(named, config, inherited);
  if (named == levels) return;  // inherited levels stay valid under a ladder in another order
  for (std::size_t at = 0; at < named.size(); ++at) {
    for (std::size_t easier = 0; easier < at; ++easier) {
      requireOrder(items[at], named[at], named[easier], config);
    }
  }
  levels = std::move(named);
}

void updateLayout(const std::string& key, const JsonNode& node, const Config& inherited,
                  Config& config) {
  const LayoutKind layout = node.checked([&] { return parseLayoutName(key); });
  if (node.isNull()) {
    config.levelsByLayout.erase(layout);
    return;
  }
  node.allowOnly({"levels"});
  Levels& levels = config.levelsByLayout[layout];
  if (layout.hasSums()) {
    updateLevels(node.require("levels"), config.forSums(), inherited.forSums(), levels);
  } else {
    updateLevels(node.require("levels"), config, inherited, levels);
  }
}

Config updated(const Config& inherited, const JsonNode& root) {
  const int version = root.requireSchema(kConfigSchema);
  root.allowOnly(
      {"schema", "extends", "ladder", "killer_ladder", "disable", "weights", "levels", "layouts"});
  Config config = inherited;
  if (const auto ladder = root.find("ladder")) {
    updateLadder(*ladder, config.masterLadder);
    config.ladder = config.masterLadder.filtered(false);
    keepOvertakenRungs(config.levels, config, inherited);
    const Config withSums = config.forSums();
    const Config inheritedWithSums = inherited.forSums();
    for (auto& [layout, own] : config.levelsByLayout) {
      keepOvertakenRungs(own, layout.hasSums() ? withSums : config,
                         layout.hasSums() ? inheritedWithSums : inherited);
    }
  }
  if (const auto ladder = root.find("killer_ladder"))
    config.masterLadder.replace(true, readRungs(*ladder));
  if (const auto disable = root.find("disable"))
    config.disabled = TechniqueSet(readRungs(*disable));
  if (const auto weights = root.find("weights")) {
    if (version == 1) dropLaterWeights(*weights, config.weights);
    updateWeights(*weights, config.weights);
  }
  if (const auto levels = root.find("levels"))
    updateLevels(*levels, config, inherited, config.levels);
  // A samurai's score is that of each grid, so new levels for 9x9 suit it better than inherited
  // ones.
  if (config.levels != inherited.levels) config.levelsByLayout.erase(kindOf(samuraiFootprint()));
  if (const auto layouts = root.find("layouts")) {
    for (const auto& [name, layout] : layouts->members())
      updateLayout(name, layout, inherited, config);
  }
  return config;
}

// What a configuration says of sums, and nothing else.
Config partForSums(const Config& standard) {
  Config config;
  config.masterLadder.replace(true, standard.masterLadder.filtered(true));
  for (const Technique technique : allTechniques()) {
    if (needsSums(technique))
      config.weights.techniques[technique] = standard.weights.techniques[technique];
  }
  for (const auto& [layout, levels] : standard.levelsByLayout) {
    if (layout.hasSums()) config.levelsByLayout[layout] = levels;
  }
  return config;
}

Config readOver(const JsonNode& root, const std::string& name, bool isRoot) {
  // An older file keeps the levels and the cage weights that it inherited when it was written.
  const auto loadParent = [&](const std::string& parent) {
    const bool isOlder = root.requireSchema(kConfigSchema) < kConfigSchema;
    return loadConfig(parent == "default" && isOlder ? kEarlierDefault : parent);
  };
  Config config;
  if (const auto extends = root.find("extends")) {
    if (!kBuiltInConfigs.find(extends->text())) {
      extends->refuse(
          unknownName("built-in configuration", extends->text(), kBuiltInConfigs.names));
    }
    config = loadParent(extends->text());
  } else if (!isRoot) {
    config = loadParent("default");
  } else if (name != "default") {
    config = partForSums(loadParent("default"));
  }
  config = updated(config, root);
  config.name = name;
  return config;
}

}  // namespace

Config loadConfig(const std::string& nameOrPath) {
  if (!kBuiltInConfigs.find(nameOrPath))
    return readConfig(kBuiltInConfigs.open("configuration", nameOrPath));
  // Each built-in one is parsed when it is first wanted. The lock is taken again if it extends
  // another.
  static std::recursive_mutex mutex;
  static std::map<std::string, Config> parsed;
  const std::lock_guard lock(mutex);
  if (!parsed.contains(nameOrPath)) {
    const JsonNode root = JsonNode::read(kBuiltInConfigs.open("configuration", nameOrPath));
    parsed.emplace(nameOrPath, readOver(root, nameOrPath, true));
  }
  return parsed.at(nameOrPath);
}

Config configThatAllows(const Config& config, const std::function<void(const Config&)>& tryOrder) {
  const auto allows = [&](Config tried) {
    tried.isOnTrial = true;
    try {
      tryOrder(tried);
      return true;
    } catch (const Error&) {
      return false;
    }
  };
  if (config.name != "default" || allows(config)) return config;
  Config earlier = loadConfig(kEarlierDefault);
  earlier.standsInForDefault = true;
  return allows(earlier) ? earlier : config;
}

bool isBuiltIn(const Config& config) {
  return kBuiltInConfigs.find(config.name) &&
         configText(loadConfig(config.name)) == configText(config);
}

std::string standInWarning() {
  return fmt::format(
      "today's levels do not allow these conditions, so the puzzles have the levels of release "
      "1.1.0; to choose those, use --config {}",
      kEarlierDefault);
}

Config readConfig(Input input) {
  const std::string name = std::filesystem::path(input.name()).filename().string();
  return readConfig(JsonNode::read(std::move(input)), name);
}

Config readConfig(const JsonNode& root, const std::string& name) {
  return readOver(root, name, false);
}

}  // namespace ninefold
