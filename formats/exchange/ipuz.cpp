#include <array>
#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/layouts/shapes.hpp"
#include "formats/exchange/exchange.hpp"
#include "formats/layout_text.hpp"
#include "formats/notation.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr std::array kIpuzTextKeys{"title",     "author",      "editor",    "copyright",
                                   "publisher", "publication", "uniqueid",  "url",
                                   "intro",     "notes",       "difficulty"};

std::string plainText(const Json& value) {
  return value.is_string() ? value.get<std::string>() : jsonText(value);
}

// The last word of each kind, such as "jigsawsudoku".
std::set<std::string> ipuzKindsOf(const Json& document) {
  constexpr std::array<std::string_view, 6> kKnown{"sudoku",         "wordoku",     "latinsquare",
                                                   "diagonalsudoku", "hypersudoku", "jigsawsudoku"};
  std::set<std::string> kinds;
  for (const Json& kind : document["kind"]) {
    const std::string name = plainText(kind);
    const std::string last = name.substr(name.rfind('/') + 1);
    const std::string word = lowercase(split(last, '#').front());
    if (std::ranges::count(kKnown, word) == 0) throw Error(unsupportedRules(inQuotes(last)));
    kinds.insert(word);
  }
  if (document.contains("cages") && !isUnset(document["cages"]))
    throw Error(unsupportedRules("cages"));
  return kinds;
}

// The columns and rows of a zone's cells, which are listed or make a rectangle.
std::vector<std::array<int, 2>> placesOfZone(const Json& zone) {
  const auto numbersOf = [](const Json& list, std::size_t count) {
    const auto isPlace = [](const Json& value) {
      return value.is_number_unsigned() && value <= kLargestSize;
    };
    if (!list.is_array() || list.size() != count || !std::all_of(list.begin(), list.end(), isPlace))
      throw Error(inQuotes(jsonText(list)) + " is not a place in the grid");
    return list.get<std::vector<int>>();
  };
  std::vector<std::array<int, 2>> places;
  if (zone.contains("cells")) {
    for (const Json& cell : zone["cells"])
      places.push_back({numbersOf(cell, 2)[0], numbersOf(cell, 2)[1]});
  }
  if (!zone.contains("rect")) return places;
  const std::vector<int> corners = numbersOf(zone["rect"], 4);
  for (int row = corners[1]; row <= corners[3]; ++row) {
    for (int column = corners[0]; column <= corners[2]; ++column) places.push_back({column, row});
  }
  return places;
}

// Places count from 1, but some writers count from 0.
Regions regionsOfZones(const Json& zones, int size) {
  if (zones.size() > kMaxHouses<WideCells>) throw Error("the ipuz file has too many zones");
  std::vector<std::vector<std::array<int, 2>>> all;
  int origin = 1;
  for (const Json& zone : zones) {
    for (const auto [column, row] : all.emplace_back(placesOfZone(zone)))
      origin = std::min({origin, column, row});
  }
  Regions regions;
  for (const auto& places : all) {
    Region& region = regions.emplace_back();
    for (const auto [column, row] : places) {
      if (std::max(column, row) - origin >= size)
        throw Error(fmt::format("zone {} is outside the grid", regions.size()));
      region.push_back(static_cast<Cell>((row - origin) * size + column - origin));
    }
  }
  return regions;
}

SharedLayout ipuzLayout(const Json& document, int size) {
  const std::set<std::string> kinds = ipuzKindsOf(document);
  const auto isOn = [&](const char* key, bool unlessGiven) {
    return document.contains(key) ? !isUnset(document[key]) : unlessGiven;
  };
  const bool hasZones = isOn("zones", false);
  if (kinds.contains("jigsawsudoku") && !hasZones) throw Error("the jigsaw has no \"zones\"");

  Regions regions;
  if (isOn("boxes", !kinds.contains("latinsquare") && !kinds.contains("jigsawsudoku"))) {
    if (squarestBoxOf(size).height == 1)
      throw Error(fmt::format("a {0}x{0} grid cannot have boxes", size));
    regions = regionsOf(boxesOf(squarestBoxOf(size)));
  }
  if (hasZones) append(regions, regionsOfZones(document["zones"], size));
  if (isOn("diagonal", kinds.contains("diagonalsudoku")))
    append(regions, regionsOf(housesOfKind(HouseKind::kDiagonal, size)));
  if (kinds.contains("hypersudoku") && !hasZones)
    append(regions, regionsOf(*layoutNamed({size, {LayoutName::Rule::kWindoku}})));
  return layoutWithRegions(size, regions);
}

