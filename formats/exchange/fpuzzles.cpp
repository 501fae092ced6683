// The JSON of f-puzzles, which SudokuPad reads too, and the links that carry it.
#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/layouts/regions.hpp"
#include "common/layouts/shapes.hpp"
#include "formats/drawing/line_drawing.hpp"
#include "formats/exchange/exchange.hpp"
#include "formats/exchange/fpuzzles_marks.hpp"
#include "formats/json/json_records.hpp"
#include "formats/notation.hpp"
#include "formats/other_rules.hpp"
#include "formats/text/text_line.hpp"
#include "formats/words/phrasebook.hpp"
#include "formats/words/placeholders.hpp"
#include "rules/constraints.hpp"
#include "support/lz_string.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr std::array<std::string_view, 3> kFPuzzlesTextKeys{"title", "author", "ruleset"};
// Any other key, unless it holds only text, adds a rule, or a drawing that may stand for one.
constexpr std::array<std::string_view, 10> kKnownKeys{"size",
                                                      "grid",
                                                      "solution",
                                                      "diagonal+",
                                                      "diagonal-",
                                                      "disjointgroups",
                                                      "extraregion",
                                                      "disabledlogic",
                                                      "truecandidatesoptions",
                                                      "highlightConflicts"};
constexpr std::size_t kLargestLinkedJson = 1 << 20;

char symbolOfValue(const Json& value) {
  return symbolOfNumber(value.is_string() ? value.get<std::string>() : jsonText(value))
      .value_or('?');
}

bool isGivenSquare(const Json& square) {
  return square.contains("given") && !isUnset(square["given"]);
}

// The values of the squares that are marked as givens, or of all.
std::string valuesOf(const Json& grid, bool onlyGivens) {
  return cellsOfRows(grid, [&](const Json& square) {
    if (!square.is_object()) return '?';
    if (square.contains("givenPencilMarks") && !isUnset(square["givenPencilMarks"]))
      throw Error(unsupportedRules("givenPencilMarks"));
    return square.contains("value") && (!onlyGivens || isGivenSquare(square))
               ? symbolOfValue(square["value"])
               : '.';
  });
}

// A list or a string. All zeros means that there is none.
std::string solutionIn(const Json& document) {
  std::string cells = stringAt(document, "solution");
  if (document.contains("solution") && document["solution"].is_array()) {
    for (const Json& value : document["solution"]) cells += symbolOfValue(value);
  }
  return cells.find_first_not_of("0.") == std::string::npos ? "" : cells;
}

// SudokuPad keeps text such as "title: Monday" in a cage that it does not draw.
bool isMessage(const Json& cage) {
  const std::string words = stringAt(cage, "value");
  const std::size_t colon = words.find(':');
  return !cage.contains("cells") || isUnset(cage["cells"]) ||
         (colon != std::string::npos && colon > 0 && !isDigit(words.front()));
}

bool isOnlyText(const std::string& key, const Json& value) {
  if (key == "cage") return value.is_array() && std::all_of(value.begin(), value.end(), isMessage);
  return key == "metadata" || value.is_string() || value.is_number();
}

void addMessages(const Json& cages, Entry& entry) {
  for (const Json& cage : cages) {
    const std::string words = stringAt(cage, "value");
    if (const std::size_t colon = words.find(':'); colon != std::string::npos)
      entry.addField(words.substr(0, colon), trimmed(words.substr(colon + 1)));
  }
}

// A square's region is its box, unless it gives another, or null for none.
Regions framedRegionsOf(const Json& grid, int size) {
  const BoxSize box = squarestBoxOf(size);
  std::vector<int> labels;
  bool namesAny = false;
  for (const Json& row : grid) {
    for (const Json& square : row) {
      const auto cell = static_cast<int>(labels.size());
      labels.push_back(cell / size / box.height * box.height + cell % size / box.width);
      if (!square.contains("region")) continue;
      namesAny = true;
      const Json& region = square["region"];
      const int label =
          parseNumber<int>(region.is_string() ? region.get<std::string>() : jsonText(region))
              .value_or(-1);
      labels.back() = label <= size ? std::max(label, -1) : -1;
    }
  }
  return box.height == 1 && !namesAny ? Regions() : regionsByLabel(labels);
}

Region extraRegionOf(const Json& extra, int size) {
  Region region = cellsNamedIn(extra, size);
  if (std::ssize(region) != size)
    throw Error(unsupportedRules(
        fmt::format("an extra region of {}", counted(std::ssize(region), "cell"))));
  return region;
}

