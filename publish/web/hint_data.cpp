#include "publish/web/hint_data.hpp"

#include <algorithm>
#include <map>

#include <nlohmann/json.hpp>

#include "formats/html/board_data.hpp"
#include "formats/words/wording.hpp"

namespace ninefold::web {
namespace {

bool isFoundByPage(const Step& step) {
  return kSingles.contains(step.technique) || nameOf(step.technique) == "cage_last_cell";
}

// What must be so of each cell for the step's words to be true: the candidates that it shows are
// there, those that it takes for gone are not, and the cells that it adds up are as full as now.
Json needsOf(const Step& step, const PencilGrid& grid, const PencilGrid& clues) {
  constexpr std::uint32_t kEmpty = 1;  // as in hints.js
  struct Need {
    std::uint32_t present = 0;
    std::uint32_t absent = 0;
  };
  std::map<Cell, Need> needs;
  for (const auto* shown : {&step.pattern, &step.accents}) {
    for (const auto [cell, digit] : *shown)
      needs[cell].present |= kEmpty | maskOf(grid.candidates(cell) & DigitSet{digit});
  }
  for (const Cell cell : step.summedCells) {
    if (grid.digitAt(cell) == kBlank) needs[cell].present |= kEmpty;
    if (grid.digitAt(cell) != clues.digitAt(cell)) needs[cell].absent |= kEmpty;
  }
  for (const auto [cell, digit] : step.premises) {
    if (clues.candidates(cell).contains(digit)) needs[cell].absent |= maskOf({digit});
  }
  Json list = Json::array();
  for (const auto& [cell, need] : needs) list.push_back({cell, need.present, need.absent});
  return list;
}

}  // namespace

Json hintData(const Puzzle& puzzle, const Grid& solution, const Ladder& ladder,
              const print::Look& look) {
  const Layout& layout = *puzzle.layout;
  const Wording wording(look.language.phrasebook(), layout, look.symbols);
  const PencilGrid clues(puzzle);
  Json data{{"steps", Json::array()}, {"runs", Json::array()}};
  for (Puzzle position = puzzle; position.clues != solution;) {
    const Hint hint = hintFor(puzzle, solution, position.clues, ladder);
    PencilGrid grid(position);
    std::vector<std::size_t> run;
    for (const Step& step : hint.steps) {
      if (isFoundByPage(step)) continue;
      Json one{{"text", wording.reasonOf(step)},
               {"house", houseToLookAt(step, layout)},
               {"cells", areaOf(step, layout)},
               {"removed", candidatesData(step.eliminations)},
               {"needs", needsOf(step, grid, clues)}};
      if (!step.placements.empty()) one["placed"] = candidatesData(step.placements).front();
      run.push_back(placeIn(data["steps"], one));
      grid.apply(step);
    }
    const auto [cell, digit] = hint.steps.back().placements.front();
    if (!run.empty()) data["runs"].push_back({{"cell", cell}, {"steps", run}});
    position.clues[cell] = digit;
  }
  return data;
}

}  // namespace ninefold::web
