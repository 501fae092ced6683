#include "js/program/draft_commands.hpp"

#include "common/layouts/regions.hpp"
#include "common/layouts/shapes.hpp"
#include "formats/constraint_text.hpp"
#include "formats/drawing/grid_drawing.hpp"
#include "formats/exchange/exchange.hpp"
#include "formats/format.hpp"
#include "formats/json/json_records.hpp"
#include "formats/puzzle_reader.hpp"
#include "grader/config/config_file.hpp"
#include "rules/constraints.hpp"
#include "rules/rays.hpp"
#include "rules/table.hpp"
#include "support/io/output.hpp"

namespace ninefold {
namespace {

using Frames = std::vector<int>;  // for each cell, its jigsaw region

Frames framesOf(const Layout& layout) {
  Frames frames;
  for (const Cell cell : layout.cells())
    frames.push_back(layout.shapeOf(layout.frameOf(cell).value()).number - 1);
  return frames;
}

// Unlike a record, a draft may have no mark of a rule yet, and regions of the wrong sizes.
class SetterDraft {
 public:
  explicit SetterDraft(const cli::Arguments& arguments)
      : json_(JsonNode::read(Input::open(arguments.operands().at(0))).json()) {
    const std::string name = json_.at("layout");
    choice_ = json_.contains("houses")
                  ? LayoutChoice{readJsonPuzzle(jsonText(json_["houses"]), 1).puzzle.value().layout}
                  : LayoutChoice::of(name);
    if (!choice_.drawsJigsaws) return;
    const auto [height, width] = squarestBoxOf(base().size());
    for (const Cell cell : base().cells())
      boxes_.push_back(base().rowOf(cell) / height * height + base().columnOf(cell) / width);
  }

  const Layout& base() const { return *choice_.base; }
  Frames frames() const { return json_.value("frames", boxes_); }

  // Throws Error.
  Puzzle puzzle() const {
    std::string clues = json_.at("puzzle");
    clues.resize(static_cast<std::size_t>(base().cellCount()), '.');
    return {Grid::fromText(clues), {}, marked(frames())};
  }

  // As much as is sound.
  SharedLayout toDraw() const {
    for (const Frames& regions : {frames(), Frames()}) {
      try {
        return marked(regions);
      } catch (const Error&) {
        continue;
      }
    }
    return choice_.base;
  }

 private:
  SharedLayout marked(const Frames& frames) const {
    if (frames.empty()) return withConstraints(choice_.base, constraintsIn(json_));
    Regions regions = regionsByLabel(frames);
    for (const Region& region : regions) {
      if (std::ssize(region) != base().size() || !isConnected(region, base().size()))
        throw Error(fmt::format(
            "each region needs {} cells in one piece, and the one at {} has {}", base().size(),
            base().nameOf(region.front()),
            std::ssize(region) == base().size() ? "a gap" : std::to_string(region.size())));
    }
    append(regions, regionsOf(base()));
    return withConstraints(layoutWithRegions(base().size(), regions), constraintsIn(json_));
  }

  Json json_;
  LayoutChoice choice_;
  Frames boxes_;
};

Json raysJson(const Layout& layout) {
  Json rays = Json::object();
  for (const ConstraintKind* kind : allConstraintKinds()) {
    if (kind->site != Site::kOutside) continue;
    for (const auto& [clue, move, cells] : raysOf(kind->scope, layout))
      rays[kind->name].push_back({{"clue", {clue.row, clue.column}},
                                  {"move", {move.down, move.across}},
                                  {"cells", cells}});
  }
  return rays;
}

std::string hardestStepOf(const Record& record, const Rater& rater) {
  for (const Step& step :
       explain(*record.puzzle, rater.forLayout(*record.puzzle->layout).ladder())) {
    if (step.technique == record.analysis.rating->hardest) return record.wording().textOf(step);
  }
  return "";
}

cli::ExitStatus answer(const cli::Arguments& arguments, const Json& json) {
  writeFile(outputPathOf(arguments), jsonText(json));
  return cli::ExitStatus::kAllWell;
}

}  // namespace

cli::ExitStatus openDraft(const cli::Arguments& arguments) {
  const Entries entries =
      readAllEntries(Input::open(arguments.operands().at(0)), readOptionsOf(arguments));
  if (!entries.at(0).puzzle) throw Error(entries.front().error);
  if (entries.size() > 1) throw Error("this holds more than one puzzle");
  const Puzzle& puzzle = entries.front().puzzle.value();
  const Layout& layout = *puzzle.layout;
  Json draft{
      {"layout", layout.name()}, {"puzzle", puzzle.clues.text()}, {"constraints", Json::array()}};
  for (const auto& [kind, cells, value] : layout.constraints()) {
    draft["constraints"].push_back({{"kind", kind->name}, {"cells", cells}});
    if (kind->shows(value)) draft["constraints"].back()["value"] = std::to_string(value);
  }
  if (layout.kind().has(LayoutKind::Feature::kCustom)) {
    draft["houses"] = parseJson(jsonOf(
        unsolvedRecord({.puzzle = Puzzle{puzzle.clues, {}, withConstraints(puzzle.layout, {})}})));
  } else if (layout.has(HouseKind::kJigsaw)) {
    draft["frames"] = framesOf(layout);
  }
  return answer(arguments, {{"draft", draft}, {"title", valueOf(entries.front().fields, "title")}});
}

cli::ExitStatus drawDraft(const cli::Arguments& arguments) {
  const SetterDraft draft(arguments);
  const SharedLayout layout = draft.toDraw();
  Json places;
  for (const Cell cell : layout->cells())
    places.push_back({layout->rowOf(cell), layout->columnOf(cell)});
  const Drawing drawing = drawingOf({Grid(layout->cellCount()), {}, layout}, nullptr,
                                    {.pitch = 40, .heavy = 3, .thin = 0.7});
  return answer(arguments, {{"size", layout->size()},
                            {"places", places},
                            {"frames", draft.frames()},
                            {"rays", raysJson(*layout)},
                            {"drawing", svgElementsOf(drawing)}});
}

cli::ExitStatus surveyDraft(const cli::Arguments& arguments) {
  const Puzzle puzzle = SetterDraft(arguments).puzzle();
  const Rater rater(loadConfig("default"));
  Record record = countedRecord({.puzzle = puzzle}, kSolutionsCounted);
  if (!record.puzzle) throw Error(record.error);
  record.analysis.proofreading = proofread(puzzle, "", false);
  Json survey{{"levels", Json::array()}};
  for (const Level& level : rater.config().levelsFor(puzzle.layout->kind()))
    survey["levels"].push_back(level.name);
  if (!record.isFaulty()) {
    record.analysis.rating = rater.rate(puzzle);
    survey["hardestStep"] = hardestStepOf(record, rater);
  }
  survey["checked"] = parseJson(jsonOf(record));
  survey["record"] = parseJson(jsonOf(unsolvedRecord({.puzzle = puzzle})));
  if (whyLeftOut(record, {.format = &formatNamed("sudokupad")}).empty())
    survey["link"] =
        trimmed(sudokupadLink(puzzle, {{"title", arguments.text("title").value_or("")}}));
  return answer(arguments, survey);
}

}  // namespace ninefold
