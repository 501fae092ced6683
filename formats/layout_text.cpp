#include "formats/layout_text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/layouts/maps.hpp"
#include "common/layouts/named.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

Cell cellOfIndex(std::string_view text, std::string_view holders = "regions") {
  const std::optional<std::uint16_t> index = parseNumber<std::uint16_t>(text);
  if (!index)
    throw Error(
        fmt::format("the {} hold {}, which is not a cell's index", holders, inQuotes(text)));
  return Cell{*index};
}

// Other programs may write a whole number as "16" or 16.0.
std::string wholeNumberText(const Json& value) {
  std::string text = value.is_string() ? value.get<std::string>() : jsonText(value);
  if (text.ends_with(".0")) text.resize(text.size() - 2);
  return text;
}

Cage cageOf(std::string_view sum, const std::vector<std::string_view>& indexes) {
  const std::optional<std::int16_t> total = parseNumber<std::int16_t>(sum);
  if (!total) throw Error(inQuotes(sum) + " is not the sum of a cage");
  Cage cage{*total, {}};
  for (const std::string_view index : indexes) cage.cells.push_back(cellOfIndex(index, "cages"));
  return cage;
}

}  // namespace

std::string layoutComment(const Layout& layout) {
  std::string comment = std::string(kLayoutComment) + layout.name();
  const bool needsMaps = !LayoutKind::parse(layout.name()).fixesRegions();
  const auto size = static_cast<std::size_t>(layout.size());
  for (const Map& map : needsMaps ? mapsOf(layout) : std::vector<Map>()) {
    for (std::size_t start = 0; start < map.letters.size(); start += size)
      comment += (start == 0 ? ' ' : '/') + map.letters.substr(start, size);
  }
  for (const auto& [sum, cells] : layout.cages()) {
    comment += fmt::format(" {}", sum);
    for (const Cell cell : cells)
      comment += fmt::format("{}{}", cell == cells.front() ? '=' : ',', indexOf(cell));
  }
  return comment;
}

SharedLayout readLayoutComment(std::string_view comment) {
  const std::vector<std::string_view> words =
      split(trimmed(comment.substr(kLayoutComment.size())), ' ');
  const LayoutKind name = LayoutKind::parse(words.front());
  Regions regions;
  Cages cages;
  for (const std::string_view word : std::span(words).subspan(1)) {
    if (const std::vector<std::string_view> parts = split(word, '='); parts.size() == 2) {
      cages.push_back(cageOf(parts.front(), split(parts.back(), ',')));
    } else {
      addMap(split(word, '/'), name.size, regions);
    }
  }
  return layoutOfRecord(words.front(), regions.empty() ? std::nullopt : std::optional(regions),
                        cages);
}

Regions readRegions(const Json& lists) {
  const auto isList = [](const Json& value) { return value.is_array(); };
  if (!isList(lists) || !std::all_of(lists.begin(), lists.end(), isList))
    throw Error("the regions are not lists of cell indexes");
  Regions regions;
  for (const Json& list : lists) {
    Region& region = regions.emplace_back();
    for (const Json& index : list) region.push_back(cellOfIndex(jsonText(index)));
  }
  return regions;
}

Regions readRegions(std::string_view text) {
  Regions regions;
  for (const std::string_view list : split(text, ';')) {
    Region& region = regions.emplace_back();
    for (const std::string_view index : split(trimmed(list), ' '))
      region.push_back(cellOfIndex(index));
  }
  return regions;
}

Json jsonOf(const Cages& cages) {
  Json list = Json::array();
  for (const auto& [sum, cells] : cages) list.push_back({{"sum", sum}, {"cells", cells}});
  return list;
}

Cages readCages(const Json& list) {
  const auto isCage = [](const Json& cage) {
    return cage.contains("sum") && cage.contains("cells") && cage["cells"].is_array();
  };
  if (!list.is_array() || !std::all_of(list.begin(), list.end(), isCage))
    throw Error(R"(the cages are not a list such as [{"sum": 10, "cells": [0, 1]}])");
  Cages cages;
  for (const Json& given : list) {
    Cage& cage = cages.emplace_back(cageOf(wholeNumberText(given["sum"]), {}));
    for (const Json& index : given["cells"])
      cage.cells.push_back(cellOfIndex(wholeNumberText(index), "cages"));
  }
  return cages;
}

Cages readCages(std::string_view text) {
  if (text.starts_with('[')) return readCages(parseJsonOrNull(text));
  Cages cages;
  if (text.empty()) return cages;
  for (const std::string_view cage : split(text, ';')) {
    const std::vector<std::string_view> parts = split(trimmed(cage), '=');
    if (parts.size() != 3 || parts.front() != "sum" || !parts[1].ends_with(" cells"))
      throw Error(inQuotes(trimmed(cage)) + " is not a cage such as sum=10 cells=0 1");
    cages.push_back(cageOf(split(parts[1], ' ').front(), split(parts.back(), ' ')));
  }
  return cages;
}

}  // namespace ninefold
