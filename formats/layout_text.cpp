#include "formats/layout_text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/layouts/maps.hpp"
#include "common/layouts/names.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

Cell cellOfIndex(std::string_view text) {
  const std::optional<std::uint16_t> index = parseNumber<std::uint16_t>(text);
  if (!index)
    throw Error(fmt::format("the regions hold {}, which is not a cell's index", inQuotes(text)));
  return Cell{*index};
}

}  // namespace

std::string layoutComment(const Layout& layout) {
  std::string comment = std::string(kLayoutComment) + layout.name();
  if (LayoutName::parse(layout.name()).fixesRegions()) return comment;
  const auto size = static_cast<std::size_t>(layout.size());
  for (const Map& map : mapsOf(layout)) {
    for (std::size_t start = 0; start < map.letters.size(); start += size)
      comment += (start == 0 ? ' ' : '/') + map.letters.substr(start, size);
  }
  return comment;
}

SharedLayout readLayoutComment(std::string_view comment) {
  const std::vector<std::string_view> words =
      split(trimmed(comment.substr(kLayoutComment.size())), ' ');
  const LayoutName name = LayoutName::parse(words.front());
  if (words.size() == 1) return layoutNamed(name);
  Regions regions;
  for (const std::string_view map : std::span(words).subspan(1))
    addMap(split(map, '/'), name.size, regions);
  return layoutOfRecord(words.front(), regions);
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

}  // namespace ninefold
