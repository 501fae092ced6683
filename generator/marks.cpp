#include "generator/marks.hpp"

#include <algorithm>
#include <set>

#include "common/solver/solver.hpp"
#include "generator/lines.hpp"
#include "rules/constraints.hpp"
#include "rules/rays.hpp"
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

void markEdges(const Puzzle& full, const Rule& rule, Random& random, Constraints& marks) {
  const Layout& layout = *full.layout;
  // A sign could stand on every edge, and the custom is to show those within a box.
  const bool fitsEverywhere = rule.kinds.front()->isOrdered;
  const bool hasFrames = layout.has(HouseKind::kBox) || layout.has(HouseKind::kJigsaw);
  Constraints all;
  for (const auto [one, other] : cellsApart(layout, kMovesToNeighbours)) {
    // A 1 and a 2 may have either dot.
    const Constraints fitting = marksOn({one, other}, rule, full.clues);
    if (!fitting.empty() &&
        (!fitsEverywhere || !hasFrames || layout.frameOf(one) == layout.frameOf(other)))
      all.push_back(fitting[random.below(fitting.size())]);
  }
  random.shuffle(all);
  const int percent = fitsEverywhere && !hasFrames ? kPercentOfLooseSigns : rule.percentMarked;
  std::ranges::copy_n(all.begin(), (std::ssize(all) * percent + 99) / 100,
                      std::back_inserter(marks));
}

// No two share a cell.
void markCorners(const Puzzle& full, const Rule& rule, Symmetry symmetry, Random& random,
                 Constraints& marks) {
  const Layout& layout = *full.layout;
  std::vector<std::array<Cell, 2>> diagonals = cellsApart(layout, std::array{Move{1, 1}});
  random.shuffle(diagonals);
  AnyCells taken;
  for (const auto [first, last] : diagonals) {
    if (100 * taken.size() >= rule.percentMarked * layout.cellCount()) break;
    const auto second = layout.footprint().cellAt({layout.rowOf(first), layout.columnOf(last)});
    const auto third = layout.footprint().cellAt({layout.rowOf(last), layout.columnOf(first)});
    if (!second || !third) continue;
    const auto orbit = orbitOfPath(layout, symmetry, {first, *second, *third, last});
    AnyCells after = taken;
    for (const std::vector<Cell>& square : orbit) after |= AnyCells(square);
    if (after.size() != taken.size() + 4 * std::ssize(orbit)) continue;
    taken = after;
    for (const std::vector<Cell>& square : orbit)
      marks.push_back(marksOn(square, rule, full.clues).at(0));
  }
}

// A line that reads the same from either end has its clue at the top or the left. Diagonals go
// round the grid as a pinwheel, so that no two clues need one place.
bool isCustomary(const Ray& ray, Scope scope, const Layout& layout) {
  const auto [down, across] = ray.move;
  if (scope == Scope::kLineFromEitherEnd) return down + across > 0;
  if (scope != Scope::kDiagonal) return true;
  const bool isAboveOrBelow = ray.clue.row < 0 || ray.clue.row == layout.size();
  return ray.cells.size() > 1 && std::ssize(ray.cells) < layout.size() &&
         isAboveOrBelow == (down != across);
}

void markOutside(const Puzzle& full, const Rule& rule, const Marking& marking, Random& random,
                 Constraints& marks) {
  const Layout& layout = *full.layout;
  const ConstraintKind& kind = *rule.kinds.front();
  std::vector<Ray> rays = raysOf(kind.scope, layout);
  std::erase_if(rays, [&](const Ray& ray) { return !isCustomary(ray, kind.scope, layout); });
  random.shuffle(rays);
  std::set<std::vector<Cell>> shown;
  for (const Ray& ray : rays) {
    if (100 * std::ssize(shown) >= marking.percentOutside * std::ssize(rays)) break;
    for (const std::vector<Cell>& image : orbitOfPath(layout, marking.symmetry, ray.cells)) {
      for (const Ray& other : rays) {
        if (std::ranges::is_permutation(other.cells, image)) shown.insert(other.cells);
      }
    }
  }
  for (const std::vector<Cell>& cells : shown)
    marks.push_back({&kind, cells, kind.valueOn(cells, full.clues).value()});
}

}  // namespace

Marking Marking::of(const Recipe& recipe, const Config& config) {
  // By the easiest level that is asked for, counted back from the hardest there is.
  constexpr std::array kPercentsOutside{50, 60, 75};
  const Levels& levels = config.levelsFor(recipe.layout.kind());
  const auto easiest = std::ranges::find_if(levels, [&](const Level& level) {
    return std::ranges::count(recipe.levels, level.name) > 0;
  });
  const auto harder = static_cast<std::size_t>(levels.end() - easiest) - 1;
  const bool isThinned = harder < std::min(kPercentsOutside.size(), levels.size() / 2);
  // All of them would leave little for other marks to do.
  constexpr int kPercentBesideOtherMarks = 40;
  const bool hasOtherMarks =
      recipe.layout.rules.size() > rulesWithoutMarks(recipe.layout.rules).size() + 1;
  const int usual = isThinned ? kPercentsOutside.at(harder) : 100;
  return {recipe.layout.rules, recipe.symmetry(),
          recipe.solution.value_or(recipe.kept.value_or(Grid(recipe.layout.base->cellCount()))),
          hasOtherMarks ? kPercentBesideOtherMarks : usual};
}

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
  if (together != rules || sharesKind || std::ranges::count(rules, Site::kOutside, &Rule::site) > 1)
    throw Error(fmt::format(
        "{} cannot be generated together, as they need the same marks or places; choose one",
        listed(names)));
}

std::optional<Puzzle> withMarks(Puzzle full, const Marking& marking, Random& random) {
  const auto& [rules, symmetry, kept, percentOutside] = marking;
  // What a missing mark means holds only once the marks are there.
  Constraints marks = constraintsEverywhere(rulesWithoutMarks(rules));
  if (!drawLines(full, rules, symmetry, kept, random, marks)) return std::nullopt;
  for (const Constraint& implied : constraintsEverywhere(rules)) {
    if (!hasKind(marks, *implied.kind)) marks.push_back(implied);
  }
  for (const Rule* rule : rules) {
    if (rule->site() == Site::kCell) markCells(full, *rule, symmetry, random, marks);
    if (rule->site() == Site::kEdge) markEdges(full, *rule, random, marks);
    if (rule->site() == Site::kCorner) markCorners(full, *rule, symmetry, random, marks);
    if (rule->site() == Site::kOutside) markOutside(full, *rule, marking, random, marks);
  }
  full.layout = withConstraints(full.layout, std::move(marks));
  return full;
}

bool needsEveryRule(const Puzzle& puzzle, const Rules& rules) {
  // A rule without which a search gets lost is needed too.
  constexpr std::int64_t kPatience = 2000;
  return std::ranges::all_of(rules, [&](const Rule* rule) {
    Constraints others = puzzle.layout->constraints();
    std::erase_if(others, [&](const Constraint& one) {
      return std::ranges::count(rule->kinds, one.kind) > 0;
    });
    const Solutions without =
        solve({puzzle.clues, {}, withConstraints(puzzle.layout, std::move(others))}, 2,
              {.patience = kPatience});
    return without.count > 1 || (without.gaveUp && rules.size() > 1);
  });
}

bool needsSomeRule(const Puzzle& puzzle) {
  return solve({puzzle.clues, {}, withConstraints(puzzle.layout, {})}, 2).count > 1;
}

}  // namespace ninefold
