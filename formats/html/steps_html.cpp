#include "formats/html/steps_html.hpp"

#include <nlohmann/json.hpp>

#include "formats/drawing/grid_drawing.hpp"
#include "grader/explain/pencil_grid.hpp"
#include "support/embedded.hpp"
#include "support/json.hpp"

namespace ninefold {

extern const EmbeddedFiles kExplanationPages;

namespace {

constexpr std::string_view kRecordsGoHere = "<!-- puzzles -->\n";

constexpr double kCellSide = 60;  // as in the page

std::string_view page() { return kExplanationPages.texts.front(); }

Json toJson(const std::vector<Candidate>& candidates) {
  Json pairs = Json::array();
  for (const auto [cell, digit] : candidates) pairs.push_back({indexOf(cell), valueOf(digit)});
  return pairs;
}

Json toJson(const Step& step, const Wording& wording) {
  Json links = Json::array();
  for (const Link& link : step.links) {
    links.push_back(
        {{"from", toJson(link.from)}, {"to", toJson(link.to)}, {"strong", link.isStrong}});
  }
  return {{"text", wording.textOf(step)},
          {"single", kSingles.contains(step.technique)},
          {"placements", toJson(step.placements)},
          {"eliminations", toJson(step.eliminations)},
          {"pattern", toJson(step.pattern)},
          {"accents", toJson(step.accents)},
          {"houses", step.houses},
          {"links", links}};
}

void addPosition(const Puzzle& puzzle, Json& json) {
  const Layout& layout = *puzzle.layout;
  const PencilGrid grid(puzzle);
  json["size"] = layout.size();
  json["side"] = layout.side();
  for (const House house : layout.houses()) {
    json["houses"].push_back(layout.shapeOf(house).cells);
  }
  // The page clears a placed digit from each of these, and keeps its marks inside any outlines.
  for (const DistinctCells& group : layout.primitives().distinct())
    json["houses"].push_back(group.cells);
  if (!layout.constraintsAt(Site::kCage).empty()) json["inset"] = 11;
  json["grid"] = svgElementsOf(drawingOf(puzzle, nullptr,
                                         {.pitch = kCellSide,
                                          .heavy = 2.5,
                                          .thin = 0.4,
                                          .digitSize = 36,
                                          .hasBoldClues = true,
                                          .leavesRoomForMarks = true}));
  for (const Cell cell : layout.cells()) {
    json["places"].push_back({layout.rowOf(cell), layout.columnOf(cell)});
    json["clues"].push_back(valueOf(grid.digitAt(cell)));
    Json& candidates = json["candidates"].emplace_back(Json::array());
    for (const Digit digit : grid.candidates(cell)) candidates.push_back(valueOf(digit));
  }
}

}  // namespace

std::string_view stepsPageOpening() { return page().substr(0, page().find(kRecordsGoHere)); }

std::string_view stepsPageClosing() {
  return page().substr(page().find(kRecordsGoHere) + kRecordsGoHere.size());
}

std::string stepsPageRecord(const Record& record) {
  Json json{{"name", record.provenance.source ? record.provenance.source->text() : ""},
            {"steps", Json::array()}};
  if (record.isFaulty()) json["fault"] = record.fault();
  if (record.analysis.rating)
    json["rating"] = {{"level", record.analysis.rating->level},
                      {"score", record.analysis.rating->score}};
  if (record.puzzle) addPosition(*record.puzzle, json);
  if (record.analysis.explanation) {
    json["path"] = record.analysis.explanation->isPath;
    for (const Step& step : record.analysis.explanation->steps)
      json["steps"].push_back(toJson(step, record.wording()));
  }
  return R"(<script type="application/json" class="puzzle">)" + jsonForScript(json) + "</script>\n";
}

}  // namespace ninefold
