#include "generator/marks.hpp"

#include <algorithm>

#include "common/solver/solver.hpp"
#include "rules/constraints.hpp"

namespace ninefold {
namespace {

constexpr std::size_t kPercentOfCellsMarked = 40;

// The constraint of this rule that is true of the cell, if there is one.
std::optional<Constraint> markOn(Cell cell, const Rule& rule, const Grid& solution) {
  for (const ConstraintKind& kind : rule.kinds) {
    if (const std::optional<int> value = kind.valueOn({&cell, 1}, solution))
      return Constraint{&kind, {cell}, *value};
  }
  return std::nullopt;
}

void markCells(const Puzzle& full, const Rule& rule, Symmetry symmetry, Random& random,
               Constraints& marks) {
  std::vector<Orbit> orbits = orbitsOf(*full.layout, symmetry);
  random.shuffle(orbits);
  const std::size_t enough =
      marks.size() + full.clues.digits().size() * kPercentOfCellsMarked / 100;
  const auto canBeMarked = [&](Cell cell) { return markOn(cell, rule, full.clues).has_value(); };
  for (const Orbit& orbit : orbits) {
    if (marks.size() >= enough || !std::ranges::all_of(orbit, canBeMarked)) continue;
    for (const Cell cell : orbit) marks.push_back(markOn(cell, rule, full.clues).value());
  }
}

}  // namespace

Puzzle withMarks(Puzzle full, const Rules& rules, Symmetry symmetry, Random& random) {
  Constraints marks;
  for (const Rule* rule : rules) {
    if (rule->kinds.front().site == Site::kCell) markCells(full, *rule, symmetry, random, marks);
  }
  full.layout = withConstraints(full.layout, std::move(marks));
  return full;
}

bool needsEveryRule(const Puzzle& puzzle) {
  return std::ranges::all_of(puzzle.layout->kind().rules, [&](const Rule* rule) {
    Constraints others = puzzle.layout->constraints();
    std::erase_if(others, [&](const Constraint& one) { return rulesOf({one}).front() == rule; });
    return solve({puzzle.clues, {}, withConstraints(puzzle.layout, std::move(others))}).count > 1;
  });
}

}  // namespace ninefold
