#include "formats/layout_text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/layouts/maps.hpp"
#include "formats/constraint_text.hpp"
#include "rules/layout_names.hpp"
#include "support/text.hpp"

namespace ninefold {

std::string layoutComment(const Layout& layout) {
  std::string comment = std::string(kLayoutComment) + layout.name();
  const bool needsMaps = !layout.kind().fixesRegions();
  const auto size = static_cast<std::size_t>(layout.size());
  for (const Map& map : needsMaps ? mapsOf(layout) : std::vector<Map>()) {
    for (std::size_t start = 0; start < map.letters.size(); start += size)
      comment += (start == 0 ? ' ' : '/') + map.letters.substr(start, size);
  }
  for (const Constraint& constraint : layout.constraints()) comment += ' ' + wordOf(constraint);
  return comment;
}

SharedLayout readLayoutComment(std::string_view comment) {
  const std::vector<std::string_view> words =
      split(trimmed(comment.substr(kLayoutComment.size())), ' ');
  const int size = parseLayoutName(words.front()).size;
  Regions regions;
  Constraints constraints;
  for (const std::string_view word : std::span(words).subspan(1)) {
    if (std::optional<Constraint> constraint = readConstraintWord(word)) {
      constraints.push_back(std::move(*constraint));
    } else {
      addMap(split(word, '/'), size, regions);
    }
  }
  return layoutOfRecord(words.front(), regions.empty() ? std::nullopt : std::optional(regions),
                        constraints);
}

Regions readRegions(const Json& lists) {
  const auto isList = [](const Json& value) { return value.is_array(); };
  if (!isList(lists) || !std::all_of(lists.begin(), lists.end(), isList))
    throw Error("the regions are not lists of cell indexes");
  Regions regions;
  for (const Json& list : lists) {
    Region& region = regions.emplace_back();
    for (const Json& index : list) region.push_back(cellOfIndex(jsonText(index), "regions"));
  }
  return regions;
}

Regions readRegions(std::string_view text) {
  Regions regions;
  for (const std::string_view list : split(text, ';')) {
    Region& region = regions.emplace_back();
    for (const std::string_view index : split(trimmed(list), ' '))
      region.push_back(cellOfIndex(index, "regions"));
  }
  return regions;
}

std::string layoutNameIn(const Json& record) {
  std::string name = stringAt(record, "layout");
  // Other programs use the key for lists of puzzles.
  const Json::json_pointer firstCorner("/grids/0");
  if (!record.contains(firstCorner) || !record[firstCorner].is_array() ||
      record[firstCorner].size() != 2)
    return name;
  LayoutKind kind = name.empty() ? LayoutKind() : parseLayoutName(name);
  const Corners grids = readCorners(record["grids"]);
  if (kind.hasSeveralGrids() && kind.grids != grids)
    throw Error(fmt::format("the grids are not those of the layout {}", kind.name()));
  kind.grids = grids;
  kind.features.erase(LayoutKind::Feature::kCustom);
  return kind.name();
}

Json gridsJson(const Layout& layout) {
  Json grids;
  for (const auto [row, column] : layout.footprint().grids()) grids.push_back({row, column});
  return grids;
}

SharedLayout layoutOfRecord(std::string_view name, const std::optional<Regions>& regions,
                            const Constraints& constraints) {
  if (name.empty()) {
    const int size = regions && !regions->empty() ? static_cast<int>(regions->front().size()) : 9;
    return withConstraints(regions ? layoutWithRegions(size, *regions) : Layout::classic(),
                           constraints);
  }
  // A rule that is left in the name lacks its constraints, which layoutNamed() says.
  LayoutKind named = parseLayoutName(name);
  Constraints all = constraints;
  for (const Constraint& implied : constraintsEverywhere(named.rules)) {
    if (!hasKind(all, *implied.kind)) all.push_back(implied);
  }
  std::erase_if(named.rules, [&](const Rule* rule) {
    return rule->site() == Site::kEverywhere ||
           std::ranges::any_of(rule->kinds, [&](const ConstraintKind* kind) {
             return hasKind(constraints, *kind);
           });
  });
  const bool needsNoRegions =
      !regions || !named.rules.empty() ||
      (named.hasSeveralGrids() && *regions == regionsOf(*layoutNamed(named)));
  const SharedLayout houses =
      needsNoRegions ? layoutNamed(named) : layoutWithRegions(named.size, *regions);
  if (named.fixesRegions() && houses->kind() != named)
    throw Error(fmt::format("the regions are not those of the layout {}", named.name()));
  return withConstraints(houses, std::move(all));
}

}  // namespace ninefold
