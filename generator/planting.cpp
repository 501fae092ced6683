#include "generator/planting.hpp"

#include <algorithm>

#include "common/solver/solver.hpp"

namespace ninefold {
namespace {

constexpr int kSketches = 300;
constexpr int kFewSteps = 10;

struct Sketch {
  NarrowCells given;
  NarrowCells blank;
};

const Geometry<NarrowCells>& classicGeometry() {
  return Layout::classic()->geometry<NarrowCells>();
}

NarrowCells holdersOf(DigitSet digits, const Grid& solution) {
  NarrowCells holders;
  for (const Cell cell : solution.cells()) holders.insertIf(cell, digits.contains(solution[cell]));
  return holders;
}

// A digit has no clue, or one. Four lines are given wherever else it could go than in the four
// lines that cross them at its own cells.
Sketch jellyfishIn(const Grid& solution, Random& random) {
  const Geometry<NarrowCells>& geometry = classicGeometry();
  auto bases = geometry.grids.front().rows;
  auto covers = geometry.grids.front().columns;
  if (random.below(2) == 0) std::swap(bases, covers);
  const auto own = std::span(bases).first(9);
  random.shuffle(own);

  const NarrowCells holders = holdersOf({static_cast<Digit>(1 + random.below(9))}, solution);
  NarrowCells base;
  for (const House line : own.first(4)) base |= geometry.cellsOf[line];
  NarrowCells cover;
  for (const House line : std::span(covers).first(9))
    cover |= geometry.cellsOf[line].keptIf(geometry.cellsOf[line].intersects(holders & base));
  const Cell clue = random.pick(holders - base);
  return {(base - cover - geometry.peersOf[clue]).with(clue),
          (holders | (base & cover)).without(clue)};
}

// A box is blank. One row and one column through it each give the digits of its other four cells.
Sketch hiddenQuadIn(const Grid& solution, Random& random) {
  const Geometry<NarrowCells>& geometry = classicGeometry();
  const auto houses = Layout::classic()->housesOf(random.pick(geometry.allCells));
  const NarrowCells cross = geometry.cellsOf[houses[0]] | geometry.cellsOf[houses[1]];
  const NarrowCells& box = geometry.cellsOf[houses[2]];
  DigitSet digits;
  for (const Cell cell : box - cross) digits.insert(solution[cell]);
  return {holdersOf(digits, solution) & cross, box};
}

NarrowCells withImages(const NarrowCells& cells, const std::vector<NarrowCells>& orbits) {
  NarrowCells all;
  for (const NarrowCells& orbit : orbits) all |= orbit.keptIf(orbit.intersects(cells));
  return all;
}

}  // namespace

std::optional<Planting> plantingFor(const Recipe& recipe, const CluePlan& clues, const Puzzle& full,
                                    Random& random) {
  if (recipe.required.empty() || !full.layout->isClassic() || recipe.minimal || recipe.pattern ||
      recipe.kept)
    return std::nullopt;
  const bool isFish = recipe.required.contains(techniqueNamed("jellyfish"));
  if (!isFish && !recipe.required.contains(techniqueNamed("hidden_quad"))) return std::nullopt;

  Planting unplanted{full, clues.removable, kFewSteps};
  const std::vector<NarrowCells> orbits(clues.removable.begin(), clues.removable.end());
  std::optional<Sketch> sparest;
  for (int tries = 0; tries < kSketches; ++tries) {
    const auto [given, blank] = (isFish ? jellyfishIn : hiddenQuadIn)(full.clues, random);
    const Sketch sketch{withImages(given, orbits), withImages(blank, orbits)};
    if (!sketch.given.intersects(sketch.blank) &&
        (!sparest || sketch.given.size() < sparest->given.size()))
      sparest = sketch;
  }
  if (!sparest || sparest->given.size() > clues.count.most) return unplanted;

  Planting planting{full, clues.removable};
  if (isFish) planting.patience = kFewSteps;
  for (const Cell cell : sparest->blank) planting.start.clues[cell] = kBlank;
  std::erase_if(planting.removable, [&](const Orbit& orbit) {
    return (sparest->given | sparest->blank).contains(orbit.front());
  });
  return solve(planting.start).count == 1 ? planting : unplanted;
}

}  // namespace ninefold
