#include "common/layouts/named.hpp"

#include <map>
#include <mutex>

#include <fmt/format.h>

#include "common/layouts/shapes.hpp"
#include "support/error.hpp"

namespace ninefold {
namespace {

std::vector<HouseShape> regionsNamed(const LayoutKind& kind, const Footprint& footprint) {
  using enum LayoutKind::Feature;
  std::vector<HouseShape> regions;
  const auto addIf = [&](bool isWanted, HouseKind houses) {
    if (isWanted)
      std::ranges::move(footprint.inEveryGrid(housesOfKind(houses, kind.size)),
                        std::back_inserter(regions));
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
  if (!kind.rules.empty())
    throw Error(fmt::format("a {} puzzle needs its {}", name, kind.rules.front()->marks));
  if (!kind.fixesRegions()) {
    throw Error(fmt::format(
        "a {} puzzle needs its regions; give its record, or a layout file to --layout", name));
  }
  // There is no end to the shapes without a name, so they are not kept.
  if (kind.hasSeveralGrids() && nameOfOverlap(kind.size, kind.grids).empty()) {
    const Footprint footprint = kind.footprint();
    return std::make_shared<const Layout>(footprint, regionsNamed(kind, footprint));
  }
  static std::mutex mutex;
  static std::map<std::string, Layout> made;
  const std::lock_guard lock(mutex);
  auto known = made.find(name);
  if (known == made.end()) {
    const Footprint footprint = kind.footprint();
    known = made.try_emplace(name, footprint, regionsNamed(kind, footprint)).first;
  }
  return {SharedLayout(), &known->second};
}

}  // namespace ninefold
