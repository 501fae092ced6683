#include "formats/words/wording.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "formats/words/placeholders.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

// Digits that leave the same cells are named together.
std::vector<Sentence> conclusionsOf(const Step& step) {
  std::vector<Sentence> sentences;
  for (const auto [cell, digit] : step.placements)
    sentences.push_back({"place", {{"digit", digit}, {"cell", cell}}});
  std::map<Digit, AnyCells> cellsOf;
  for (const auto [cell, digit] : step.eliminations) cellsOf[digit].insert(cell);
  while (!cellsOf.empty()) {
    const AnyCells cells = cellsOf.begin()->second;
    DigitSet together;
    for (const auto& [digit, own] : cellsOf) together |= DigitSet{digit}.keptIf(own == cells);
    for (const Digit digit : together) cellsOf.erase(digit);
    sentences.push_back({"remove", {{"digits", together}, {"cells", cells}}});
  }
  return sentences;
}

}  // namespace

std::string Wording::textOf(const Step& step) const {
  std::vector<std::string> parts{reasonOf(step)};
  for (const Sentence& sentence : conclusionsOf(step)) parts.push_back(say(sentence));
  return joined(parts, "sentences");
}

std::string Wording::reasonOf(const Step& step) const {
  std::vector<std::string> sentences;
  for (const Sentence& sentence : step.reason) sentences.push_back(say(sentence));
  return fill("step", {{"technique", titleOf(step.technique, language_)},
                       {"reason", joined(sentences, "sentences")}});
}

std::string Wording::nudgeOf(const Hint& hint) const {
  if (hint.steps.empty()) return hint.mistakes.empty() ? language_.phrase("solved") : "";
  const Step& first = hint.steps.front();
  return filledIn(language_.phrase("nudge"), [&](std::string_view name, std::string_view form) {
    return name == "house" ? nameOf({houseToLookAt(first, layout_)}, form)
                           : titleOf(first.technique, language_);
  });
}

std::string Wording::say(const Sentence& sentence) const {
  const std::string& phrase = language_.phrase(sentence.key);
  const std::string text = filledIn(phrase, [&](std::string_view name, std::string_view form) {
    const auto filler = std::ranges::find(sentence.fillers, name, &Filler::name);
    if (filler == sentence.fillers.end())
      throw std::logic_error(fmt::format("the sentence {} has no {}", sentence.key, name));
    return textOf(filler->value(), form);
  });
  // The name of a cell keeps its case.
  return phrase.starts_with('{') &&
                 phrase.substr(0, phrase.find('}')).find("cell") == std::string::npos
             ? capitalised(text)
             : text;
}

std::string Wording::fill(std::string_view key, const Texts& texts, std::string_view form) const {
  return filledIn(language_.phrase(key, form),
                  [&](std::string_view name, std::string_view /*form*/) {
                    return std::ranges::find(texts, name, &Texts::value_type::first)->second;
                  });
}

// Sentences are all joined alike, and a list's other items by commas.
std::string Wording::joined(const std::vector<std::string>& items,
                            std::string_view lastJoin) const {
  std::string text = items.empty() ? "" : items.front();
  for (std::size_t at = 1; at < items.size(); ++at) {
    const bool isLast = at + 1 == items.size() || lastJoin == "sentences";
    text = fill(isLast ? lastJoin : "list_comma", {{"first", text}, {"last", items[at]}});
  }
  return text;
}

std::string Wording::textOf(const Filler::Value& value, std::string_view form) const {
  if (const auto* number = std::get_if<int>(&value)) return std::to_string(*number);
  if (const auto* letter = std::get_if<char>(&value)) return {*letter};
  if (const auto* houses = std::get_if<std::vector<House>>(&value)) return nameOf(*houses, form);
  if (const auto* ways = std::get_if<std::vector<Filler::Digits>>(&value)) return sumsOf(*ways);
  if (const auto* index = std::get_if<ConstraintIndex>(&value))
    return nameOf(layout_.constraints()[indexOf(*index)], form);
  std::vector<std::string> names;
  if (const auto* cells = std::get_if<std::vector<Cell>>(&value)) {
    for (const Cell cell : *cells) names.push_back(nameOf(cell));
  } else {
    for (const Digit digit : std::get<Filler::Digits>(value))
      names.push_back(std::ssize(symbols_) < layout_.size() ? std::string{symbolOf(digit)}
                                                            : symbols_[indexOf(digit) - 1]);
  }
  return joined(names, form == "or" ? "list_or" : "list_and");
}

