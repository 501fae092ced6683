#include "common/layouts/named.hpp"

#include <map>
#include <mutex>

#include <fmt/format.h>

#include "common/layouts/shapes.hpp"
#include "support/error.hpp"

namespace ninefold {
namespace {

std::vector<HouseShape> regionsNamed(const LayoutKind& kind) {
  using enum LayoutKind::Feature;
  std::vector<HouseShape> regions;
  const auto addIf = [&](bool isWanted, HouseKind houses) {
    if (isWanted) std::ranges::move(housesOfKind(houses, kind.size), std::back_inserter(regions));
  };
  addIf(!kind.has(kLatin), HouseKind::kBox);
  addIf(kind.has(kDiagonal), HouseKind::kDiagonal);
  addIf(kind.has(kWindoku), HouseKind::kWindow);
  addIf(kind.has(kDisjoint), HouseKind::kColour);
  return regions;
}

}  // namespace

SharedLayout layoutNamed(const LayoutKind& kind) {
  if (kind.isClassic()) return Layout::classic();
  kind.requireOffered();
  const std::string name = kind.name();
  if (kind.has(LayoutKind::Feature::kSamurai)) return samuraiLayout();
  if (!kind.rules.empty())
    throw Error(fmt::format("a {} puzzle needs its {}", name, kind.rules.front()->marks));
  if (!kind.fixesRegions()) {
    throw Error(fmt::format(
        "a {} puzzle needs its regions; give its record, or a layout file to --layout", name));
  }
  static std::mutex mutex;
  static std::map<std::string, Layout> made;
  const std::lock_guard lock(mutex);
  auto known = made.find(name);
  if (known == made.end())
    known = made.try_emplace(name, Footprint(kind.size), regionsNamed(kind)).first;
  return {SharedLayout(), &known->second};
}

const SharedLayout& samuraiLayout() {
  static const Footprint kFootprint(9, {{{0, 0}, "top_left"},
                                        {{0, 12}, "top_right"},
                                        {{6, 6}, "centre"},
                                        {{12, 0}, "bottom_left"},
                                        {{12, 12}, "bottom_right"}});
  static const Layout kSamurai(kFootprint,
                               kFootprint.inEveryGrid(housesOfKind(HouseKind::kBox, 9)));
  static const SharedLayout kShared(SharedLayout(), &kSamurai);
  return kShared;
}

}  // namespace ninefold
