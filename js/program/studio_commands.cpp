// The commands that only the studio needs.
#include <set>

#include <nlohmann/json.hpp>

#include "cli/options.hpp"
#include "common/proofreading.hpp"
#include "formats/drawing/grid_drawing.hpp"
#include "formats/puzzle_reader.hpp"
#include "formats/words/wording.hpp"
#include "generator/maker.hpp"
#include "grader/config/config_file.hpp"
#include "js/program/draft_commands.hpp"
#include "publish/book/book_plan.hpp"
#include "publish/print/look.hpp"
#include "rules/layout_names.hpp"
#include "rules/table.hpp"
#include "support/embedded.hpp"
#include "support/io/output.hpp"

namespace ninefold {

extern const EmbeddedFiles kBuiltInLanguages;
extern const EmbeddedFiles kBuiltInPlans;

namespace {

Puzzle exampleOf(const LayoutKind& kind) {
  const Recipe recipe{.layout = LayoutChoice::of(kind.name()), .graded = false};
  Misses misses;
  const Maker maker(recipe, loadConfig("default"));
  return maker.make(Random(1, 0), [] { return false; }, misses).value().puzzle;
}

Json choiceOf(std::string_view name, std::string_view title) {
  return {{"name", name}, {"title", title}};
}

// What a layout's name may start with.
Json gridChoices(const print::Look& look) {
  std::vector<LayoutKind> kinds;
  for (const int size : {4, 6, 8, 9, 12, 16}) kinds.push_back({size});
  for (const NamedOverlap& overlap : namedOverlaps()) kinds.push_back(kindOf(overlap.footprint));
  Json grids;
  for (const LayoutKind& kind : kinds) {
    grids.push_back(choiceOf(kind.name(), look.nameOf(kind)));
    grids.back()["picture"] = svgOf(exampleOf(kind), nullptr);
  }
  return grids;
}

// What a setter needs to draw a rule's constraints.
Json toolsOf(const Rules& rules) {
  constexpr std::array kSites{"cell", "cage", "edge", "corner", "path", "outside", "everywhere"};
  Json tools = Json::array();
  for (const Rule* rule : rules) {
    for (const ConstraintKind* kind : rule->kinds)
      tools.push_back({{"kind", kind->name},
                       {"noun", kind->noun},
                       {"site", kSites.at(indexOf(kind->site))},
                       {"valueNoun", kind->valueNoun},
                       {"needsValue", kind->hasValue() && kind->usualValue == nullptr},
                       {"isOrdered", kind->isOrdered},
                       {"mayRevisit", kind->mayRevisit}});
  }
  return tools;
}

// What may follow that, each after a plus sign.
Json ruleChoices(const print::Look& look) {
  using Feature = LayoutKind::Feature;
  std::vector<std::string_view> names;
  for (const Rule* rule : allRules()) names.push_back(rule->name);
  std::ranges::copy(std::span(LayoutKind::kFeatureNames).first(indexOf(Feature::kCustom)),
                    std::back_inserter(names));
  Json rules;
  for (const std::string_view name : names) {
    const LayoutKind kind = parseLayoutName(fmt::format("9x9+{}", name));
    const Puzzle example = exampleOf(kind);
    rules.push_back(choiceOf(name, look.nameOf(kind)));
    rules.back()["picture"] = svgOf(example, nullptr);
    rules.back()["tools"] = toolsOf(kind.rules);
    rules.back()["about"] =
        kind.rules.empty()
            ? look.ruleOf(*example.layout)
            : look.ruleOf(*example.layout).substr(look.rulesOf(*example.layout).front().size() + 1);
  }
  return rules;
}

Json techniqueChoices() {
  Json techniques;
  for (const Technique technique : allTechniques()) {
    techniques.push_back(choiceOf(nameOf(technique), titleOf(technique, Phrasebook::english())));
    techniques.back()["about"] = descriptionOf(technique, Phrasebook::english());
  }
  return techniques;
}

// All that there is to choose from. studio/choices.ts describes its JSON.
cli::ExitStatus writeChoices(const cli::Arguments& arguments) {
  const print::Look look;
  Json printers;
  for (const std::string_view name : kPrinterNames)
    printers.push_back(choiceOf(name, Printer::named(name).title));
  const Json choices{
      {"grids", gridChoices(look)},
      {"rules", ruleChoices(look)},
      {"techniques", techniqueChoices()},
      {"languages", std::vector(kBuiltInLanguages.names.begin(), kBuiltInLanguages.names.end())},
      {"pageSizes", print::namedPageSizes()},
      {"printers", printers},
      {"papers", kPaperNames},
      {"coverDesigns", kCoverDesignNames},
      {"bookSchema", kBookSchema},
      {"dailyPlan", parseJson(kBuiltInPlans.find("daily").value())},
      {"config", parseJson(configText(loadConfig("default")))}};
  writeFile(outputPathOf(arguments), jsonText(choices));
  return cli::ExitStatus::kAllWell;
}

// An SVG image of a puzzle, shaded where its clues clash or its solutions differ.
cli::ExitStatus drawFaults(const cli::Arguments& arguments) {
  const Puzzle puzzle =
      readAllEntries(Input::open(arguments.operands().at(0)), {}).at(0).puzzle.value();
  const Proofreading found = proofread(puzzle, "");
  std::set<Cell> cells(found.ambiguousCells.begin(), found.ambiguousCells.end());
  for (const std::vector<Cell>& clash : found.clashes) cells.insert(clash.begin(), clash.end());
  writeFile(outputPathOf(arguments),
            svgOf(puzzle, nullptr, std::vector(cells.begin(), cells.end())));
  return cli::ExitStatus::kAllWell;
}

}  // namespace

std::vector<cli::Command> cli::studioCommands() {
  return {{"choices", "", "", {kOutputOption}, {}, writeChoices},
          {"draw-faults", "INPUT", "", {kOutputOption}, {}, drawFaults},
          {"open-draft",
           "INPUT",
           "",
           {kOutputOption, kInputLayoutOption, kAlphabetOption},
           {},
           openDraft},
          {"draw-draft", "DRAFT", "", {kOutputOption}, {}, drawDraft},
          {"survey-draft", "DRAFT", "", {kOutputOption, {"title", "TEXT", ""}}, {}, surveyDraft}};
}

}  // namespace ninefold
