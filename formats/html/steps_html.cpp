#include "formats/html/steps_html.hpp"

#include <nlohmann/json.hpp>

#include "formats/html/board_data.hpp"
#include "formats/html/web_page.hpp"
#include "grader/explain/pencil_grid.hpp"

namespace ninefold {

extern const EmbeddedFiles kExplanationPage;

namespace {

Json stepData(const Step& step, const Layout& layout, const Wording& wording) {
  Json links = Json::array();
  for (const auto& [from, to, isStrong] : step.links) {
    links.push_back(
        {{"from", candidatesData(from)}, {"to", candidatesData(to)}, {"strong", isStrong}});
  }
  return {{"text", wording.textOf(step)},
          {"isSingle", kSingles.contains(step.technique)},
          {"cells", areaOf(step, layout)},
          {"placed", candidatesData(step.placements)},
          {"removed", candidatesData(step.eliminations)},
          {"pattern", candidatesData(step.pattern)},
          {"accent", candidatesData(step.accents)},
          {"links", links}};
}

void addPosition(const Puzzle& puzzle, Json& data) {
  const GridStyle style = boardStyle(*puzzle.layout);
  data["puzzle"] = boardData(puzzle, style);
  data["puzzle"].update(shapeData(*puzzle.layout, style));
  const PencilGrid grid(puzzle);
  for (const Cell cell : puzzle.layout->cells())
    data["marks"].push_back(maskOf(grid.candidates(cell)));
}

}  // namespace

std::string stepsPageOpening(const Phrasebook& language, const std::string& title) {
  const std::string& heading = title.empty() ? language.phrase("page_title") : title;
  Json words{{"heading", heading},
             {"puzzle", language.word("play_puzzle")},
             {"zoom", language.word("play_zoom")}};
  for (const auto& [key, english] : Phrasebook::english().steps()) {
    if (key.starts_with("page_") || key == "cell_legend" || key == "solved" || key == "no_instance")
      words[key] = language.phrase(key);
  }
  return openingOf({language, heading, kExplanationPage}, Json{{"words", words}});
}

// The page is for readers, so it does not name the file that a puzzle came from.
std::string stepsPageRecord(const Record& record) {
  Json data{{"title", valueOf(record.provenance.metadata, "title")}, {"steps", Json::array()}};
  if (record.isFaulty()) data["ending"] = record.fault();
  if (record.analysis.explanation && record.analysis.explanation->stall)
    data["ending"] = record.language().phrase("stalls");
  if (const auto& rating = record.analysis.rating) {
    const bool hasWord = Phrasebook::english().words().contains(rating->level);
    data["rating"] = {{"level", hasWord ? record.language().word(rating->level) : rating->level},
                      {"score", rating->score}};
  }
  if (record.puzzle) addPosition(*record.puzzle, data);
  if (record.puzzle && record.analysis.explanation) {
    data["isPath"] = record.analysis.explanation->isPath;
    for (const Step& step : record.analysis.explanation->steps)
      data["steps"].push_back(stepData(step, *record.puzzle->layout, record.wording()));
  }
  return R"(<script type="application/json" class="puzzle">)" + jsonForScript(data) + "</script>\n";
}

}  // namespace ninefold
