#include "publish/worksheet/class_set.hpp"

#include <algorithm>
#include <map>

#include "grader/explain/explanation.hpp"
#include "publish/archive/import.hpp"

namespace ninefold {
namespace {

// Of so many more puzzles than are needed, those are kept in which the technique comes first.
std::size_t spareFor(std::size_t needed) { return std::clamp<std::size_t>(3 * needed, 20, 200); }

Recipe recipeFor(Recipe recipe, std::optional<Technique> taught) {
  // A 4x4 has too few symmetric puzzles for a class.
  if (recipe.layout.base->size() == kSmallestSize) recipe.askedSymmetry = Symmetry::kNone;
  if (taught) recipe.required = {*taught};
  // Without starter digits, a killer needs more than its simplest techniques.
  if (taught && recipe.layout.kind().hasSums())
    recipe.clues = {0, recipe.layout.base->cellCount() / 2};
  recipe.maxTechnique = taught;
  return recipe;
}

// The place of the step, which is past the end if the path does without it.
WorkedExample exampleIn(const Puzzle& puzzle, Technique technique, const Rater& rater) {
  Explanation path{explain(puzzle, rater.forLayout(*puzzle.layout).ladder())};
  const auto step = static_cast<std::size_t>(
      std::ranges::find(path.steps, technique, &Step::technique) - path.steps.begin());
  return {puzzle, std::move(path), step};
}

std::vector<Record> puzzlesFor(const Recipe& recipe, std::size_t needed, const Rater& rater,
                               BatchRequest request) {
  request.count = needed + (recipe.maxTechnique ? spareFor(needed) : 0);
  std::multimap<std::size_t, Record> byStep;
  const auto prepare = [&](Made made, std::uint64_t index) -> Offer {
    const Record record =
        recordOf(std::move(made), {request.seed, index, kGeneratorVersion, recipe.symmetry()});
    std::optional<std::size_t> step = 0;
    if (recipe.maxTechnique) {
      const WorkedExample example = exampleIn(*record.puzzle, *recipe.maxTechnique, rater);
      step = example.step < example.path.steps.size() ? std::optional(example.step) : std::nullopt;
    }
    return [&, record, step] {
      if (step) byStep.emplace(*step, record);
      return true;
    };
  };
  const BatchOutcome outcome = makeBatch(recipe, rater.config(), request, {prepare});
  if (byStep.size() < needed)
    throw Error(
        fmt::format("too few different puzzles of {} were found: {}", recipe.layout.name(),
                    outcome.advice.empty() ? "few of them need the technique" : outcome.advice));
  std::vector<Record> records;
  for (auto& [step, record] : byStep) records.push_back(std::move(record));
  records.resize(needed);
  return records;
}

}  // namespace

ClassSet makeClassSet(const ClassOrder& order, const Config& config, const BatchRequest& request) {
  const Rater rater(config);
  const auto sheets = static_cast<std::size_t>(order.sheets);
  ClassSet set{std::vector<std::vector<Record>>(sheets)};
  // A layout that is on a sheet twice has one batch, so that it repeats nothing.
  std::map<std::string, std::vector<Record>> unused;
  for (const Recipe& recipe : order.recipes) {
    const std::string name = recipe.layout.name();
    const bool givesExample = order.taught && !set.example;
    const auto times = static_cast<std::size_t>(std::ranges::count(
        order.recipes, name, [](const Recipe& one) { return one.layout.name(); }));
    std::vector<Record>& records = unused[name];
    if (records.empty())
      records = puzzlesFor(recipeFor(recipe, order.taught), times * sheets + (givesExample ? 1 : 0),
                           rater, request);
    if (givesExample) {
      set.example = exampleIn(*records.front().puzzle, *order.taught, rater);
      records.erase(records.begin());
    }
    for (std::size_t sheet = 0; sheet < sheets; ++sheet) {
      stamp(set.sheets[sheet].emplace_back(std::move(records.back())),
            {.number = static_cast<std::int64_t>(sheet) + 1});
      records.pop_back();
    }
  }
  return set;
}

}  // namespace ninefold
