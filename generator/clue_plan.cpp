#include "generator/clue_plan.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/solver/solver.hpp"
#include "generator/feasibility.hpp"

namespace ninefold {
namespace {

// Proved by McGuire, Tugemann and Civario in 2012.
constexpr int kFewestClassicClues = 17;

int fewestCluesOf(const LayoutKind& layout) {
  if (layout.isClassic()) return kFewestClassicClues;
  // Without constraints, two digits that are both missing could be swapped.
  return layout.rules.empty() ? layout.size - 1 : 0;
}

bool canSumTo(const std::vector<Orbit>& orbits, Range<int> total) {
  std::vector<bool> reachable{true};
  for (const Orbit& orbit : orbits) {
    reachable.resize(reachable.size() + orbit.size());
    for (std::size_t sum = reachable.size() - 1; sum >= orbit.size(); --sum) {
      if (reachable[sum - orbit.size()]) reachable[sum] = true;
    }
  }
  for (int sum = std::max(total.least, 0);
       sum <= std::min(total.most, static_cast<int>(reachable.size()) - 1); ++sum) {
    if (reachable[static_cast<std::size_t>(sum)]) return true;
  }
  return false;
}

void requireAgreement(const Recipe& recipe) {
  const SharedLayout& layout = recipe.layout.base;
  if (recipe.layout.drawsJigsaws && (recipe.kept || recipe.solution))
    throw Error("--keep and --solution need the jigsaw's regions; give --layout a file");
  if (!recipe.kept) return;
  for (const Cell cell : layout->cells()) {
    if ((*recipe.kept)[cell] == kBlank) continue;
    if (recipe.solution && (*recipe.solution)[cell] != (*recipe.kept)[cell])
      throw Error(fmt::format("--keep and --solution differ at {}", layout->nameOf(cell)));
    if (recipe.pattern && !recipe.pattern->contains(cell))
      throw Error(
          fmt::format("--keep has a clue at {}, where --pattern is blank", layout->nameOf(cell)));
  }
}

void requireUsablePattern(const Recipe& recipe, const AnyCells& pattern) {
  const Layout& layout = *recipe.layout.base;
  for (const Orbit& orbit : orbitsOf(layout, recipe.symmetry())) {
    if (pattern.intersects(AnyCells(orbit)) && !pattern.containsAll(AnyCells(orbit)))
      throw Error(fmt::format("the pattern does not have {} symmetry", nameOf(recipe.symmetry())));
  }
  if (recipe.clues && recipe.clues->excess(pattern.size()) != 0)
    throw Error(fmt::format("the pattern has {} clues; leave --clues out", pattern.size()));
  if (recipe.minimal) throw Error("a pattern fixes the clues; leave --minimal out");
  if (recipe.layout.drawsJigsaws || !recipe.layout.rules.empty()) return;
  if (recipe.solution) {
    Puzzle only{Grid(layout.cellCount()), {}, recipe.layout.base};
    for (const Cell cell : pattern) only.clues[cell] = (*recipe.solution)[cell];
    if (solve(only).count > 1)
      throw Error("that pattern on that solution leaves other solutions too");
  }

  std::vector<House> blank;
  for (const House line : layout.houses()) {
    if (!layout.isLine(line) || pattern.intersects(AnyCells(layout.shapeOf(line).cells))) continue;
    for (const House other : blank) {
      if (layout.areTwins(line, other)) {
        throw Error(
            fmt::format("the pattern leaves {} and {} blank, so they could always be swapped",
                        layout.nameOf(other), layout.nameOf(line)));
      }
    }
    blank.push_back(line);
  }
}

}  // namespace

void requireMinimalInReach(const Recipe& recipe) {
  // Showing that a larger grid needs all its clues takes any known search too long.
  constexpr int kLargestMinimalSize = 16;
  if (recipe.minimal && recipe.layout.base->size() > kLargestMinimalSize)
    throw Error(fmt::format("--minimal is out of reach above {0}x{0}", kLargestMinimalSize));
}

CluePlan CluePlan::of(const Recipe& recipe) {
  const Layout& layout = *recipe.layout.base;
  requireAgreement(recipe);
  if (!admits(layout, recipe.symmetry()))
    throw Error(fmt::format("the grids of {} do not lie in {} symmetry; change --symmetry",
                            layout.name(), nameOf(recipe.symmetry())));
  if (recipe.pattern) requireUsablePattern(recipe, *recipe.pattern);

  const Range<int> asked = recipe.pattern
                               ? Range<int>{recipe.pattern->size(), recipe.pattern->size()}
                               : recipe.clues.value_or(Range<int>{});
  const int fewest = fewestCluesOf(recipe.layout.kind());
  if (asked.most < fewest) {
    throw Error(fmt::format(
        "it is proven that no puzzle with fewer than {} clues has just one solution; {}", fewest,
        recipe.pattern ? "add to --pattern" : "raise --clues"));
  }
  if (asked.least > layout.cellCount())
    throw Error(fmt::format("the grid has {} cells; lower --clues", layout.cellCount()));

  if (recipe.minimal && asked.least > mostMinimalClues(recipe))
    throw Error(fmt::format("no minimal puzzle with more than {} clues is known; lower --clues",
                            mostMinimalClues(recipe)));

  CluePlan plan{orbitsOf(layout, recipe.pattern ? Symmetry::kNone : recipe.symmetry()),
                {std::max(asked.least, fewest), std::min(asked.most, layout.cellCount())}};
  const auto mustStay = [&](Cell cell) {
    return (recipe.pattern && recipe.pattern->contains(cell)) ||
           (recipe.kept && (*recipe.kept)[cell] != kBlank);
  };
  int staying = 0;
  std::erase_if(plan.removable, [&](const Orbit& orbit) {
    const bool stays = std::ranges::any_of(orbit, mustStay);
    staying += stays ? static_cast<int>(orbit.size()) : 0;
    return stays;
  });
  if (staying > plan.count.most)
    throw Error(fmt::format("{} takes up {} clues; raise --clues",
                            recipe.from ? "the draft" : "--keep", staying));
  if (!canSumTo(plan.removable, {plan.count.least - staying, plan.count.most - staying})) {
    throw Error(
        fmt::format("no pattern with {} symmetry has that many clues; change --clues or --symmetry",
                    nameOf(recipe.symmetry())));
  }
  plan.count.least = std::max(plan.count.least, staying);
  return plan;
}

}  // namespace ninefold
