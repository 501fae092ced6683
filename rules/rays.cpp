#include "rules/rays.hpp"

namespace ninefold {

namespace {

std::array<Move, 4> movesOf(Scope scope) {
  if (scope == Scope::kDiagonal) return {{{1, -1}, {-1, -1}, {-1, 1}, {1, 1}}};
  return {{{1, 0}, {0, -1}, {-1, 0}, {0, 1}}};
}

// Nothing unless the move enters the grid at this cell.
std::optional<Ray> rayFrom(Cell first, Move move, Scope scope, const Layout& layout) {
  const Footprint& footprint = layout.footprint();
  Place place = footprint.placeOf(first);
  Ray ray{{place.row - move.down, place.column - move.across}, move, {}};
  if (footprint.cellAt(ray.clue)) return std::nullopt;
  ray.cells.reserve(static_cast<std::size_t>(layout.size()));
  for (; footprint.cellAt(place); place = {place.row + move.down, place.column + move.across}) {
    if (scope == Scope::kFirstBox && layout.frameOf(footprint[place]) != layout.frameOf(first))
      break;
    ray.cells.push_back(footprint[place]);
  }
  return ray;
}

}  // namespace

std::vector<Ray> raysOf(Scope scope, const Layout& layout) {
  std::vector<Ray> rays;
  for (const Move move : movesOf(scope)) {
    for (const Cell first : layout.cells()) {
      if (std::optional<Ray> ray = rayFrom(first, move, scope, layout))
        rays.push_back(std::move(*ray));
    }
  }
  return rays;
}

std::optional<Ray> rayOf(const Constraint& clue, const Layout& layout) {
  for (const Move move : movesOf(clue.kind->scope)) {
    std::optional<Ray> ray = rayFrom(clue.cells.front(), move, clue.kind->scope, layout);
    if (ray && ray->cells == clue.cells) return ray;
  }
  return std::nullopt;
}

}  // namespace ninefold
