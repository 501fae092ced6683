#include <array>
#include <chrono>
#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/layouts/regions.hpp"
#include "common/layouts/shapes.hpp"
#include "common/solver/solver.hpp"
#include "formats/exchange/exchange.hpp"
#include "formats/exchange/ipuz_html.hpp"
#include "formats/notation.hpp"
#include "formats/other_rules.hpp"
#include "rules/constraints.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr std::array kIpuzTextKeys{"title",     "author",      "editor",    "copyright",
                                   "publisher", "publication", "uniqueid",  "url",
                                   "intro",     "notes",       "difficulty"};

std::string plainText(const Json& value) {
  return value.is_string() ? value.get<std::string>() : jsonText(value);
}

// All of the format's texts are HTML, but for these two.
bool isHtml(const std::string& key) { return key != "uniqueid" && key != "url"; }

// As month/day/year. Empty unless the text starts with a real date, such as 2027-01-04.
std::string ipuzDate(std::string_view text) {
  const std::vector<std::string_view> parts = split(text.substr(0, text.find_first_of("T ")), '-');
  if (parts.size() != 3 || parts[0].size() != 4) return "";
  const auto part = [&](std::size_t at) {
    return parts[at].size() <= 4 ? parseNumber<int>(parts[at]).value_or(0) : 0;
  };
  const bool isReal = part(0) > 0 && part(1) <= 12 && part(2) <= 31 &&
                      (std::chrono::year(part(0)) / part(1) / part(2)).ok();
  return isReal ? fmt::format("{:02}/{:02}/{}", part(1), part(2), parts[0]) : "";
}

// The sides of a cell as a style names them, and the way to the neighbour on each.
constexpr std::string_view kSides = "TRBL";
constexpr std::array kWaysToSides{Place{-1, 0}, Place{0, 1}, Place{1, 0}, Place{0, -1}};

const ConstraintKind& signKind() { return constraintKindNamed("greater"); }

// A style says on which sides its cell is greater than its neighbour, and on which it is less.
void addSigns(const Json& style, Place place, const Layout& houses, Constraints& signs) {
  if (style.contains("equal") && !isUnset(style["equal"]))
    throw Error(unsupportedRules(inQuotes("equal")));
  for (const std::string_view key : {"greaterthan", "lessthan"}) {
    if (!style.contains(key) || isUnset(style[key])) continue;
    for (const char side : plainText(style[key])) {
      const Place way = kWaysToSides.at(std::min(kSides.find(upperCase(side)), kSides.size() - 1));
      const auto other =
          houses.footprint().cellAt({place.row + way.row, place.column + way.column});
      if (!other || kSides.find(upperCase(side)) == std::string_view::npos)
        throw Error(fmt::format("{} has {} on a side with no neighbour",
                                houses.nameOf(houses.footprint()[place]), inQuotes(key)));
      std::vector cells{houses.footprint()[place], *other};
      if (key == "lessthan") std::ranges::reverse(cells);
      signs.push_back({&signKind(), cells});
    }
  }
}

// Only a cell's sign says which two digits it compares.
void refuseSignsIn(const Json& style) {
  for (const char* sign : {"lessthan", "greaterthan", "equal"}) {
    if (style.contains(sign) && !isUnset(style[sign]))
      throw Error(unsupportedRules(inQuotes(sign)));
  }
}

// A cell's style is its own, or one of the named styles. Those that are signs are taken out of
// `rows`.
Constraints takeSigns(Json& rows, const Json& named, const Layout& houses) {
  Constraints signs;
  for (const Cell cell : houses.cells()) {
    const Place place = houses.footprint().placeOf(cell);
    Json& square =
        rows.at(static_cast<std::size_t>(place.row)).at(static_cast<std::size_t>(place.column));
    if (!square.contains("style")) continue;
    Json& style = square["style"];
    if (style.is_string() && named.contains(style)) style = named[style.get<std::string>()];
    if (!style.is_object()) continue;
    addSigns(style, place, houses, signs);
    for (const char* key : {"greaterthan", "lessthan"}) style.erase(key);
  }
  return signs;
}

// The last word of each kind, such as "jigsawsudoku".
std::set<std::string> ipuzKindsOf(const Json& document) {
  constexpr std::array<std::string_view, 7> kKnown{"sudoku",      "killersudoku",   "wordoku",
                                                   "latinsquare", "diagonalsudoku", "hypersudoku",
                                                   "jigsawsudoku"};
  std::set<std::string> kinds;
  for (const Json& kind : document["kind"]) {
    const std::string name = plainText(kind);
    const std::string last = name.substr(name.rfind('/') + 1);
    const std::string word = lowercase(split(last, '#').front());
    if (std::ranges::count(kKnown, word) == 0) throw Error(unsupportedRules(inQuotes(last)));
    kinds.insert(word);
  }
  return kinds;
}

