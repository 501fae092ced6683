#include "formats/exchange/fpuzzles_lines.hpp"

#include "formats/constraint_text.hpp"
#include "formats/drawing/line_drawing.hpp"
#include "formats/exchange/exchange.hpp"
#include "formats/exchange/fpuzzles_marks.hpp"
#include "formats/other_rules.hpp"
#include "rules/rays.hpp"
#include "rules/table.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

std::string placeOf(const Ray& ray) {
  return fmt::format("R{}C{}", ray.clue.row + 1, ray.clue.column + 1);
}

std::string directionOf(const Ray& ray) {
  return {ray.move.down > 0 ? 'D' : 'U', ray.move.across > 0 ? 'R' : 'L'};
}

// Whether any item of a kind at this site passes the test.
template <class Test>
bool anyItemAt(Site site, const Json& document, Test test) {
  return std::ranges::any_of(allConstraintKinds(), [&](const ConstraintKind* kind) {
    const auto items = document.find(kind->fPuzzlesKey);
    return kind->site == site && items != document.end() &&
           std::any_of(items->begin(), items->end(), test);
  });
}

// Where a line's own number stands.
Json firstStepOf(const Json& line) {
  return line.is_array() && line.size() > 1 ? Json::array({line[0], line[1]}) : Json();
}

bool hasLine(const Json& document, const Json& line) {
  return anyItemAt(Site::kPath, document, [&](const Json& item) {
    return item.contains("lines") &&
           std::any_of(item["lines"].begin(), item["lines"].end(), [&](const Json& known) {
             return known == line ||
                    (known.is_array() && line.is_array() &&
                     std::equal(known.begin(), known.end(), line.rbegin(), line.rend()));
           });
  });
}

}  // namespace

Constraints linesOfItem(const Json& item, const ConstraintKind& kind, int size) {
  if (!item.contains("lines")) throw Error(withArticle(kind.noun) + " has no \"lines\"");
  const Region circle = kind.glyph == Glyph::kArrow ? cellsNamedIn(item, size) : Region();
  if (circle.size() > 1) throw Error(unsupportedRules("an arrow with a circle of several cells"));
  Constraints lines;
  for (const Json& names : item["lines"]) {
    const Region cells = cellsNamedIn({{"cells", names}}, size);
    if (!circle.empty() && !cells.empty() && cells.front() != circle.front())
      throw Error(unsupportedRules("an arrow that does not start at its circle"));
    // A stray click leaves a line of one cell, which says nothing.
    if (cells.size() > 1) lines.push_back({&kind, cells});
  }
  return lines;
}

std::vector<Cell> cellsOfOutsideItem(const Json& item, const ConstraintKind& kind,
                                     const Layout& houses) {
  for (const Ray& ray : raysOf(kind.scope, houses)) {
    if (lowercase(placeOf(ray)) == lowercase(stringAt(item, "cell")) &&
        (!ray.isDiagonal() || directionOf(ray) == stringAt(item, "direction")))
      return ray.cells;
  }
  throw Error(fmt::format("the {} at {} points at no line of the grid", kind.noun,
                          inQuotes(stringAt(item, "cell"))));
}

bool depictsConstraint(const Json& drawn, const Json& document) {
  if (drawn.contains("lines"))
    return std::all_of(drawn["lines"].begin(), drawn["lines"].end(),
                       [&](const Json& line) { return hasLine(document, line); });
  const auto valueIn = [](const Json& item) {
    return item.contains("value") ? wholeNumberText(item["value"]) : "";
  };
  const std::string text = valueIn(drawn);
  const auto showsClue = [&](const Json& clue) {
    return drawn["cells"] == Json::array({stringAt(clue, "cell")}) &&
           (text == valueIn(clue) || std::ranges::none_of(text, isDigit));
  };
  const auto numbersLine = [&](const Json& item) {
    return !text.empty() && text == valueIn(item) && item.contains("lines") &&
           std::any_of(item["lines"].begin(), item["lines"].end(),
                       [&](const Json& line) { return firstStepOf(line) == drawn["cells"]; });
  };
  return drawn.contains("cells") && (anyItemAt(Site::kOutside, document, showsClue) ||
                                     anyItemAt(Site::kPath, document, numbersLine));
}

Json itemOfLine(const Constraint& line, const Layout& layout, Json& document) {
  const Json names = namesOfCells(line.cells, layout);
  Json item{{"lines", Json::array({names})}};
  if (line.kind->glyph == Glyph::kArrow) item["cells"] = Json::array({names.front()});
  if (line.kind->shows(line.value))
    document["text"].push_back({{"cells", firstStepOf(names)},
                                {"value", std::to_string(line.value)},
                                {"fontC", "#000000"},
                                {"size", 0.4}});
  if (const std::string_view colour = colourOf(line.kind->glyph); !colour.empty())
    document["line"].push_back({{"lines", item["lines"]},
                                {"outlineC", colour},
                                {"width", 0.25},
                                {"isNewConstraint", true}});
  return item;
}

Json itemOfOutsideClue(const Constraint& clue, const Layout& layout, Json& document) {
  const Ray ray = rayOf(clue, layout).value();
  Json item{{"cell", placeOf(ray)}};
  if (ray.isDiagonal())
    item.update({{"cells", namesOfCells(clue.cells, layout)}, {"direction", directionOf(ray)}});
  const Glyph glyph = clue.kind->glyph;
  if (glyph == Glyph::kBoxedNumber || glyph == Glyph::kCircledNumber) {
    document[glyph == Glyph::kBoxedNumber ? "rectangle" : "circle"].push_back(
        {{"cells", Json::array({placeOf(ray)})},
         {"value", std::to_string(clue.value)},
         {"baseC", "#FFFFFF"},
         {"outlineC", "#000000"},
         {"fontC", "#000000"},
         {"width", 0.75},
         {"height", 0.75},
         {"isNewConstraint", true}});
  }
  return item;
}

}  // namespace ninefold
