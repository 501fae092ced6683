#include "publish/web/puzzle_data.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/constraint_text.hpp"
#include "formats/drawing/grid_drawing.hpp"
#include "formats/layout_text.hpp"
#include "formats/record.hpp"
#include "grader/explain/explanation.hpp"
#include "grader/explain/hint.hpp"
#include "support/random.hpp"

namespace ninefold::web {
namespace {

using print::Language;

std::string nudgeFor(House house, const Layout& layout, const Language& language) {
  if (!layout.isLine(house) || layout.hasSeveralGrids()) return language.say("play_look_area");
  const HouseShape& line = layout.shapeOf(house);
  return language.say(line.kind == HouseKind::kRow ? "play_look_row" : "play_look_column",
                      {{"number", std::to_string(line.number)}});
}

// The commonest reasons have phrases, which keep back either the digit or the cell. Empty for
// others.
std::string reasonFor(const Step& step, const std::string& symbol, const Language& language) {
  if (step.technique == Technique::kFullHouse) return language.say("play_last_cell");
  if (step.technique == Technique::kNakedSingle) return language.say("play_only_digit");
  if (kSingles.contains(step.technique))
    return language.say("play_only_place", {{"digit", symbol}});
  return nameOf(step.technique) == "cage_last_cell" ? language.say("play_cage_rest") : "";
}

// A hint for each digit of the path, in its order. The steps that they need are listed once.
void addHints(const Puzzle& puzzle, const Ladder& ladder, const Language& language, Json& data) {
  const Layout& layout = *puzzle.layout;
  const std::vector<Step> path = explain(puzzle, ladder);
  PencilGrid position(puzzle);
  data["hints"] = Json::array();
  data["steps"] = Json::object();
  for (std::size_t at = 0; at < path.size(); ++at) {
    const Step& last = path[at];
    for (const auto [cell, digit] : last.placements) {
      std::vector<std::size_t> run = runToLast(std::span(path).first(at + 1), position);
      const House first = houseToLookAt(path[run.front()], layout);
      const std::string reason =
          reasonFor(last, data["symbols"][indexOf(digit) - 1].get<std::string>(), language);
      if (!reason.empty()) run.pop_back();
      const bool isHidden = last.technique == Technique::kHiddenSingleBox ||
                            last.technique == Technique::kHiddenSingleLine;
      data["hints"].push_back({{"cell", cell},
                               {"nudge", nudgeFor(first, layout, language)},
                               {"nudgeHouse", first},
                               {"steps", run},
                               {"reason", reason},
                               {"reasonHouse", houseToLookAt(last, layout)},
                               {"showsCell", !isHidden}});
      for (const std::size_t needed : run) {
        const Step& step = path[needed];
        Json removed = Json::array();
        for (const Candidate gone : step.eliminations)
          removed.push_back({indexOf(gone.cell), valueOf(gone.digit)});
        data["steps"][std::to_string(needed)] = {
            {"text", Wording(language.phrasebook(), layout).reasonOf(step)},
            {"cells", step.cells()},
            {"removed", removed}};
      }
    }
    position.apply({.placements = last.placements});
  }
}

// The page checks the primitives, and reads out the constraints.
void addConstraints(const Layout& layout, const Language& language, Json& data) {
  for (const char* list : {"allowed", "distinct", "sums", "constraints"})
    data[list] = Json::array();
  for (const AllowedDigits& allowed : layout.primitives().allowed()) {
    Json& one = data["allowed"].emplace_back(Json{{"cell", allowed.cell}});
    for (const Digit digit : allowed.digits) one["digits"].push_back(digit);
  }
  for (const DistinctCells& group : layout.primitives().distinct())
    data["distinct"].push_back(group.cells);
  for (const CellSum& sum : layout.primitives().sums())
    data["sums"].push_back({{"total", sum.total}, {"cells", sum.cells}});
  std::map<const ConstraintKind*, int> counts;
  for (const auto& [kind, cells, value] : layout.constraints()) {
    print::Fillers fillers;
    if (kind->hasValue())
      fillers = {{"number", std::to_string(++counts[kind])},
                 {std::string(kind->valueNoun), std::to_string(value)}};
    const std::string label = language.say(std::string(kind->phrase), fillers);
    data["constraints"].push_back({{"label", label}, {"cells", cells}});
  }
}

// The least that `tune` needs to know the puzzle again.
Json recordToReport(const Puzzle& puzzle) {
  const Layout& layout = *puzzle.layout;
  Json record{
      {"schema", kRecordSchema}, {"layout", layout.name()}, {"puzzle", puzzle.clues.text()}};
  if (!layout.kind().fixesRegions()) record["regions"] = regionsOf(layout);
  if (const Json cages = cagesJson(layout); !cages.empty()) record["cages"] = cages;
  if (const Json others = constraintsJson(layout); !others.empty()) record["constraints"] = others;
  return record;
}

}  // namespace

Json puzzleData(const print::Item& item, const print::Look& look, const Ladder& ladder) {
  const Puzzle puzzle{item.puzzle.clues, {}, item.puzzle.layout};
  const Layout& layout = *puzzle.layout;
  constexpr double kPitch = 60;  // as in board.js
  // Sums keep their full size, to be read on a phone.
  const GridStyle style{.pitch = kPitch,
                        .heavy = 3.5,
                        .thin = 0.8,
                        .digitSize = 36,
                        .hasBoldClues = true,
                        .leavesRoomForMarks = !layout.hasSums(),
                        .symbols = look.symbols};

  std::vector<std::string> caption{item.numberIn(look.language), item.date, item.level};
  std::erase(caption, "");
  Json data{{"id", fmt::format("{:x}", hashOf(puzzle.clues.text() + layoutComment(layout)))},
            {"title", item.title},
            {"caption", caption},
            {"rules", look.rulesOf(layout)},
            {"uncheckedRule", item.uncheckedRule.words},
            {"side", layout.side()},
            {"drawing", svgElementsOf(drawingOf(puzzle, nullptr, style))},
            {"clues", puzzle.clues.digits()},
            {"solution", item.solution.digits()},
            {"record", recordToReport(puzzle)}};
  for (const Digit digit : layout.digits())
    data["symbols"].push_back(symbolFor(digit, layout, style));
  for (const Cell cell : layout.cells())
    data["places"].push_back({layout.rowOf(cell), layout.columnOf(cell)});
  for (const House house : layout.houses()) data["houses"].push_back(layout.shapeOf(house).cells);
  for (const auto& [corner, name] : layout.footprint().grids())
    data["grids"].push_back({corner.row, corner.column});
  int plainHouses = 0;
  for (const House house : layout.houses())
    plainHouses += layout.shapeOf(house).kind <= HouseKind::kBox ? 1 : 0;
  data["plainHouses"] = plainHouses;
  addConstraints(layout, look.language, data);
  addHints(puzzle, ladder, look.language, data);
  return data;
}

}  // namespace ninefold::web
