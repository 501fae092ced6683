#include <array>
#include <chrono>
#include <map>
#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/layouts/regions.hpp"
#include "common/layouts/shapes.hpp"
#include "common/solver/solver.hpp"
#include "formats/exchange/exchange.hpp"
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

// What "<name>" stands for. Nothing if it is no tag.
std::optional<std::string> textOfTag(const std::string& name) {
  if (name.empty() || name.front() == ' ' || isDigit(name.front())) return std::nullopt;
  return name.starts_with("br") ? " " : "";
}

// The same for "&name;".
std::optional<std::string> textOfEntity(const std::string& name) {
  static const std::map<std::string_view, char32_t> kEntities{
      {"amp", U'&'},   {"lt", U'<'},   {"gt", U'>'},  {"quot", U'"'},
      {"apos", U'\''}, {"nbsp", U' '}, {"copy", U'©'}};
  if (kEntities.contains(name)) return utf8Of(kEntities.at(name));
  if (!name.starts_with('#')) return std::nullopt;
  const bool isHex = name.starts_with("#x");
  const auto code = std::strtoul(name.c_str() + (isHex ? 2 : 1), nullptr, isHex ? 16 : 10);
  if (code == 0 || code >= 0x110000 || (code >= 0xD800 && code <= 0xDFFF)) return std::nullopt;
  return utf8Of(static_cast<char32_t>(code));
}

std::string textOfHtml(std::string_view html) {
  std::string text;
  for (std::size_t at = 0; at < html.size(); ++at) {
    const bool isTag = html[at] == '<';
    const std::size_t length = html.substr(at, 200).find(isTag ? '>' : ';');
    std::optional<std::string> meaning;
    if ((isTag || html[at] == '&') && length != std::string_view::npos)
      meaning = (isTag ? textOfTag : textOfEntity)(lowercase(html.substr(at + 1, length - 1)));
    text += meaning.value_or(std::string{html[at]});
    if (meaning) at += length;
  }
  return text;
}

std::string htmlOfText(std::string_view text) {
  std::string html;
  for (const char symbol : text)
    html += symbol == '&'   ? "&amp;"
            : symbol == '<' ? "&lt;"
            : symbol == '>' ? "&gt;"
                            : std::string(1, symbol);
  return html;
}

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

// A style, of a cell or in the named styles, may draw a sign between two cells.
void refuseSigns(const Json& value) {
  if (!value.is_structured()) return;
  for (const char* sign : {"lessthan", "greaterthan", "equal"}) {
    if (value.contains(sign) && !isUnset(value[sign]))
      throw Error(unsupportedRules(inQuotes(sign)));
  }
  for (const Json& member : value) refuseSigns(member);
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

// The columns and rows of a zone's cells, which are listed, or make a line or a rectangle.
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
  if (zone.contains("line")) {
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

// Places count from 1, but some writers count from 0.
Regions regionsOfZones(const Json& zones, int size, std::string_view noun = "zone") {
  if (zones.size() > kMaxHouses<WideCells>)
    throw Error(fmt::format("the ipuz file has too many {}s", noun));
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
        throw Error(fmt::format("{} {} is outside the grid", noun, regions.size()));
      region.push_back(static_cast<Cell>((row - origin) * size + column - origin));
    }
  }
  return regions;
}

Constraints ipuzCages(const Json& list, int size) {
  if (!list.is_array()) throw Error("the cages are not a list");
  Constraints cages;
  for (const Region& cells : regionsOfZones(list, size, "cage")) {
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

SharedLayout ipuzLayout(const Json& document, int size) {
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
  if (hasZones) append(regions, regionsOfZones(document["zones"], size));
  if (isOn("diagonal", kinds.contains("diagonalsudoku")))
    append(regions, regionsOf(housesOfKind(HouseKind::kDiagonal, size)));
  if (kinds.contains("hypersudoku") && !hasZones)
    append(regions, regionsOf(*layoutNamed({size, {LayoutKind::Feature::kWindoku}})));
  return withConstraints(layoutWithRegions(size, regions),
                         isOn("cages", false) ? ipuzCages(document["cages"], size) : Constraints());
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
    if (shape.kind == kBox || (shape.kind == kDiagonal && hasDiagonals)) continue;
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

}  // namespace

std::optional<Entry> readIpuz(const Json& document, std::int64_t line) {
  if (!document.contains("kind") || !document["kind"].is_array()) return std::nullopt;
  ipuzKindsOf(document);
  refuseSigns(document);
  if (!document.contains("puzzle")) throw Error("the ipuz file has no \"puzzle\"");
  const Notation notation(ipuzLayout(document, sizeOfRows(document["puzzle"])));
  Entry entry = notation.parse(ipuzCells(document, document["puzzle"]), line);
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
  return entry;
}

std::string ipuzText(const Puzzle& puzzle, const Metadata& metadata) {
  Json document{{"version", "http://ipuz.org/v2"},
                {"kind", Json::array({"http://ipuz.org/sudoku#1"})}};
  for (const std::string key : kIpuzTextKeys) {
    std::string text = valueOf(metadata, key);
    if (text.empty() && key == "difficulty") text = valueOf(metadata, "level");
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
  if (const Solutions found = solve(puzzle); found.count == 1 && !found.gaveUp)
    addGrid("solution", *found.first);
  return jsonText(document) + "\n";
}

}  // namespace ninefold
