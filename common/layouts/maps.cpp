#include "common/layouts/maps.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/layouts/named.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace ninefold {

void addMap(std::span<const std::string_view> rows, int size, Regions& regions) {
  if (std::ssize(rows) != size)
    throw Error(fmt::format("the map has {}, expected {}", counted(std::ssize(rows), "row"), size));
  std::map<char32_t, Region> houses;
  int rowsRead = 0;
  for (const std::string_view row : rows) {
    int column = 0;
    for (const char32_t letter : charactersOf(row)) {
      if (letter != U'.') houses[letter].push_back(static_cast<Cell>(rowsRead * size + column));
      ++column;
    }
    ++rowsRead;
    if (column != size) {
      throw Error(fmt::format("row {} of the map has {}, expected {}", rowsRead,
                              counted(column, "letter"), size));
    }
  }

  std::vector<std::string> faults;
  for (const auto& [letter, cells] : houses) {
    if (std::ssize(cells) != size && faults.size() < 4)
      faults.push_back(
          fmt::format("{} has {}", inQuotes(utf8Of(letter)), counted(std::ssize(cells), "cell")));
    regions.push_back(cells);
  }
  if (!faults.empty())
    throw Error(fmt::format("each letter of a map needs {} cells, but {}", size, listed(faults)));
}

Corners readCorners(const Json& list) {
  constexpr int kFarthest = 999;
  const auto isLine = [](const Json& line) {
    return line.is_number_integer() && line >= 0 && line <= kFarthest;
  };
  Corners grids;
  for (const Json& corner : list) {
    if (corner.is_array() && corner.size() == 2 && isLine(corner[0]) && isLine(corner[1]))
      grids.push_back({corner[0].get<int>(), corner[1].get<int>()});
  }
  if (grids.size() < std::max<std::size_t>(list.size(), 2))
    throw Error(
        "the grids are not two or more corners, each a row and a column from 0, as in [[0, 0], [6, "
        "6]]");
  return normalised(grids);
}

SharedLayout readLayout(const JsonNode& root) {
  root.requireSchema(kLayoutSchema);
  root.allowOnly({"schema", "size", "maps", "grids"});
  const int size = root.require("size").integer(kSmallestSize, kLargestSize);
  if (const auto grids = root.find("grids")) {
    return grids->checked([&] {
      if (root.find("maps")) throw Error("a layout has maps or grids, but not both");
      return layoutNamed({.size = size, .grids = readCorners(grids->json())});
    });
  }
  const JsonNode maps = root.require("maps");

  Regions regions;
  for (const JsonNode& map : maps.items()) {
    std::vector<std::string> rows;
    for (const JsonNode& row : map.items()) rows.push_back(row.text());
    map.checked(
        [&] { addMap(std::vector<std::string_view>(rows.begin(), rows.end()), size, regions); });
  }
  return maps.checked([&] { return layoutWithRegions(size, regions); });
}

std::vector<Map> mapsOf(const Layout& layout) {
  std::vector<Map> maps;
  char letter = 'A';
  for (const House house : layout.regions()) {
    const HouseShape& shape = layout.shapeOf(house);
    const auto isFree = [&](Cell cell) { return maps.back().letters[indexOf(cell)] == '.'; };
    if (maps.empty() || maps.back().kind != shape.kind || letter > 'Z' ||
        !std::ranges::all_of(shape.cells, isFree)) {
      maps.push_back({shape.kind, std::string(static_cast<std::size_t>(layout.cellCount()), '.')});
      letter = 'A';
    }
    for (const Cell cell : shape.cells) maps.back().letters[indexOf(cell)] = letter;
    ++letter;
  }
  return maps;
}

}  // namespace ninefold
