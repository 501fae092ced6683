#include "formats/exchange/fpuzzles_marks.hpp"

#include <nlohmann/json.hpp>

#include "formats/constraint_text.hpp"
#include "formats/exchange/exchange.hpp"
#include "formats/exchange/fpuzzles_lines.hpp"
#include "formats/other_rules.hpp"
#include "rules/neighbours.hpp"
#include "rules/table.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

// f-puzzles has no sign, so setters draw one as text between two cells. These are for when the left
// or upper cell is the greater, and then for when it is not.
constexpr std::array<std::string_view, 4> kDrawnSigns{">", "∨", "<", "∧"};

const ConstraintKind& greaterKind() { return constraintKindNamed("greater"); }

std::string_view drawnSignOf(std::span<const Cell> greaterFirst, int size) {
  const int step = static_cast<int>(greaterFirst.back()) - static_cast<int>(greaterFirst.front());
  return kDrawnSigns.at((step > 0 ? 0U : 2U) + (std::abs(step) == size ? 1U : 0U));
}

// Nothing unless the text is a sign that is drawn upright between two cells.
std::optional<Constraint> signDrawnBy(const Json& text, int size) {
  if (text.contains("angle") && !isUnset(text["angle"]) && text["angle"] != 0) return std::nullopt;
  if (std::ranges::count(kDrawnSigns, stringAt(text, "value")) == 0) return std::nullopt;
  Region cells = cellsNamedIn(text, size);
  for (int turns = 0; turns < 2 && cells.size() == 2; ++turns, std::ranges::reverse(cells)) {
    if (drawnSignOf(cells, size) == stringAt(text, "value"))
      return Constraint{&greaterKind(), cells};
  }
  return std::nullopt;
}

// Such a cell is greater, or less, than each neighbour that is not of its own kind.
void addExtremes(const Json& marks, bool areGreater, const Layout& houses,
                 Constraints& constraints) {
  AnyCells extremes;
  for (const Json& mark : marks) extremes |= AnyCells(cellsNamedIn(mark, houses.size()));
  for (auto [one, other] : cellsApart(houses, kMovesToNeighbours)) {
    if (extremes.contains(one) == extremes.contains(other)) continue;
    if (extremes.contains(one) != areGreater) std::swap(one, other);
    constraints.push_back({&greaterKind(), {one, other}});
  }
}

int valueOfMark(const Json& mark, const ConstraintKind& kind) {
  if (!kind.hasValue()) return 0;
  if (kind.site == Site::kCorner)
    return valueOfText(mark.contains("values") ? digitsText(mark["values"]) : "", kind);
  const std::string text(trimmed(
      mark.contains("value") && !mark["value"].is_null() ? wholeNumberText(mark["value"]) : ""));
  if (kind.usualValue == nullptr && !parseNumber<int>(text))
    throw Error(
        unsupportedRules(fmt::format("{} with no {}", withArticle(kind.noun), kind.valueNoun)));
  return valueOfText(text, kind);
}

// Where kinds share a key, an item is a word, or has one as its value.
const ConstraintKind& kindOfItem(const std::string& key, const Json& item) {
  const std::string word = item.is_string() ? item.get<std::string>() : stringAt(item, "value");
  for (const ConstraintKind* kind : allConstraintKinds()) {
    if (kind->fPuzzlesKey == key &&
        (kind->fPuzzlesWord.empty() || lowercase(kind->fPuzzlesWord) == lowercase(word)))
      return *kind;
  }
  throw Error(unsupportedRules(fmt::format("{} with {}", inQuotes(key), inQuotes(word))));
}

void addItem(const Json& item, const ConstraintKind& kind, const Layout& houses,
             Constraints& constraints) {
  // A cage that is not drawn may hold a message.
  if (kind.site == Site::kCage && stringAt(item, "value").find(':') != std::string::npos) return;
  const Constraints found =
      kind.site == Site::kPath
          ? linesOfItem(item, kind, houses.size())
          : Constraints{{&kind, kind.site == Site::kOutside ? cellsOfOutsideItem(item, kind, houses)
                                                            : cellsNamedIn(item, houses.size())}};
  for (const Constraint& one : found)
    constraints.push_back({&kind, one.cells, valueOfMark(item, kind)});
}

bool isKeyOfDrawings(const std::string& key) {
  return key == "text" || key == "line" || key == "circle" || key == "rectangle";
}