std::string Wording::nameOf(const Constraint& constraint, std::string_view form) const {
  const auto& [kind, cells, value] = constraint;
  if (form == "rule") {
    const int number =
        value == 0 && kind->usualValue != nullptr ? kind->usualValue(layout_.size()) : value;
    return filledIn(language_.word(fmt::format("{}_rule", kind->name)),
                    [&](std::string_view, std::string_view) { return std::to_string(number); });
  }
  Texts texts{{"value", std::to_string(value)}};
  if (!cells.empty())
    texts.insert(texts.end(),
                 {{"cell", nameOf(cells.front())}, {"other_cell", nameOf(cells.back())}});
  std::string name = fill(fmt::format("constraint_{}", kind->name), texts, form);
  if (kind->usualValue == nullptr || value == 0) return name;
  return fill("constraint_numbered", {{"constraint", std::move(name)}, texts.front()});
}

std::string Wording::nameOf(Cell cell) const {
  return fill("cell", {{"row", std::to_string(layout_.rowOf(cell) + 1)},
                       {"column", std::to_string(layout_.columnOf(cell) + 1)}});
}

// Parallel lines are named together, as in "rows 2 and 5 of the centre grid".
std::string Wording::nameOf(const std::vector<House>& houses, std::string_view form) const {
  const HouseShape& first = layout_.shapeOf(houses.front());
  const bool areParallel =
      houses.size() > 1 && std::ranges::all_of(houses, [&](House house) {
        const HouseShape& shape = layout_.shapeOf(house);
        return layout_.isLine(house) && shape.kind == first.kind && shape.grid == first.grid;
      });
  std::vector<std::string> names;
  for (const House house : houses) {
    const HouseShape& shape = layout_.shapeOf(house);
    names.push_back(areParallel ? std::to_string(shape.number)
                                : inGrid(nameWithinGrid(house, form), shape.grid));
  }
  if (!areParallel) return joined(names, "list_and");
  return inGrid(fill(first.kind == HouseKind::kRow ? "house_rows" : "house_columns",
                     {{"numbers", joined(names, "list_and")}}, form),
                first.grid);
}

std::string Wording::nameWithinGrid(House house, std::string_view form) const {
  const HouseShape& shape = layout_.shapeOf(house);
  if (shape.kind == HouseKind::kColour) {
    const auto [letter, map] = layout_.labelOfGroup(house);
    return fill(map > 1 ? "house_group_of_map" : "house_group",
                {{"letter", {letter}}, {"number", std::to_string(map)}}, form);
  }
  // In the order of HouseKind.
  const std::array keys{"house_row",
                        "house_column",
                        "house_box",
                        "house_region",
                        shape.number == 1 ? "house_falling" : "house_rising",
                        "house_window"};
  return fill(keys.at(indexOf(shape.kind)),
              {{"number", std::to_string(shape.number)},
               {"letter", {static_cast<char>('A' + shape.number - 1)}}},
              form);
}

std::string Wording::inGrid(std::string name, std::size_t grid) const {
  if (!layout_.hasSeveralGrids()) return name;
  const Footprint& footprint = layout_.footprint();
  const std::string_view position = footprint.positionOf(grid);
  return fill("house_in_grid",
              {{"house", std::move(name)},
               {"grid", fill(fmt::format("grid_{}", position.empty() ? "at" : position),
                             {{"cell", nameOf(footprint[footprint.grids()[grid]])}})}});
}

// "1+2+6 or 1+3+5". A long list is cut short.
std::string Wording::sumsOf(const std::vector<Filler::Digits>& ways) const {
  constexpr std::size_t kMostSpelt = 6;
  std::vector<std::string> sums;
  for (const Filler::Digits& digits : std::span(ways).first(std::min(ways.size(), kMostSpelt))) {
    std::string& sum = sums.emplace_back();
    for (const Digit digit : digits) sum.append(sum.empty() ? "" : "+").push_back(symbolOf(digit));
  }
  if (ways.size() > kMostSpelt) sums.back() = language_.phrase("sums_more");
  return sums.empty() ? language_.phrase("sums_none") : joined(sums, "list_or");
}

const std::string& titleOf(Technique technique, const Phrasebook& language) {
  return language.phrase(fmt::format("name_{}", nameOf(technique)));
}

const std::string& descriptionOf(Technique technique, const Phrasebook& language) {
  return language.phrase(fmt::format("about_{}", nameOf(technique)));
}

}  // namespace ninefold