// The columns and rows of a zone's cells, which are listed, or make a rectangle or a line. A line
// is its start, its step and its length, or else its two ends.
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
  if (zone.contains("line") && zone["line"].size() == 3) {
    const std::vector<int> start = numbersOf(zone["line"][0], 2);
    const Json& step = zone["line"][1];
    const auto isStep = [](const Json& value) { return value == -1 || value == 0 || value == 1; };
    if (!step.is_array() || step.size() != 2 || !std::all_of(step.begin(), step.end(), isStep))
      throw Error(inQuotes(jsonText(step)) + " is not a step from one cell to the next");
    for (int at = 0; at < numbersOf(Json::array({zone["line"][2]}), 1)[0]; ++at)
      places.push_back({start[0] + at * step[0].get<int>(), start[1] + at * step[1].get<int>()});
  } else if (zone.contains("line")) {
    const std::vector<int> ends = numbersOf(zone["line"], 4);
    const int steps = std::max({std::abs(ends[2] - ends[0]), std::abs(ends[3] - ends[1]), 1});
    for (int step = 0; step <= steps; ++step)
      places.push_back({ends[0] + (ends[2] - ends[0]) * step / steps,
                        ends[1] + (ends[3] - ends[1]) * step / steps});
  }
  if (!zone.contains("rect")) return places;
  const std::vector<int> corners = numbersOf(zone["rect"], 4);
  for (int row = corners[1]; row <= corners[3]; ++row) {
    for (int column = corners[0]; column <= corners[2]; ++column) places.push_back({column, row});
  }
  return places;
}

// `origin` is the number of the first row and column.
Regions regionsOfZones(const Json& zones, int size, int origin, std::string_view noun = "zone") {
  if (zones.size() > kMaxHouses<WideCells>)
    throw Error(fmt::format("the ipuz file has too many {}s", noun));
  Regions regions;
  for (const Json& zone : zones) {
    Region& region = regions.emplace_back();
    for (const auto [column, row] : placesOfZone(zone)) {
      if (std::min(column, row) < origin || std::max(column, row) - origin >= size)
        throw Error(fmt::format("{} {} is outside the grid", noun, regions.size()));
      region.push_back(static_cast<Cell>((row - origin) * size + column - origin));
    }
  }
  return regions;
}

Constraints ipuzCages(const Json& list, int size, int origin) {
  if (!list.is_array()) throw Error("the cages are not a list");
  Constraints cages;
  for (const Region& cells : regionsOfZones(list, size, origin, "cage")) {
    const Json& cage = list[cages.size()];
    if (const std::string sign = stringAt(cage, "operator"); !sign.empty() && sign != "+")
      throw Error(unsupportedRules("a cage with the operator " + inQuotes(sign)));
    const std::optional<int> sum =
        cage.contains("value") ? parseNumber<int>(plainText(cage["value"])) : std::nullopt;
    if (!sum) throw Error(unsupportedRules("a cage with no sum"));
    cages.push_back(cageOf(*sum, cells));
  }
  return cages;
}

Json placesOf(const std::vector<Cell>& cells, const Layout& layout) {
  Json places;
  for (const Cell cell : cells)
    places.push_back({layout.columnOf(cell) + 1, layout.rowOf(cell) + 1});
  return places;
}

SharedLayout ipuzLayout(const Json& document, int size, int origin) {
  const std::set<std::string> kinds = ipuzKindsOf(document);
  const auto isOn = [&](const char* key, bool unlessGiven) {
    return document.contains(key) ? !isUnset(document[key]) : unlessGiven;
  };
  const bool hasZones = isOn("zones", false);
  if (kinds.contains("jigsawsudoku") && !hasZones) throw Error("the jigsaw has no \"zones\"");
  if (kinds.contains("killersudoku") && !isOn("cages", false))
    throw Error("the killer has no \"cages\"");

  Regions regions;
  if (isOn("boxes", !kinds.contains("latinsquare") && !kinds.contains("jigsawsudoku"))) {
    if (squarestBoxOf(size).height == 1)
      throw Error(fmt::format("a {0}x{0} grid cannot have boxes", size));
    regions = regionsOf(boxesOf(squarestBoxOf(size)));
  }
  if (hasZones) append(regions, regionsOfZones(document["zones"], size, origin));
  if (isOn("diagonal", kinds.contains("diagonalsudoku")))
    append(regions, regionsOf(housesOfKind(HouseKind::kDiagonal, size)));
  if (kinds.contains("hypersudoku") && !hasZones)
    append(regions, regionsOf(*layoutNamed({size, {LayoutKind::Feature::kWindoku}})));
  const SharedLayout houses = layoutWithRegions(size, regions);
  Json rows = document["puzzle"];
  Constraints constraints = takeSigns(rows, document.value("styles", Json()), *houses);
  if (isOn("cages", false))
    std::ranges::move(ipuzCages(document["cages"], size, origin), std::back_inserter(constraints));
  for (const char* key : {"cages", "zones"}) {
    for (const Json& area : document.value(key, Json())) {
      if (area.contains("style")) refuseSignsIn(area["style"]);
    }
  }
  return withConstraints(houses, std::move(constraints));
}

