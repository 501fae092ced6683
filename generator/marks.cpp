#include "generator/marks.hpp"

#include <algorithm>

#include "common/solver/solver.hpp"
#include "rules/constraints.hpp"
#include "rules/neighbours.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

// A Latin square has no boxes to keep its signs in, so it shows only some.
constexpr int kPercentOfLooseSigns = 30;

// The constraints of this rule that are true of the cells, in either order.
Constraints marksOn(std::vector<Cell> cells, const Rule& rule, const Grid& solution) {
  Constraints marks;
  for (const ConstraintKind* kind : rule.kinds) {
    for (int turns = kind->site == Site::kEverywhere ? 0
                     : kind->isOrdered               ? 2
                                                     : 1;
         turns > 0; --turns) {
      if (const std::optional<int> value = kind->valueOn(cells, solution))
        marks.push_back({kind, cells, *value});
      std::ranges::reverse(cells);
    }
  }
  return marks;
}

void markCells(const Puzzle& full, const Rule& rule, Symmetry symmetry, Random& random,
               Constraints& marks) {
  std::vector<Orbit> orbits = orbitsOf(*full.layout, symmetry);
  random.shuffle(orbits);
  const auto enough = std::ssize(marks) + full.layout->cellCount() * rule.percentMarked / 100;
  for (const Orbit& orbit : orbits) {
    if (std::ssize(marks) >= enough) break;
    for (const Cell cell : orbit) marks.push_back(marksOn({cell}, rule, full.clues).at(0));
  }
}

bool shareFrame(Cell one, Cell other, const Layout& layout) {
  return std::ranges::any_of(layout.housesOf(one), [&](House house) {
    return layout.shapeOf(house).isFramed() &&
           std::ranges::count(layout.housesOf(other), house) > 0;
  });
}

void markEdges(const Puzzle& full, const Rule& rule, Random& random, Constraints& marks) {
  const Layout& layout = *full.layout;
  // A sign could stand on every edge, and the custom is to show those within a box.
  const bool fitsEverywhere = rule.kinds.front()->isOrdered;
  const bool hasFrames = layout.has(HouseKind::kBox) || layout.has(HouseKind::kJigsaw);
  Constraints all;
  for (const auto [one, other] : cellsApart(layout, kMovesToNeighbours)) {
    // A 1 and a 2 may have either dot.
    const Constraints fitting = marksOn({one, other}, rule, full.clues);
    if (!fitting.empty() && (!fitsEverywhere || !hasFrames || shareFrame(one, other, layout)))
      all.push_back(fitting[random.below(fitting.size())]);
  }
  random.shuffle(all);
  const int percent = fitsEverywhere && !hasFrames ? kPercentOfLooseSigns : rule.percentMarked;
  std::ranges::copy_n(all.begin(), (std::ssize(all) * percent + 99) / 100,
                      std::back_inserter(marks));
}

}  // namespace

void requireCompatible(const Rules& rules) {
  std::vector<std::string> names;
  Constraints samples;
  for (const Rule* rule : rules) {
    names.emplace_back(rule->name);
    for (const ConstraintKind* kind : rule->kinds) samples.push_back({kind, {}});
  }
  const Rules together = rulesOf(samples);
  const bool sharesKind = std::ranges::any_of(
      samples, [&](const Constraint& one) { return std::ranges::count(samples, one) > 1; });
  if (together != rules || sharesKind)
    throw Error(fmt::format(
        "{} cannot be generated together, as each says something of the same marks; choose one",
        listed(names)));
}

Puzzle withMarks(Puzzle full, const Rules& rules, Symmetry symmetry, Random& random) {
  Constraints marks = constraintsEverywhere(rules);
  for (const Rule* rule : rules) {
    if (rule->site() == Site::kCell) markCells(full, *rule, symmetry, random, marks);
    if (rule->site() == Site::kEdge) markEdges(full, *rule, random, marks);
  }
  full.layout = withConstraints(full.layout, std::move(marks));
  return full;
}

bool needsEveryRule(const Puzzle& puzzle, const Rules& rules) {
  return puzzle.layout->kind().rules == rules && std::ranges::all_of(rules, [&](const Rule* rule) {
           Constraints others = puzzle.layout->constraints();
           std::erase_if(others, [&](const Constraint& one) {
             return std::ranges::count(rule->kinds, one.kind) > 0;
           });
           const Solutions without =
               solve({puzzle.clues, {}, withConstraints(puzzle.layout, std::move(others))}, 2);
           return without.count > 1;
         });
}

}  // namespace ninefold
