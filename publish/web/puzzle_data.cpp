#include "publish/web/puzzle_data.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/constraint_text.hpp"
#include "formats/html/board_data.hpp"
#include "formats/layout_text.hpp"
#include "formats/record.hpp"
#include "formats/words/wording.hpp"
#include "publish/web/hint_data.hpp"
#include "support/random.hpp"

namespace ninefold::web {
namespace {

// What a screen reader says of each constraint.
Json constraintLabels(const Layout& layout, const print::Language& language) {
  Json labels = Json::array();
  std::map<const ConstraintKind*, int> counts;
  const Wording wording(language.phrasebook(), layout);
  for (const Constraint& constraint : layout.constraints()) {
    const auto& [kind, cells, value] = constraint;
    if (kind->phrase.empty()) {
      if (!cells.empty())
        labels.push_back({{"label", wording.nameOf(constraint)}, {"cells", cells}});
      continue;
    }
    print::Fillers fillers;
    if (kind->hasValue())
      fillers = {{"number", std::to_string(++counts[kind])},
                 {std::string(kind->valueNoun), std::to_string(value)}};
    labels.push_back(
        {{"label", language.say(std::string(kind->phrase), fillers)}, {"cells", cells}});
  }
  return labels;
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

Json playShapeData(const Layout& layout, const print::Look& look) {
  int plainHouses = 0;
  for (const House house : layout.houses())
    plainHouses += layout.shapeOf(house).kind <= HouseKind::kBox ? 1 : 0;
  Json data = shapeData(layout, boardStyle(layout, look.symbols));
  data["plainHouses"] = plainHouses;
  data["rules"] = look.rulesOf(layout);
  data["grids"] = gridsJson(layout);
  return data;
}

Json puzzleData(const print::Item& item, const print::Look& look, const Ladder& ladder) {
  const Puzzle puzzle{item.puzzle.clues, {}, item.puzzle.layout};
  const Layout& layout = *puzzle.layout;
  std::vector<std::string> caption{item.numberIn(look.language), item.date, item.level};
  std::erase(caption, "");
  Json data{{"id", fmt::format("{:x}", hashOf(puzzle.clues.text() + layoutComment(layout)))},
            {"title", item.title},
            {"caption", caption},
            {"uncheckedRule", item.uncheckedRule.words},
            {"solution", item.solution.digits()},
            {"constraints", constraintLabels(layout, look.language)},
            {"record", recordToReport(puzzle)}};
  data.update(boardData(puzzle, boardStyle(layout, look.symbols)));
  data.update(hintData(puzzle, item.solution, ladder, look));
  return data;
}

}  // namespace ninefold::web