void addIpuzLayout(const Layout& layout, Json& document) {
  using enum HouseKind;
  const bool hasDiagonals =
      LayoutName::parse(layout.name()).rules.contains(LayoutName::Rule::kDiagonal);
  const auto addKind = [&](bool isOfKind, std::string_view word) {
    if (isOfKind) document["kind"].push_back(fmt::format("http://ipuz.org/sudoku/{}#1", word));
  };
  addKind(layout.has(kJigsaw), "jigsawsudoku");
  addKind(!layout.has(kJigsaw) && !layout.has(kBox), "latinsquare");
  addKind(hasDiagonals, "diagonalsudoku");
  addKind(layout.has(kWindow), "hypersudoku");

  document["charset"] = standardAlphabet(static_cast<std::size_t>(layout.size()));
  document["boxes"] = layout.has(kBox);
  if (hasDiagonals) document["diagonal"] = true;
  for (const House house : layout.regions()) {
    const HouseShape& shape = layout.shapeOf(house);
    if (shape.kind == kBox || (shape.kind == kDiagonal && hasDiagonals)) continue;
    Json cells;
    for (const Cell cell : shape.cells)
      cells.push_back({layout.columnOf(cell) + 1, layout.rowOf(cell) + 1});
    document["zones"].push_back({{"cells", cells}});
  }
}

std::string ipuzCells(const Json& document, const Json& rows) {
  const std::string empty = document.contains("empty") ? plainText(document["empty"]) : "0";
  const std::string charset = document.contains("charset")
                                  ? plainText(document["charset"])
                                  : std::string(standardAlphabet(rows.size()));
  return cellsOfRows(rows, [&](const Json& cell) {
    const Json& value = cell.contains("given")   ? cell["given"]
                        : cell.contains("value") ? cell["value"]
                        : cell.contains("cell")  ? cell["cell"]
                                                 : cell;
    const std::string symbol = plainText(value);
    // With 0 in the charset, the usual blank can only be the number.
    const bool isZeroClue = value.is_string() && !document.contains("empty") &&
                            charset.find(symbol) != std::string::npos;
    if ((symbol == empty && !isZeroClue) || symbol.empty() || value.is_null() ||
        (value.is_object() && value.contains("style")))
      return '.';
    // A number of two digits can only be a place in the charset.
    const std::size_t place = symbol.size() == 1 ? charset.find(symbol)
                                                 : parseNumber<std::size_t>(symbol).value_or(0) - 1;
    if (place >= rows.size())
      throw Error(inQuotes(symbol) + " is neither in the charset nor the empty value");
    return symbolOf(static_cast<Digit>(place + 1));
  });
}

}  // namespace

std::optional<Entry> readIpuz(const Json& document, std::int64_t line) {
  if (!document.contains("kind") || !document["kind"].is_array()) return std::nullopt;
  ipuzKindsOf(document);
  if (!document.contains("puzzle")) throw Error("the ipuz file has no \"puzzle\"");
  const Notation notation(ipuzLayout(document, sizeOfRows(document["puzzle"])));
  Entry entry = notation.parse(ipuzCells(document, document["puzzle"]), line);
  if (document.contains("solution"))
    entry.claimedSolution = ipuzCells(document, document["solution"]);
  for (const std::string key : kIpuzTextKeys) {
    if (const std::string text = stringAt(document, key); !text.empty()) entry.addField(key, text);
  }
  // The format fixes its dates as month/day/year.
  const std::string date = stringAt(document, "date");
  const std::vector<std::string_view> parts = split(date, '/');
  if (!date.empty())
    entry.addField("date", parts.size() == 3
                               ? fmt::format("{}-{:0>2}-{:0>2}", parts[2], parts[0], parts[1])
                               : date);
  return entry;
}

std::string ipuzText(const Puzzle& puzzle, const Metadata& metadata) {
  Json document{{"version", "http://ipuz.org/v2"},
                {"kind", Json::array({"http://ipuz.org/sudoku#1"})}};
  for (const std::string key : kIpuzTextKeys) {
    std::string text = valueOf(metadata, key);
    if (text.empty() && key == "difficulty") text = valueOf(metadata, "level");
    if (!text.empty()) document[key] = text;
  }
  const std::string date = valueOf(metadata, "date");
  if (const auto parts = split(date, '-'); parts.size() == 3 && parts[0].size() == 4) {
    document["date"] = fmt::format("{}/{}/{}", parts[1], parts[2], parts[0]);
  }
  addIpuzLayout(*puzzle.layout, document);
  for (const Cell cell : puzzle.layout->cells()) {
    const Digit clue = puzzle.clues[cell];
    document["puzzle"][static_cast<std::size_t>(puzzle.layout->rowOf(cell))].push_back(
        valueOf(clue) <= 9 ? Json(valueOf(clue)) : Json(std::string{symbolOf(clue)}));
  }
  return jsonText(document) + "\n";
}

}  // namespace ninefold