constexpr std::array kDiagonalKeys{"diagonal-", "diagonal+"};

SharedLayout fPuzzlesLayout(const Json& document) {
  const int size = sizeOfRows(document["grid"]);
  const auto isOn = [&](const char* key) {
    return document.contains(key) && !isUnset(document[key]);
  };
  Regions regions = framedRegionsOf(document["grid"], size);
  if (isOn("disjointgroups")) {
    if (regions.empty() || regions != regionsOf(housesOfKind(HouseKind::kBox, size)))
      throw Error(unsupportedRules("disjoint groups without the usual boxes"));
    append(regions, regionsOf(housesOfKind(HouseKind::kColour, size)));
  }
  for (std::size_t which = 0; which < kDiagonalKeys.size(); ++which) {
    if (isOn(kDiagonalKeys.at(which)))
      regions.push_back(housesOfKind(HouseKind::kDiagonal, size)[which].cells);
  }
  if (isOn("extraregion")) {
    for (const Json& extra : document["extraregion"]) regions.push_back(extraRegionOf(extra, size));
  }
  const SharedLayout houses = layoutWithRegions(size, regions);
  return withConstraints(houses, fPuzzlesConstraints(document, *houses));
}

void addFPuzzlesLayout(const Layout& layout, Json& document) {
  const auto squareOf = [&](Cell cell) -> Json& {
    return document["grid"][static_cast<std::size_t>(layout.rowOf(cell))]
                   [static_cast<std::size_t>(layout.columnOf(cell))];
  };
  if (!layout.has(HouseKind::kBox)) {
    for (const Cell cell : layout.cells()) squareOf(cell)["region"] = nullptr;
  }
  const bool isDisjoint = layout.kind().has(LayoutKind::Feature::kDisjoint);
  for (const House house : layout.regions()) {
    const auto& [kind, number, cells, subgrid] = layout.shapeOf(house);
    if (kind == HouseKind::kJigsaw) {
      for (const Cell cell : cells) squareOf(cell)["region"] = number - 1;
    } else if (kind == HouseKind::kDiagonal) {
      document[kDiagonalKeys.at(static_cast<std::size_t>(number - 1))] = true;
    } else if (kind == HouseKind::kColour && isDisjoint) {
      document["disjointgroups"] = true;
    } else if (kind != HouseKind::kBox) {
      document["extraregion"].push_back({{"cells", namesOfCells(cells, layout)}});
    }
  }
  addFPuzzlesConstraints(layout, document);
}

// Undoes what browsers and mail do to a link, and what lz-string's URL form does to Base64.
std::string base64Of(std::string_view text) {
  std::string base64;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string escape = lowercase(text.substr(at, 3));
    if (escape == "%2b" || escape == "%20" || escape == "%2f" || escape == "%3d") {
      base64 += escape == "%2f" ? '/' : escape == "%3d" ? '=' : '+';
      at += 2;
    } else {
      base64 += text[at] == ' ' ? '+' : text[at] == '-' ? '/' : text[at];
    }
  }
  return base64;
}

Entry entryOfFPuzzles(const Json& document, std::int64_t line) {
  if (!document.contains("grid")) throw Error("the puzzle has no \"grid\"");
  std::vector<std::string> rules;
  Entry text;
  for (const auto& [key, value] : document.items()) {
    if (std::ranges::count(kKnownKeys, key) > 0 || isUnset(value) ||
        givesConstraints(key, document))
      continue;
    if (!isOnlyText(key, value)) {
      if (rules.size() < 10) rules.push_back(inQuotes(key));
    } else if (key != "cage") {
      addFields(value.is_object() ? value : Json{{key, value}}, text);
    }
  }
  if (!rules.empty()) throw Error(unsupportedRules(listed(rules)));
  for (const char* key : {"cage", "killercage"}) addMessages(document.value(key, Json()), text);

  // Values that fill the grid are the solution. Short of that, where none is marked, all are
  // givens.
  const std::string values = valuesOf(document["grid"], false);
  const std::string givens = valuesOf(document["grid"], true);
  const bool areSolution = values != givens && values.find_first_of(".0") == std::string::npos;
  const bool marksGivens = givens.find_first_not_of('.') != std::string::npos;
  Entry entry =
      Notation(fPuzzlesLayout(document)).parse(areSolution || marksGivens ? givens : values, line);
  entry.fields = text.fields;
  entry.claimedSolution =
      text.claimedSolution.empty() ? solutionIn(document) : text.claimedSolution;
  if (entry.claimedSolution.empty() && areSolution) entry.claimedSolution = values;
  entry = refusingOtherRules(std::move(entry));
  suspectStyles(document["grid"], entry);
  return entry;
}