bool isKeyOfKind(const std::string& key) {
  return !key.empty() &&
         std::ranges::count(allConstraintKinds(), key, &ConstraintKind::fPuzzlesKey) > 0;
}

}  // namespace

Region cellsNamedIn(const Json& mark, int size) {
  const char* const key = mark.contains("cell") ? "cell" : "cells";
  Region region;
  for (const Json& name : mark.contains(key) ? mark[key] : Json::array()) {
    const std::string text = lowercase(name.is_string() ? name.get<std::string>() : "");
    const std::vector<std::string_view> parts = split(text, 'c');
    const int row =
        text.starts_with('r') ? parseNumber<int>(parts.front().substr(1)).value_or(0) : 0;
    const int column = parseNumber<int>(parts.back()).value_or(0);
    if (std::min(row, column) < 1 || std::max(row, column) > size)
      throw Error(inQuotes(jsonText(name)) + " is not a cell of the grid");
    region.push_back(static_cast<Cell>((row - 1) * size + column - 1));
  }
  return region;
}

Json namesOfCells(const std::vector<Cell>& cells, const Layout& layout) {
  Json names;
  for (const Cell cell : cells)
    names.push_back(fmt::format("R{}C{}", layout.rowOf(cell) + 1, layout.columnOf(cell) + 1));
  return names;
}

bool givesConstraints(const std::string& key, const Json& document) {
  const auto isAccountedFor = [&](const Json& drawn) {
    return depictsConstraint(drawn, document) ||
           (key == "text" && signDrawnBy(drawn, sizeOfRows(document["grid"])));
  };
  if (isKeyOfDrawings(key))
    return std::all_of(document[key].begin(), document[key].end(), isAccountedFor);
  return isKeyOfKind(key) || key == "maximum" || key == "minimum";
}

Constraints fPuzzlesConstraints(const Json& document, const Layout& houses) {
  Constraints constraints;
  for (const auto& [key, items] : document.items()) {
    if (isUnset(items) || !givesConstraints(key, document)) continue;
    if (key == "maximum" || key == "minimum") {
      addExtremes(items, key == "maximum", houses, constraints);
      continue;
    }
    for (const Json& item : items) {
      if (!isKeyOfDrawings(key)) {
        addItem(item, kindOfItem(key, item), houses, constraints);
      } else if (!depictsConstraint(item, document)) {
        constraints.push_back(signDrawnBy(item, houses.size()).value());
      }
    }
  }
  // There, a negative rule covers every ratio that some dot shows.
  const auto hasOwnRatio = [](const Constraint& dot) {
    return dot.kind->fPuzzlesKey == "ratio" && dot.value != 0 && dot.value != 2;
  };
  if (hasKind(constraints, constraintKindNamed("non_double")) &&
      std::ranges::any_of(constraints, hasOwnRatio))
    throw Error(unsupportedRules("a negative rule for ratios other than 2"));
  return constraints;
}

bool fPuzzlesHolds(const Rule& rule) {
  return !rule.kinds.front()->fPuzzlesKey.empty() || rule.kinds.front() == &greaterKind();
}

void addFPuzzlesConstraints(const Layout& layout, Json& document) {
  for (const Constraint& constraint : layout.constraints()) {
    const auto& [kind, cells, value] = constraint;
    const std::string key(kind->fPuzzlesKey);
    const Json names = namesOfCells(cells, layout);
    if (kind == &greaterKind()) {
      document["text"].push_back({{"cells", names},
                                  {"value", drawnSignOf(cells, layout.size())},
                                  {"fontC", "#000000"},
                                  {"size", 0.6}});
    } else if (kind->site != Site::kEverywhere) {
      Json mark = kind->site == Site::kPath      ? itemOfLine(constraint, layout, document)
                  : kind->site == Site::kOutside ? itemOfOutsideClue(constraint, layout, document)
                  : kind->site == Site::kCell    ? Json{{"cell", names[0]}}
                                                 : Json{{"cells", names}};
      if (kind->site == Site::kCorner) {
        mark["values"] = digitsJson(value);
      } else if (kind->shows(value)) {
        mark["value"] = std::to_string(value);
      }
      if (!kind->fPuzzlesWord.empty()) mark["value"] = kind->fPuzzlesWord;
      document[key].push_back(std::move(mark));
    } else if (kind->fPuzzlesWord.empty()) {
      document[key] = true;
    } else {
      document[key].push_back(kind->fPuzzlesWord);
    }
  }
}

}  // namespace ninefold
