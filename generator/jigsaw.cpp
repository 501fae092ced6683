#include <algorithm>

#include "generator/fill.hpp"
#include "generator/stirrer.hpp"
#include "generator/tiling.hpp"
#include "rules/constraints.hpp"

namespace ninefold {
namespace {

// Above this size, a search seldom fills freely drawn regions in good time.
constexpr int kLargestFreeSize = 9;

SharedLayout layoutOf(const Tiling& tiling, const Layout& base) {
  Regions regions = tiling.regions();
  append(regions, regionsOf(base));
  return withConstraints(layoutWithRegions(base.size(), std::move(regions)), base.constraints());
}

// True for plain boxes, or if a region is just a row or column. Up to 6x6, two such are allowed.
bool isDull(const Layout& layout) {
  int straight = 0;
  for (const House house : layout.regions()) {
    const Cell first = layout.shapeOf(house).cells.front();

    const auto isLine = [&](House line) {
      return layout.shapeOf(line).cells == layout.shapeOf(house).cells;
    };

    straight += isLine(layout.housesOf(first)[0]) || isLine(layout.housesOf(first)[1]) ? 1 : 0;
  }
  return !layout.has(HouseKind::kJigsaw) || straight > (layout.size() <= 6 ? 2 : 0);
}

std::optional<Grid> reshapeThenFill(Tiling& tiling, const Layout& base, Random& random) {
  constexpr std::int64_t kPatience = 100;
  for (int draws = 10 * base.cellCount(); draws > 0; --draws) {
    if (const auto move = tiling.propose(random)) tiling.tryMove(*move);
  }
  return fillGrid(layoutOf(tiling, base), random, kPatience);
}

// Only cells with the same digit exchange regions, so the grid stays a solution. Random digit swaps
// bring new such pairs to the borders. No cell may return to the region it started in.
std::optional<Grid> fillThenReshape(Tiling& tiling, const Layout& base, Random& random) {
  constexpr std::int64_t kPatience = 3000;
  const SharedLayout banded = layoutOf(tiling, base);
  const std::optional<Grid> full = fillGrid(banded, random, kPatience);
  if (!full) return std::nullopt;

  const Tiling start = tiling;
  Stirrer stirrer(*banded, *full);
  const auto isAllowed = [&](Tiling::Exchange cells) {
    const auto [one, other] = cells;
    return stirrer.grid()[one] == stirrer.grid()[other] &&
           tiling.regionOf(other) != start.regionOf(one) &&
           tiling.regionOf(one) != start.regionOf(other);
  };
  int exchanges = 0;
  for (int draws = 200 * base.cellCount(); draws > 0 && 6 * exchanges < base.cellCount(); --draws) {
    stirrer.trade(random);
    const auto move = tiling.propose(random);
    if (!move || !std::ranges::all_of(move->exchanges(), isAllowed) || !tiling.tryMove(*move))
      continue;
    for (const auto [one, other] : move->exchanges()) stirrer.exchangeRegions(one, other);
    exchanges += static_cast<int>(move->count);
  }
  return exchanges >= base.size() ? std::optional(stirrer.grid()) : std::nullopt;
}

}  // namespace

std::optional<Puzzle> drawJigsaw(const Layout& base, bool isSymmetric, Random& random) {
  Tiling tiling(base.size(), isSymmetric, random);
  const std::optional<Grid> full = base.size() <= kLargestFreeSize
                                       ? reshapeThenFill(tiling, base, random)
                                       : fillThenReshape(tiling, base, random);
  if (!full) return std::nullopt;
  const SharedLayout layout = layoutOf(tiling, base);
  if (isDull(*layout)) return std::nullopt;
  return Puzzle{*full, {}, layout};
}

}  // namespace ninefold
