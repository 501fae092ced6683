#include "common/layout_kind.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/layout.hpp"
#include "common/layouts/overlaps.hpp"
#include "common/layouts/shapes.hpp"
#include "support/error.hpp"

namespace ninefold {
namespace {

std::string_view faultOfHouses(const LayoutKind& kind) {
  using enum LayoutKind::Feature;
  const LayoutKind::Features features = kind.features;
  if (kind.has(kCustom)) return features.size() == 1 ? "" : "+custom takes no other rule";
  if (features.containsAll({kJigsaw, kLatin}))
    return "a jigsaw has regions and a Latin square has none";
  if (features.intersects({kJigsaw, kLatin})) {
    return features.intersects({kWindoku, kDisjoint})
               ? "+windoku and +disjoint need boxes; +jigsaw and +latin combine only with +diagonal"
               : "";
  }
  if (!boxSizeOf(kind.size))
    return "boxes are offered at 4x4, 6x6, 8x8, 9x9, 12x12, 16x16 and 25x25; add +jigsaw or +latin";
  return kind.has(kWindoku) && kind.size != 9 ? "+windoku is only for 9x9" : "";
}

}  // namespace

LayoutKind LayoutKind::of(const Footprint& footprint, const std::vector<HouseShape>& regions) {
  using enum Feature;
  const int size = footprint.size();
  const auto countOf = [&](HouseKind kind) {
    return std::ranges::count(regions, kind, &HouseShape::kind);
  };
  Features features;
  if (footprint.grids().size() > 1) {
    if (countOf(HouseKind::kDiagonal) > 0) features.insert(kDiagonal);
    if (countOf(HouseKind::kWindow) > 0) features.insert(kWindoku);
    return {size, features, {}, footprint.grids()};
  }
  if (countOf(HouseKind::kBox) == 0)
    features.insert(countOf(HouseKind::kJigsaw) > 0 ? kJigsaw : kLatin);
  if (countOf(HouseKind::kDiagonal) > 0)
    features.insert(countOf(HouseKind::kDiagonal) == 2 ? kDiagonal : kCustom);
  if (countOf(HouseKind::kWindow) > 0) features.insert(kWindoku);
  if (countOf(HouseKind::kColour) > 0) {
    std::vector<HouseShape> colours = regions;
    std::erase_if(colours, [](const HouseShape& one) { return one.kind != HouseKind::kColour; });
    features.insert(colours == housesOfKind(HouseKind::kColour, size) ? kDisjoint : kCustom);
  }
  const LayoutKind kind{size, features};
  return faultOfHouses(kind).empty() ? kind : LayoutKind{size, {kCustom}};
}

std::string LayoutKind::name() const {
  std::string text(hasSeveralGrids() ? nameOfOverlap(size, grids) : "");
  if (text.empty()) {
    text = fmt::format("{0}x{0}", size);
    for (const auto [row, column] : grids) text += fmt::format("+r{}c{}", row + 1, column + 1);
  }
  for (const Feature feature : features)
    text.append("+").append(kFeatureNames.at(indexOf(feature)));
  for (const Rule* rule : rules) text.append("+").append(rule->name);
  return text;
}

bool LayoutKind::hasSums() const { return std::ranges::any_of(rules, &Rule::hasSums); }

bool LayoutKind::relatesCells() const { return std::ranges::any_of(rules, &Rule::relatesCells); }

std::string LayoutKind::fault() const {
  if (size < kSmallestSize || size > kLargestSize)
    return fmt::format("sizes run from {0}x{0} to {1}x{1}", kSmallestSize, kLargestSize);
  if (hasSeveralGrids()) {
    if (std::string own = faultOfOverlap(size, grids); !own.empty()) return own;
    if ((features - Features{Feature::kDiagonal, Feature::kWindoku}).any())
      return "grids that overlap keep their boxes, and can add only +diagonal or +windoku to them";
    if (std::ranges::count(rules, Site::kOutside, &Rule::site) > 0)
      return "grids that overlap leave no room for clues outside them";
  }
  for (const Rule* rule : rules) {
    if (const std::string_view own = rule->faultWith(*this); !own.empty()) return std::string(own);
    if (size > kLargestRuleSize)
      return fmt::format("+{0} is offered up to {1}x{1}", rule->name, kLargestRuleSize);
  }
  return std::string(faultOfHouses(*this));
}

void LayoutKind::requireOffered() const {
  if (const std::string cause = fault(); !cause.empty())
    throw Error(fmt::format("there is no layout {}: {}", name(), cause));
}

}  // namespace ninefold