// SudokuPad draws some rules and not others, and a player needs to be told of all.
std::string rulesetOf(const Layout& layout, const std::string& given) {
  using enum HouseKind;
  const bool isDisjoint = layout.kind().has(LayoutKind::Feature::kDisjoint);
  std::vector<std::string> houses{"row", "column"};
  if (layout.has(kBox)) houses.emplace_back("box");
  if (layout.has(kJigsaw)) houses.emplace_back("outlined region");
  if (layout.has(kDiagonal)) houses.emplace_back("marked diagonal");
  if (layout.has(kWindow) || (layout.has(kColour) && !isDisjoint))
    houses.emplace_back("shaded region");
  std::string rule = fmt::format(
      "Put 1 to {} once in each {}.{}", layout.size(), listed(houses),
      isDisjoint ? " Disjoint groups: cells in the same position of their boxes must all differ."
                 : "");
  for (const auto& [key, value] : statementsOf(layout)) {
    rule += ' ' + filledIn(Phrasebook::english().word(key),
                           [&, number = value](std::string_view, std::string_view) {
                             return std::to_string(number);
                           });
  }
  if (std::ranges::any_of(layout.constraints(),
                          [](const Constraint& one) { return !colourOf(one.kind->glyph).empty(); }))
    rule += " Here an outlined line is purple, a beaded one green, and a dashed one blue.";
  if (layout.kind() == LayoutKind{layout.size()} || given.find(rule) != std::string::npos)
    return given;
  return given.empty() ? rule : rule + "\n" + given;
}

}  // namespace

std::optional<Entry> readFPuzzles(const Json& document, std::int64_t line) {
  const Json::json_pointer firstSquare("/grid/0/0");
  const bool hasSquares = document.contains("grid") && document["grid"].is_array() &&
                          document.contains(firstSquare) && document[firstSquare].is_object();
  if (!hasSquares || !document.contains("size")) return std::nullopt;
  return entryOfFPuzzles(document, line);
}

std::optional<Entry> readPuzzleLink(Line line) {
  for (const std::string_view marker : {"?load=", "/fpuzzles", "=fpuzzles", "/fpuz", "=fpuz"}) {
    const std::size_t start = line.text.find(marker);
    if (start == std::string_view::npos) continue;
    const std::string_view code = line.text.substr(start + marker.size());
    try {
      const auto json =
          lzDecompress(base64Of(code.substr(0, code.find_first_of("?&#"))), kLargestLinkedJson);
      if (!json) throw Error("the link is damaged or cut short");
      return entryOfFPuzzles(parseJson(*json), line.number);
    } catch (const Error& error) {
      return Entry::invalid(line.number, error.what());
    }
  }
  const bool isSudokuPad =
      line.text.starts_with("http") && line.text.find("sudokupad.") != std::string_view::npos;
  if (!isSudokuPad || sizeOfWhole(line.text.substr(line.text.rfind('/') + 1)) > 0)
    return std::nullopt;
  return Entry::invalid(line.number,
                        "of SudokuPad's links, only those with /fpuzzles or /fpuz can be read");
}

std::string sudokupadLink(const Puzzle& puzzle, const Metadata& metadata) {
  Json document{{"size", puzzle.layout->size()}};
  for (const std::string_view key : kFPuzzlesTextKeys) {
    const std::string text =
        key == "ruleset"
            ? rulesetOf(*puzzle.layout,
                        valueOf(metadata, valueOf(metadata, key).empty() ? kUncheckedRule : key))
            : valueOf(metadata, key);
    if (!text.empty()) document[std::string(key)] = text;
  }
  for (const Cell cell : puzzle.layout->cells()) {
    const Digit clue = puzzle.clues[cell];
    document["grid"][static_cast<std::size_t>(puzzle.layout->rowOf(cell))].push_back(
        clue == kBlank ? Json::object() : Json{{"value", valueOf(clue)}, {"given", true}});
  }
  addFPuzzlesLayout(*puzzle.layout, document);
  return "https://sudokupad.app/fpuzzles" +
         lzCompress(document.dump(-1, ' ', true, Json::error_handler_t::replace)) + "\n";
}

}  // namespace ninefold