void addIpuzLayout(const Layout& layout, Json& document) {
  using enum HouseKind;
  const bool hasDiagonals = layout.kind().has(LayoutKind::Feature::kDiagonal);
  const auto addKind = [&](bool isOfKind, std::string_view word) {
    if (isOfKind) document["kind"].push_back(fmt::format("http://ipuz.org/sudoku/{}#1", word));
  };
  addKind(layout.has(kJigsaw), "jigsawsudoku");
  addKind(!layout.has(kJigsaw) && !layout.has(kBox), "latinsquare");
  addKind(hasDiagonals, "diagonalsudoku");
  addKind(layout.has(kWindow), "hypersudoku");
  const Constraints cages = layout.constraintsAt(Site::kCage);
  addKind(!cages.empty(), "killersudoku");

  document["charset"] = standardAlphabet(static_cast<std::size_t>(layout.size()));
  document["boxes"] = layout.has(kBox);
  if (hasDiagonals) document["diagonal"] = true;
  for (const House house : layout.regions()) {
    const HouseShape& shape = layout.shapeOf(house);
    if (shape.kind == kBox) continue;
    document["zones"].push_back({{"cells", placesOf(shape.cells, layout)}});
  }
  for (const auto& [kind, cells, sum] : cages)
    document["cages"].push_back(
        {{"cells", placesOf(cells, layout)}, {"value", sum}, {"operator", "+"}});
}

std::string ipuzCells(const Json& document, const Json& rows) {
  const std::string empty = document.contains("empty") ? plainText(document["empty"]) : "0";
  const std::u32string charset =
      charactersOf(document.contains("charset") ? plainText(document["charset"])
                                                : std::string(standardAlphabet(rows.size())));
  return cellsOfRows(rows, [&](const Json& cell) {
    const Json& value = cell.contains("given")   ? cell["given"]
                        : cell.contains("value") ? cell["value"]
                        : cell.contains("cell")  ? cell["cell"]
                                                 : cell;
    const std::string symbol = plainText(value);
    const std::u32string characters = charactersOf(symbol);
    // With 0 in the charset, the usual blank can only be the number.
    const bool isZeroClue = value.is_string() && !document.contains("empty") &&
                            charset.find(characters) != std::string::npos;
    if ((symbol == empty && !isZeroClue) || symbol.empty() || value.is_null() ||
        (value.is_object() && value.contains("style")))
      return '.';
    // A number of two digits can only be a place in the charset.
    const std::size_t place = characters.size() == 1
                                  ? charset.find(characters)
                                  : parseNumber<std::size_t>(symbol).value_or(0) - 1;
    if (place >= rows.size())
      throw Error(inQuotes(symbol) + " is neither in the charset nor the empty value");
    return symbolOf(static_cast<Digit>(place + 1));
  });
}

// Places count from 1, but some writers count from 0. Where both fit the grid, the right one gives
// the houses of a known kind, or else one solution.
Entry likeliestReading(const Json& document, std::int64_t line) {
  const int size = sizeOfRows(document["puzzle"]);
  const std::string cells = ipuzCells(document, document["puzzle"]);
  const auto readFrom = [&](int origin) {
    try {
      return Notation(ipuzLayout(document, size, origin)).parse(cells, line);
    } catch (const Error& error) {
      return Entry::invalid(line, error.what());
    }
  };
  Entry usual = readFrom(1);
  Entry other = readFrom(0);
  if (!other.puzzle ||
      (usual.puzzle && haveSameRules(*usual.puzzle->layout, *other.puzzle->layout)))
    return usual;
  const auto fitOf = [](const Puzzle& puzzle) {
    return std::pair(puzzle.layout->kind().fixesRegions(),
                     puzzle.layout->size() <= 9 && solve(puzzle).count == 1);
  };
  return !usual.puzzle || fitOf(*other.puzzle) > fitOf(*usual.puzzle) ? other : usual;
}

