#include "formats/json/json_records.hpp"
#include "formats/orders.hpp"
#include "formats/recipe_keys.hpp"
#include "generator/batch.hpp"
#include "grader/config/config_file.hpp"
#include "js/engine/caller.hpp"
#include "js/engine/functions.hpp"

namespace ninefold {
namespace {

constexpr int kLargestBatch = 1'000'000;

Recipe recipeOf(const Options& options) {
  const auto gridAt = [&](const std::string& key) {
    const auto grid = options.node.find(key);
    return grid ? std::optional(Input::ofText(key, grid->text())) : std::nullopt;
  };
  Recipe recipe;
  addOrders({gridAt("pattern"), gridAt("keep"), gridAt("solution"), gridAt("from")},
            options.reading, recipe);
  updateConditions(options.node, recipe);
  if (const auto graded = options.node.find("graded")) {
    recipe.graded = graded->boolean();
    if (!recipe.graded && (recipe.part || !difficultyOptions(recipe).empty()))
      graded->refuse("puzzles that are not graded can have no condition on their difficulty");
  }
  return recipe;
}

BatchRequest requestOf(const JsonNode& node) {
  BatchRequest request;
  if (const auto count = node.find("count"))
    request.count = static_cast<std::uint64_t>(count->integer(0, kLargestBatch));
  const auto seed = node.find("seed");
  request.seed =
      seed ? static_cast<std::uint64_t>(seed->wideInteger(0, kSeedLimit - 1)) : freshSeed();
  if (const auto limit = node.find("time_limit")) {
    if (limit->number() <= 0) limit->refuse("expected a number of seconds above 0");
    request.timeLimit = Seconds(limit->number());
  }
  return request;
}

}  // namespace

void generateForCaller(std::string_view /*input*/, const Options& options) {
  const Recipe recipe = recipeOf(options);
  const BatchRequest request = requestOf(options.node);
  const Config config =
      configThatAllows(options.rater->config(), [&](const Config& tried) { Maker(recipe, tried); });
  if (config.standsInForDefault) send(Channel::kWarning, standInWarning());
  const auto prepare = [&](Made made, std::uint64_t index) -> Offer {
    const Origin origin{request.seed, index, kGeneratorVersion, recipe.symmetry()};
    return [json = jsonOf(recordOf(std::move(made), origin))] {
      send(Channel::kResult, json);
      return true;
    };
  };
  const BatchOutcome outcome = makeBatch(recipe, config, request, {prepare});
  if (outcome.made < request.count) throw Error(outcome.shortfall(request.count));
}

}  // namespace ninefold
