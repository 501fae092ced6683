#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "grader/config/config_file.hpp"
#include "support/json.hpp"

namespace ninefold {
namespace {

// Whole numbers are written without a decimal point, as a person would.
Json number(double value) {
  const auto whole = static_cast<std::int64_t>(value);
  return static_cast<double>(whole) == value ? Json(whole) : Json(value);
}

Json toJson(const TechniqueWeights& weights) {
  Json json = Json::object();
  if (weights.rate > 0) {
    json["rate"] = number(weights.rate);
    json["fullness"] = number(weights.fullness);
  }
  json["each"] = number(weights.each);
  json["hardest"] = number(weights.hardest);
  for (const auto& [length, weight] : weights.hardestByLength) {
    json["hardest_by_length"][std::to_string(length)] = number(weight);
  }
  return json;
}

Json toJson(const Levels& levels) {
  Json json = Json::array();
  for (const Level& level : levels) {
    Json& item = json.emplace_back(Json{{"name", level.name}});
    if (level.maxScore) item["max_score"] = number(*level.maxScore);
    if (level.maxTechnique) item["max_technique"] = nameOf(*level.maxTechnique);
    const auto& [clues, score, maxTechnique, minTechnique, given, choices] = level.style;
    if (clues) item["style"]["clues"] = clues->text();
    if (given) item["style"]["given"] = given->text();
    if (choices > 0) item["style"]["choices"] = choices;
    if (score) item["style"]["score"] = score->text();
    if (minTechnique) item["style"]["min_technique"] = nameOf(*minTechnique);
    if (maxTechnique) item["style"]["max_technique"] = nameOf(*maxTechnique);
  }
  return json;
}

// The ladder's techniques in its order, then the rest.
Json techniqueWeightsOf(const Config& config) {
  const Weights inherited = loadConfig("default").weights;
  Ladder order = config.ladder;
  for (const Technique technique : allTechniques()) order.push_back(technique);
  Json json;
  for (const Technique technique : order) {
    Json own = toJson(config.weights.techniques[technique]);
    // Leaving the key out would bring the default's lengths back.
    if (!inherited.techniques[technique].hardestByLength.empty()) {
      own.emplace("hardest_by_length", Json::object());
    }
    json.emplace(std::string(nameOf(technique)), std::move(own));
  }
  return json;
}

// A technique's weights and a level each take one line, which makes the file easy to edit.
std::string layOut(const Json& value, int depth) {
  if (!value.is_structured() || value.empty()) return jsonText(value);
  const bool inlined = depth > 3 || value.contains("each") || value.contains("name");
  const std::string indent = inlined ? "" : fmt::format("\n{:{}}", "", 2 * depth + 2);
  std::string text;
  for (const auto& [key, member] : value.items()) {
    if (!text.empty()) text += inlined ? ", " : ",";
    text += indent + (value.is_object() ? jsonText(key) + ": " : "") + layOut(member, depth + 1);
  }
  text += indent.substr(0, indent.size() - 2);
  return value.is_object() ? "{" + text + "}" : "[" + text + "]";
}

}  // namespace

// The ladder is written once for each kind of puzzle, as programs that read these files expect.
std::string configText(const Config& config) {
  Json json{{"schema", kConfigSchema},
            {"ladder", Json::array()},
            {"killer_ladder", Json::array()},
            {"disable", Json::array()}};
  for (const Technique technique : config.ladder) json["ladder"].push_back(nameOf(technique));
  for (const Technique technique : config.masterLadder.filtered(true))
    json["killer_ladder"].push_back(nameOf(technique));
  for (const Technique technique : config.disabled) json["disable"].push_back(nameOf(technique));
  for (const GeneralWeight& weight : kGeneralWeights)
    json["weights"][weight.name] = number(config.weights.*weight.member);
  json["weights"]["techniques"] = techniqueWeightsOf(config);
  json["levels"] = toJson(config.levels);
  // Leaving one out would bring the default's back.
  for (const auto& [layout, levels] : loadConfig("default").levelsByLayout)
    json["layouts"][layout.name()] = nullptr;
  for (const auto& [layout, levels] : config.levelsByLayout) {
    json["layouts"][layout.name()]["levels"] = toJson(levels);
  }
  return layOut(json, 0) + "\n";
}

}  // namespace ninefold
