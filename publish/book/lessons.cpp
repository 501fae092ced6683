#include "publish/book/lessons.hpp"

#include <set>

#include <fmt/ranges.h>

#include "common/sums.hpp"
#include "grader/config/config_file.hpp"
#include "grader/explain/explanation.hpp"
#include "publish/print/explanation_pages.hpp"

namespace ninefold {
namespace {

constexpr int kSizeOfExamples = 6;
constexpr std::size_t kStepsShown = 3;
constexpr int kLargestCageListed = 4;

// A smaller grid with the same rules, if there is one.
LayoutChoice layoutOfExample(const Layout& layout) {
  LayoutKind kind = layout.kind();
  if (kind.has(LayoutKind::Feature::kCustom)) return {layout.with({}, {}), false, kind.rules};
  // Several rules that hold everywhere may leave a small grid no solution.
  const bool isTight = !rulesWithoutMarks(kind.rules).empty() &&
                       (rulesWithoutMarks(kind.rules).size() > 1 || kind.features.any());
  if (!isTight) kind.size = std::min(kind.size, kSizeOfExamples);
  return LayoutChoice::of(layout.hasSeveralGrids() || !kind.fault().empty() ? layout.name()
                                                                            : kind.name());
}

// Those that need no pencil marks. A rule with no marks may not be needed at first, so the steps
// before it is are taken as given.
std::vector<Step> openingOf(Puzzle& puzzle, const Ladder& ladder) {
  std::vector<Step> steps = explain(puzzle, ladder);
  steps.erase(std::ranges::find_if(steps,
                                   [](const Step& step) {
                                     return step.placements.empty() &&
                                            !isPlainUseOfRule(step.technique);
                                   }),
              steps.end());
  const auto first =
      std::ranges::find_if(steps, [](const Step& step) { return !step.summedCells.empty(); });
  if (puzzle.layout->kind().relatesCells() && first != steps.end()) {
    for (const Step& given : std::span(steps.begin(), first))
      puzzle.clues[given.placements.front().cell] = given.placements.front().digit;
    steps.erase(steps.begin(), first);
  }
  steps.resize(std::min(steps.size(), kStepsShown));
  return steps;
}

// The best opening is a whole one, shows what is special about its kind, and is varied.
int worthOf(const std::vector<Step>& opening, const Layout& layout) {
  const Constraints marks = layout.constraintsAt(Site::kCell);
  const auto isSpecial = [&](const Step& step) {
    return !step.summedCells.empty() ||
           std::ranges::count(marks, std::vector{step.placements.front().cell},
                              &Constraint::cells) > 0 ||
           std::ranges::any_of(step.houses, [&](House house) {
             return layout.shapeOf(house).kind > HouseKind::kBox;
           });
  };
  TechniqueSet techniques;
  for (const Step& step : opening) techniques.insert(step.technique);
  return static_cast<int>(
             10 * std::ssize(opening) +
             3 * std::min<std::ptrdiff_t>(2, std::ranges::count_if(opening, isSpecial))) +
         techniques.size();
}

void addSums(print::Flow& flow, const Layout& layout, const print::Look& look) {
  const print::Language& language = look.language;
  const int size = layout.size();
  const Technique rule = techniqueNamed("rule_of_45");
  flow.addSubheading(titleOf(rule, language.phrasebook()));
  flow.addParagraph(print::descriptionFor(rule, layout, look));
  flow.addSubheading(language.say("sums"), 20 * flow.bodySize());
  flow.addParagraph(language.say("sums_key"));
  for (int cells = 2; cells <= std::min(kLargestCageListed, size - 1); ++cells) {
    std::vector<print::ListEntry> entries;
    for (int total = 1; total <= cells * size; ++total) {
      std::vector<std::string> ways;
      for (const DigitSet digits : combinationsOf(cells, total)) {
        std::string way;
        for (const Digit digit : digits) way += symbolOf(digit);
        if (way.back() <= symbolOf(static_cast<Digit>(size))) ways.push_back(way);
      }
      std::ranges::sort(ways);
      if (!ways.empty())
        entries.push_back({std::to_string(total), fmt::format("{}", fmt::join(ways, " "))});
    }
    flow.addList(entries, language.say("cells", {{"count", std::int64_t{cells}}}));
  }
}

// A sum or a letter in a cell's corner must stay readable.
print::Points leastPitchFor(const Layout& layout, const print::Look& look) {
  const bool hasLabels = layout.hasSums() || layout.has(HouseKind::kColour);
  const print::Points usual =
      layout.hasSeveralGrids() ? 10 : (layout.size() > kSizeOfExamples && !hasLabels ? 15 : 19);
  return std::max(usual, look.leastType() / (hasLabels ? 0.395 : 0.66));
}

}  // namespace

Lessons::Lessons(std::span<const print::Item> items) {
  const Rater rater(loadConfig("default"));
  std::set<std::string> kinds;
  std::set<std::string> shown;
  for (const print::Item& item : items) {
    if (!kinds.insert(item.puzzle.layout->name()).second) continue;
    Lesson& lesson = lessons_.emplace_back(Lesson{item.puzzle.layout, {}});
    const Recipe recipe{.layout = layoutOfExample(*lesson.layout), .levels = {"beginner"}};
    if (!shown.insert(recipe.layout.name()).second) continue;
    // Effort is counted and not timed, so that a book is the same each time. A kind that cannot be
    // made with so little has only its rule.
    std::optional<Maker> maker;
    try {
      maker.emplace(recipe, rater.config());
    } catch (const Error&) {
      continue;  // a setter's own mixture of rules may be one that cannot be generated
    }
    int effort = 20'000;
    int best = 0;
    for (std::uint64_t seed = 0; seed < (lesson.layout->hasSeveralGrids() ? 1U : 30U); ++seed) {
      Misses misses;
      std::optional<Made> made = maker->make(Random(seed), [&] { return --effort < 0; }, misses);
      if (!made) break;
      std::vector<Step> opening =
          openingOf(made->puzzle, rater.forLayout(*made->puzzle.layout).ladder());
      if (const int worth = worthOf(opening, *made->puzzle.layout); worth > best)
        std::tie(best, lesson.example, lesson.opening.steps) =
            std::tuple(worth, std::move(made), std::move(opening));
    }
  }
}

const Layout* Lessons::largestLayoutWithSums() const {
  const Layout* largest = nullptr;
  for (const Lesson& lesson : lessons_) {
    if (lesson.layout->hasSums() && (largest == nullptr || lesson.layout->size() > largest->size()))
      largest = lesson.layout.get();
  }
  return largest;
}

std::vector<print::Page> Lessons::pages(const print::PageLayout& layout, int number) const {
  const print::Look& look = layout.look();
  const print::Language& language = look.language;
  print::Flow flow(layout, language.say("how_to_play"), number);
  flow.addParagraph(language.say("introduction"));
  const Layout* largestWithSums = largestLayoutWithSums();
  bool hasAdvised = false;
  std::string key = " " + print::keyToFigures(look);
  for (const auto& [shape, example, opening] : lessons_) {
    const print::Points pitch = example ? leastPitchFor(*example->puzzle.layout, look) : 0;
    // The first lesson stays with the heading.
    const bool isFirst = shape == lessons_.front().layout;
    if (lessons_.size() > 1 || !shape->isClassic())
      flow.addSubheading(look.nameOf(shape->kind()),
                         example && !isFirst ? flow.sideOfFigures(*example->puzzle.layout, pitch) +
                                                   8 * flow.bodySize()
                                             : 0);
    flow.addParagraph(look.ruleOf(*shape));
    if (example) {
      const Puzzle& puzzle = example->puzzle;
      flow.addParagraph(language.say("example", {{"digits", look.digitsOf(*puzzle.layout)}}) +
                        std::exchange(key, ""));
      std::vector<print::Figure> figures =
          print::figuresOf(puzzle, opening, shape->hasSeveralGrids() ? kStepsShown : 1, look);
      figures.push_back({{puzzle, PencilGrid({example->solution, {}, puzzle.layout})},
                         {language.say("example_end")}});
      flow.addFigures(figures, pitch);
    }
    // The advice starts from the clues, and a grid of sums has none.
    if (!shape->hasSums() && !std::exchange(hasAdvised, true))
      flow.addParagraph(language.say("advice"));
    if (shape->hasSums() && largestWithSums != nullptr)
      addSums(flow, *std::exchange(largestWithSums, nullptr), look);
  }
  return std::move(flow).pages();
}

}  // namespace ninefold
