// The JSON of f-puzzles, which SudokuPad reads too, and the links that carry it.
#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/layouts/shapes.hpp"
#include "formats/exchange/exchange.hpp"
#include "formats/layout_text.hpp"
#include "formats/notation.hpp"
#include "formats/text/words.hpp"
#include "support/lz_string.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr std::array<std::string_view, 3> kFPuzzlesTextKeys{"title", "author", "ruleset"};
// Any key but these and the ones above adds a rule, or a drawing that may stand for one.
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

char symbolOfSquare(const Json& square) {
  if (!square.is_object()) return '?';
  if (square.contains("givenPencilMarks") && !isUnset(square["givenPencilMarks"]))
    throw Error(unsupportedRules("givenPencilMarks"));
  const bool isGiven =
      square.contains("given") && !isUnset(square["given"]) && square.contains("value");
  return isGiven ? symbolOfValue(square["value"]) : '.';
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
      labels.back() = region.is_number_unsigned() && region <= size ? region.get<int>() : -1;
    }
  }
  return box.height == 1 && !namesAny ? Regions() : regionsByLabel(labels);
}

Region extraRegionOf(const Json& extra, int size) {
  Region region;
  for (const Json& name : extra.contains("cells") ? extra["cells"] : Json::array()) {
    const std::string text = lowercase(name.is_string() ? name.get<std::string>() : "");
    const std::vector<std::string_view> parts = split(text, 'c');
    const int row =
        text.starts_with('r') ? parseNumber<int>(parts.front().substr(1)).value_or(0) : 0;
    const int column = parseNumber<int>(parts.back()).value_or(0);
    if (std::min(row, column) < 1 || std::max(row, column) > size)
      throw Error(inQuotes(jsonText(name)) + " is not a cell of the grid");
    region.push_back(static_cast<Cell>((row - 1) * size + column - 1));
  }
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
  return layoutWithRegions(size, regions);
}

void addFPuzzlesLayout(const Layout& layout, Json& document) {
  const auto squareOf = [&](Cell cell) -> Json& {
    return document["grid"][static_cast<std::size_t>(layout.rowOf(cell))]
                   [static_cast<std::size_t>(layout.columnOf(cell))];
  };
  if (!layout.has(HouseKind::kBox)) {
    for (const Cell cell : layout.cells()) squareOf(cell)["region"] = nullptr;
  }
  const bool isDisjoint =
      LayoutName::parse(layout.name()).rules.contains(LayoutName::Rule::kDisjoint);
  for (const House house : layout.regions()) {
    const auto& [kind, number, cells] = layout.shapeOf(house);
    if (kind == HouseKind::kJigsaw) {
      for (const Cell cell : cells) squareOf(cell)["region"] = number - 1;
    } else if (kind == HouseKind::kDiagonal) {
      document[kDiagonalKeys.at(static_cast<std::size_t>(number - 1))] = true;
    } else if (kind == HouseKind::kColour && isDisjoint) {
      document["disjointgroups"] = true;
    } else if (kind != HouseKind::kBox) {
      Json names;
      for (const Cell cell : cells)
        names.push_back(fmt::format("R{}C{}", layout.rowOf(cell) + 1, layout.columnOf(cell) + 1));
      document["extraregion"].push_back({{"cells", names}});
    }
  }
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
  std::vector<std::string> rules;
  for (const auto& [key, value] : document.items()) {
    const bool isKnown =
        std::ranges::count(kFPuzzlesTextKeys, key) + std::ranges::count(kKnownKeys, key) > 0;
    if (!isKnown && !isUnset(value) && rules.size() < 10) rules.push_back(inQuotes(key));
  }
  if (!rules.empty()) throw Error(unsupportedRules(listed(rules)));
  if (!document.contains("grid")) throw Error("the puzzle has no \"grid\"");
  Entry entry =
      Notation(fPuzzlesLayout(document)).parse(cellsOfRows(document["grid"], symbolOfSquare), line);
  for (const std::string_view key : kFPuzzlesTextKeys) {
    if (const std::string text = stringAt(document, std::string(key)); !text.empty())
      entry.addField(key, text);
  }
  if (document.contains("solution")) {
    for (const Json& value : document["solution"]) entry.claimedSolution += symbolOfValue(value);
  }
  return entry;
}

}  // namespace

std::optional<Entry> readFPuzzles(const Json& document, std::int64_t line) {
  if (!document.contains("grid") || document.contains("puzzle")) return std::nullopt;
  return entryOfFPuzzles(document, line);
}

std::optional<Entry> readPuzzleLink(Line line) {
  for (const std::string_view marker : {"?load=", "/fpuzzles", "=fpuzzles"}) {
    const std::size_t start = line.text.find(marker);
    if (start == std::string_view::npos) continue;
    try {
      const auto json =
          lzDecompress(base64Of(line.text.substr(start + marker.size())), kLargestLinkedJson);
      if (!json) throw Error("the link is damaged or cut short");
      return entryOfFPuzzles(parseJson(*json), line.number);
    } catch (const Error& error) {
      return Entry::invalid(line.number, error.what());
    }
  }
  if (!line.text.starts_with("http") || line.text.find("sudokupad.") == std::string_view::npos)
    return std::nullopt;
  return Entry::invalid(line.number, "of SudokuPad's links, only those with /fpuzzles can be read");
}

std::string sudokupadLink(const Puzzle& puzzle, const Metadata& metadata) {
  Json document{{"size", puzzle.layout->size()}};
  for (const std::string_view key : kFPuzzlesTextKeys) {
    if (const std::string text = valueOf(metadata, key); !text.empty())
      document[std::string(key)] = text;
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
