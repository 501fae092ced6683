#include "common/symmetry/clue_symmetry.hpp"

#include <algorithm>

namespace ninefold {

namespace {

// `last` is the far corner of the area that is turned or reflected.
std::array<Place, 2> movesOf(Place place, Symmetry symmetry, Place last) {
  const auto [down, across] = place;
  switch (symmetry) {
    case Symmetry::kDihedral:
      return {{{across, last.row - down}, {across, down}}};
    case Symmetry::kRotate90:
      return {{{across, last.row - down}, place}};
    case Symmetry::kRotate180:
      return {{{last.row - down, last.column - across}, place}};
    case Symmetry::kMirror:
      return {{{down, last.column - across}, place}};
    case Symmetry::kFlip:
      return {{{last.row - down, across}, place}};
    case Symmetry::kDiagonal:
      return {{{across, down}, place}};
    case Symmetry::kNone:
      break;
  }
  return {place, place};
}

}  // namespace

bool admits(const Layout& layout, Symmetry symmetry) {
  const Corners& grids = layout.kind().grids;
  const Place last{layout.height() - layout.size(), layout.width() - layout.size()};
  return std::ranges::all_of(grids, [&](Place corner) {
    return std::ranges::all_of(movesOf(corner, symmetry, last), [&](Place image) {
      return std::ranges::binary_search(grids, image);
    });
  });
}

std::array<Cell, 2> imagesOf(const Layout& layout, Symmetry symmetry, Cell cell) {
  const Footprint& footprint = layout.footprint();
  const auto [first, second] =
      movesOf(footprint.placeOf(cell), symmetry, {layout.height() - 1, layout.width() - 1});
  return {footprint[first], footprint[second]};
}

[[gnu::flatten]] bool hasSymmetry(const Puzzle& puzzle, Symmetry symmetry) {
  if (!admits(*puzzle.layout, symmetry)) return false;
  for (const Cell cell : puzzle.layout->cells()) {
    for (const Cell image : imagesOf(*puzzle.layout, symmetry, cell)) {
      if ((puzzle.clues[image] == kBlank) != (puzzle.clues[cell] == kBlank)) return false;
    }
  }
  const Constraints& constraints = puzzle.layout->constraints();
  std::vector<Cell> image;
  for (const Constraint& constraint : constraints) {
    // The digits or the rule may decide where the others stand.
    if (constraint.kind->site != Site::kCell && constraint.kind->site != Site::kCage) continue;
    for (const std::size_t move : {0U, 1U}) {
      image.clear();
      for (const Cell cell : constraint.cells)
        image.push_back(imagesOf(*puzzle.layout, symmetry, cell).at(move));
      std::ranges::sort(image);
      if (image != constraint.cells &&
          std::ranges::count(constraints, image, &Constraint::cells) == 0)
        return false;
    }
  }
  return true;
}

std::vector<Orbit> orbitsOf(const Layout& layout, Symmetry symmetry) {
  std::vector<Orbit> orbits;
  for (const Cell cell : layout.cells()) {
    Orbit orbit{cell};
    for (std::size_t at = 0; at < orbit.size(); ++at) {
      for (const Cell image : imagesOf(layout, symmetry, orbit[at])) {
        if (std::ranges::find(orbit, image) == orbit.end()) orbit.push_back(image);
      }
    }
    if (std::ranges::min(orbit) == cell) orbits.push_back(orbit);
  }
  return orbits;
}

std::vector<std::vector<Cell>> orbitOfPath(const Layout& layout, Symmetry symmetry,
                                           std::vector<Cell> path) {
  std::vector<std::vector<Cell>> orbit{std::move(path)};
  for (std::size_t at = 0; at < orbit.size(); ++at) {
    for (const std::size_t move : {0U, 1U}) {
      std::vector<Cell> image;
      for (const Cell cell : orbit[at]) image.push_back(imagesOf(layout, symmetry, cell).at(move));
      const auto isSame = [&](const std::vector<Cell>& known) {
        return std::ranges::is_permutation(known, image);
      };
      if (std::ranges::none_of(orbit, isSame)) orbit.push_back(std::move(image));
    }
  }
  return orbit;
}

Symmetry symmetryOf(const Puzzle& puzzle) {
  // Both stronger symmetries include the half turn.
  const Symmetry first =
      hasSymmetry(puzzle, Symmetry::kRotate180) ? Symmetry::kDihedral : Symmetry::kMirror;
  for (const Symmetry symmetry :
       KeyRange<Symmetry>(indexOf(first), indexOf(Symmetry::kNone) - indexOf(first))) {
    if (symmetry == Symmetry::kRotate180 || hasSymmetry(puzzle, symmetry)) return symmetry;
  }
  return Symmetry::kNone;
}

}  // namespace ninefold
