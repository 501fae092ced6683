#include "rules/rays.hpp"

#include "rules/sequences.hpp"

namespace ninefold {

std::vector<Ray> raysOf(Scope scope, const Layout& layout) {
  constexpr std::array<Move, 4> kStraight{{{1, 0}, {0, -1}, {-1, 0}, {0, 1}}};
  constexpr std::array<Move, 4> kSlanting{{{1, -1}, {-1, -1}, {-1, 1}, {1, 1}}};
  const Footprint& footprint = layout.footprint();
  std::vector<Ray> rays;
  for (const Move move : scope == Scope::kDiagonal ? kSlanting : kStraight) {
    for (const Cell first : layout.cells()) {
      Place place = footprint.placeOf(first);
      Ray ray{{place.row - move.down, place.column - move.across}, move, {}};
      if (footprint.cellAt(ray.clue)) continue;
      for (; footprint.cellAt(place); place = {place.row + move.down, place.column + move.across})
        ray.cells.push_back(footprint[place]);
      if (scope == Scope::kFirstBox) ray.cells = stretchesOf(ray.cells, layout).front();
      rays.push_back(std::move(ray));
    }
  }
  return rays;
}

std::optional<Ray> rayOf(const Constraint& clue, const Layout& layout) {
  for (Ray& ray : raysOf(clue.kind->scope, layout)) {
    if (ray.cells == clue.cells) return std::move(ray);
  }
  return std::nullopt;
}

}  // namespace ninefold
