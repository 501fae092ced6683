#include <fmt/format.h>

#include "formats/orders.hpp"
#include "generator/batch.hpp"
#include "grader/config/config_file.hpp"
#include "internals.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

template <class Number>
std::optional<Range<Number>> rangeOf(std::string_view name, const std::string& text) {
  const auto range = parseRange<Number>(text);
  if (!range && !text.empty())
    throw Error(fmt::format("{} takes a number or a range from low to high, such as 24-28, not {}",
                            name, inQuotes(text)));
  return text.empty() ? std::nullopt : range;
}

TechniqueSet techniquesNamed(const std::vector<std::string>& names) {
  TechniqueSet techniques;
  for (const std::string& name : names) techniques.insert(techniqueNamed(name));
  return techniques;
}

Recipe recipeOf(const Order& order, const std::string& from) {
  Recipe recipe{.clues = rangeOf<int>("clues", order.clues),
                .minimal = order.minimal,
                .graded = order.graded,
                .allowGuessing = order.allowGuessing,
                .levels = order.levels,
                .score = rangeOf<double>("score", order.score),
                .required = techniquesNamed(order.require),
                .forbidden = techniquesNamed(order.forbid)};
  if (!order.part.empty())
    recipe.part = choiceNamed<LevelPart>("part", order.part, kLevelPartNames);
  if (!order.graded && (recipe.part || !difficultyOptions(recipe).empty()))
    throw Error("puzzles that are not graded can have no condition on their difficulty");

  const auto inputOf = [](const std::string& grid) {
    return grid.empty() ? std::nullopt : std::optional(Input::ofText("text", grid));
  };
  ReadOptions reading;
  if (!order.layout.empty()) reading.layout = LayoutChoice::of(order.layout);
  addOrders({inputOf(order.pattern), inputOf(order.keep), inputOf(order.solution), inputOf(from)},
            reading, recipe);
  if (!order.symmetry.empty())
    recipe.askedSymmetry = choiceNamed<Symmetry>("symmetry", order.symmetry, kSymmetryNames);
  return recipe;
}

// Shows each puzzle to `take`, in order.
void make(const Order& order, const std::string& from, const Configuration& configuration,
          const Workers& workers, const std::function<void(const Made&)>& take) {
  BatchRequest request{.count = order.count,
                       .seed = order.seed ? *order.seed : freshSeed(),
                       .threads = threadsOf(workers),
                       .shouldStop = workers.shouldStop};
  if (order.timeLimitSeconds) request.timeLimit = Seconds(std::max(0.0, *order.timeLimitSeconds));
  const auto prepare = [&](Made made, std::uint64_t /*index*/) -> Offer {
    return [&, made = std::move(made)] {
      take(made);
      return true;
    };
  };
  const Recipe recipe = recipeOf(order, from);
  const Config config = configThatAllows(Internals::of(configuration).config(),
                                         [&](const Config& tried) { Maker(recipe, tried); });
  const BatchOutcome outcome = makeBatch(recipe, config, request, {prepare});
  if (outcome.made == order.count) return;
  if (outcome.ranOut) throw Error(outcome.shortfall(order.count));
  throw Stopped(outcome.shortfall(order.count));
}

}  // namespace

Sudoku generate(const Request& request, const Configuration& configuration) {
  Order order{.layout = request.layout,
              // The usual one may not suit the shape.
              .symmetry = request.symmetry == Request().symmetry ? "" : request.symmetry,
              .seed = request.seed,
              .timeLimitSeconds = request.timeLimitSeconds};
  if (!request.level.empty()) order.levels = {request.level};
  return generateBatch(order, configuration, {.threads = 1}).front();
}

std::vector<Sudoku> generateBatch(const Order& order, const Configuration& configuration,
                                  const Workers& workers) {
  std::vector<Sudoku> puzzles;
  make(order, "", configuration, workers,
       [&](const Made& made) { puzzles.push_back(Internals::sudokuOf(made.puzzle)); });
  return puzzles;
}

Adjustment adjust(const Sudoku& puzzle, const Order& order, const Configuration& configuration,
                  const Workers& workers) {
  Order one = order;
  one.count = 1;
  Adjustment adjustment{puzzle, {}};
  make(one, puzzle.json(), configuration, workers, [&](const Made& made) {
    adjustment.puzzle = Internals::sudokuOf(made.puzzle);
    for (const Repair& change : made.changes.value())
      adjustment.changes.push_back(remedyOf(change, *made.puzzle.layout));
  });
  return adjustment;
}

}  // namespace ninefold