// Any key that the format does not have may be a rule.
void weighOtherKeys(const Json& document, Entry& entry) {
  constexpr auto kFormatKeys = std::to_array<std::string_view>(
      {"version",    "kind",     "date",           "explanation", "annotation",    "origin",
       "block",      "empty",    "styles",         "checksum",    "saved",         "volatile",
       "dimensions", "charset",  "displaycharset", "boxes",       "showoperators", "cageborder",
       "puzzle",     "solution", "zones",          "cages",       "diagonal"});
  for (const auto& [key, value] : document.items()) {
    if (std::ranges::count(kFormatKeys, key) > 0 || std::ranges::count(kIpuzTextKeys, key) > 0 ||
        isUnset(value))
      continue;
    refuseRulesIn(key, value, entry);
    if (value.is_structured() || value.is_boolean())
      suspectRule("The source has a field " + inQuotes(key) + ", which may stand for a rule.",
                  entry);
  }
}

}  // namespace

std::optional<Entry> readIpuz(const Json& document, std::int64_t line) {
  if (!document.contains("kind") || !document["kind"].is_array()) return std::nullopt;
  ipuzKindsOf(document);
  if (!document.contains("puzzle")) throw Error("the ipuz file has no \"puzzle\"");
  Entry entry = likeliestReading(document, line);
  if (document.contains("solution"))
    entry.claimedSolution = ipuzCells(document, document["solution"]);
  for (const std::string key : kIpuzTextKeys) {
    if (const std::string text = stringAt(document, key); !text.empty())
      entry.addField(key, isHtml(key) ? textOfHtml(text) : text);
  }
  // The format fixes its dates as month/day/year.
  const std::string date = stringAt(document, "date");
  const std::vector<std::string_view> parts = split(date, '/');
  if (!date.empty())
    entry.addField("date", parts.size() == 3
                               ? fmt::format("{}-{:0>2}-{:0>2}", parts[2], parts[0], parts[1])
                               : date);
  entry = refusingOtherRules(std::move(entry));
  weighOtherKeys(document, entry);
  Json rows = document["puzzle"];
  if (entry.puzzle) takeSigns(rows, document.value("styles", Json()), *entry.puzzle->layout);
  suspectStyles(rows, entry);
  return entry;
}

bool ipuzHolds(const Rule& rule) {
  return rule.site() == Site::kCage || rule.kinds.front() == &signKind();
}

std::string ipuzText(const Puzzle& puzzle, const Metadata& metadata) {
  Json document{{"version", "http://ipuz.org/v2"},
                {"kind", Json::array({"http://ipuz.org/sudoku#1"})}};
  for (const std::string key : kIpuzTextKeys) {
    std::string text = valueOf(metadata, key);
    if (text.empty() && key == "difficulty") text = valueOf(metadata, "level");
    if (text.empty() && key == "intro") text = valueOf(metadata, kUncheckedRule);
    if (!text.empty()) document[key] = isHtml(key) ? htmlOfText(text) : text;
  }
  if (const std::string date = ipuzDate(valueOf(metadata, "date")); !date.empty())
    document["date"] = date;
  addIpuzLayout(*puzzle.layout, document);
  const auto addGrid = [&](const char* key, const Grid& grid) {
    for (const Cell cell : puzzle.layout->cells()) {
      const Digit digit = grid[cell];
      document[key][static_cast<std::size_t>(puzzle.layout->rowOf(cell))].push_back(
          valueOf(digit) <= 9 ? Json(valueOf(digit)) : Json(std::string{symbolOf(digit)}));
    }
  };
  addGrid("puzzle", puzzle.clues);
  for (const auto& [kind, cells, value] : puzzle.layout->constraintsAt(Site::kEdge)) {
    const auto [row, column] = puzzle.layout->footprint().placeOf(cells.front());
    const Place way{puzzle.layout->rowOf(cells.back()) - row,
                    puzzle.layout->columnOf(cells.back()) - column};
    Json& square =
        document["puzzle"][static_cast<std::size_t>(row)][static_cast<std::size_t>(column)];
    if (!square.is_object()) square = {{"given", square}};
    Json& style = square["style"];
    style["greaterthan"] = stringAt(style, "greaterthan") +
                           kSides.at(static_cast<std::size_t>(std::ranges::find(kWaysToSides, way) -
                                                              kWaysToSides.begin()));
  }
  if (const Solutions found = solve(puzzle); found.count == 1 && !found.gaveUp)
    addGrid("solution", *found.first);
  return jsonText(document) + "\n";
}

}  // namespace ninefold
