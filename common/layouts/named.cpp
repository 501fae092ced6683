#include "common/layouts/named.hpp"

#include <map>
#include <mutex>

#include <fmt/format.h>

#include "common/layouts/shapes.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

using Rule = LayoutKind::Rule;

std::vector<HouseShape> regionsNamed(const LayoutKind& name) {
  std::vector<HouseShape> regions;
  const auto addIf = [&](bool isWanted, HouseKind kind) {
    if (isWanted) std::ranges::move(housesOfKind(kind, name.size), std::back_inserter(regions));
  };
  addIf(!name.rules.contains(Rule::kLatin), HouseKind::kBox);
  addIf(name.rules.contains(Rule::kDiagonal), HouseKind::kDiagonal);
  addIf(name.rules.contains(Rule::kWindoku), HouseKind::kWindow);
  addIf(name.rules.contains(Rule::kDisjoint), HouseKind::kColour);
  return regions;
}

}  // namespace

SharedLayout layoutNamed(const LayoutKind& name) {
  if (name.size == 9 && name.rules.empty()) return Layout::classic();
  const std::string text = name.text();
  if (const std::string fault = name.fault(); !fault.empty())
    throw Error(fmt::format("there is no layout {}: {}", text, fault));
  if (name.rules.contains(Rule::kSamurai)) return samuraiLayout();
  if (name.rules.contains(Rule::kKiller))
    throw Error(fmt::format("a {} puzzle needs its cages", text));
  if (!name.fixesRegions()) {
    throw Error(fmt::format(
        "a {} puzzle needs its regions; give its record, or a layout file to --layout", text));
  }
  static std::mutex mutex;
  static std::map<std::string, Layout> made;
  const std::lock_guard lock(mutex);
  auto known = made.find(text);
  if (known == made.end())
    known = made.try_emplace(text, text, Footprint(name.size), regionsNamed(name)).first;
  return {SharedLayout(), &known->second};
}

SharedLayout layoutNamed(std::string_view name) { return layoutNamed(LayoutKind::parse(name)); }

const SharedLayout& samuraiLayout() {
  static const Footprint kFootprint(9, {{{0, 0}, "the top left grid"},
                                        {{0, 12}, "the top right grid"},
                                        {{6, 6}, "the centre grid"},
                                        {{12, 0}, "the bottom left grid"},
                                        {{12, 12}, "the bottom right grid"}});
  static const Layout kSamurai(std::string(kSamuraiName), kFootprint,
                               kFootprint.inEveryGrid(housesOfKind(HouseKind::kBox, 9)));
  static const SharedLayout kShared(SharedLayout(), &kSamurai);
  return kShared;
}

}  // namespace ninefold
