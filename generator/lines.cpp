// Few lines that look well happen to be true of a given grid, so the lines come first.
#include "generator/lines.hpp"

#include <set>

#include "generator/fill.hpp"
#include "rules/constraints.hpp"
#include "rules/neighbours.hpp"

namespace ninefold {
namespace {

using Path = std::vector<Cell>;

constexpr int kMostSketches = 3000;
constexpr int kMostFailedFills = 30;
constexpr std::int64_t kPatienceOfFill = 100;
constexpr int kLeastPercentOfAim = 70;

// Clockwise, so that the next and the one before are gentle turns.
constexpr std::array<Move, 8> kHeadings{
    {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};

// A line that runs straight, or bends one way only. Empty if it leaves the grid or curls up.
Path sketch(const Rule& rule, const Layout& layout, Random& random) {
  const int shrinkage = (kLargestRuleSize - layout.size()) / 2;
  const int shortest = std::max(rule.shortestLine - shrinkage, 3);
  const int longest = std::max(rule.longestLine - shrinkage, shortest);
  const int length = shortest + random.below(longest - shortest + 1);
  const int bend = random.below(2) == 0 ? 1 : 7;
  const int heading = random.below(8);
  int turned = 0;
  Path path{static_cast<Cell>(random.below(layout.cellCount()))};
  while (std::ssize(path) < length) {
    const auto [down, across] =
        kHeadings.at(static_cast<std::size_t>((heading + bend * turned) % 8));
    const auto next = layout.footprint().cellAt(
        {layout.rowOf(path.back()) + down, layout.columnOf(path.back()) + across});
    if (!next || turned > 4) return {};
    path.push_back(*next);
    // A right angle looks well only along the grid.
    const int chance = random.below(8);
    turned += chance < 4 ? 0 : chance < 7 || down * across != 0 ? 1 : 2;
  }
  return path;
}

// The room that the lines so far take up.
class Room {
 public:
  explicit Room(const Layout& layout) : layout_(&layout) {}

  // False if the path meets or crosses another, or runs alongside one.
  bool take(const Path& path) {
    int contacts = 0;
    for (const Cell cell : path) {
      if (cells_.contains(cell)) return false;
      for (const Cell other : cells_) contacts += areNeighbours(cell, other, *layout_) ? 1 : 0;
    }
    for (std::size_t at = 1; at < path.size(); ++at) {
      const std::pair middle(layout_->rowOf(path[at - 1]) + layout_->rowOf(path[at]),
                             layout_->columnOf(path[at - 1]) + layout_->columnOf(path[at]));
      if (!middles_.insert(middle).second) return false;
    }
    cells_ |= AnyCells(path);
    return contacts <= std::ssize(path) / 2;
  }

  int cellsTaken() const { return cells_.size(); }

 private:
  const Layout* layout_;
  AnyCells cells_;
  std::set<std::pair<int, int>> middles_;  // of the steps, in half cells
};

}  // namespace

bool drawLines(Puzzle& full, const Rules& rules, Symmetry symmetry, const Grid& kept,
               Random& random, Constraints& constraints) {
  Rules drawn = rules;
  std::erase_if(drawn, [](const Rule* rule) { return rule->site() != Site::kPath; });
  if (drawn.empty()) return true;
  const Layout& layout = *full.layout;
  const int aim = layout.cellCount() * drawn.front()->percentMarked / 100;
  // A grid that was given has no symmetry in its digits, and is quick to check.
  const bool isGiven = kept.clueCount() == layout.cellCount();
  const auto grids = static_cast<int>(layout.footprint().grids().size());
  Room room(layout);
  std::size_t orbits = 0;
  std::size_t lines = 0;
  int failedFills = 0;
  for (int sketches = 0;
       sketches < kMostSketches * grids && failedFills < kMostFailedFills * grids &&
       (room.cellsTaken() < aim || orbits < drawn.size());
       ++sketches) {
    const Rule& rule = *drawn[orbits % drawn.size()];
    const Path path = sketch(rule, layout, random);
    if (path.empty()) continue;
    const std::vector<Path> orbit = orbitOfPath(layout, isGiven ? Symmetry::kNone : symmetry, path);
    Room after = room;
    if (!std::ranges::all_of(orbit, [&](const Path& one) {
          return rule.isWorthDrawing(one, layout) && after.take(one);
        }))
      continue;
    Constraints more = constraints;
    for (const Path& one : orbit) more.push_back({rule.kinds.front(), one});
    const std::optional<Grid> grid =
        completeGrid({kept, {}, withConstraints(full.layout, more)}, random, kPatienceOfFill);
    failedFills += grid || isGiven ? 0 : 1;
    if (!grid) continue;
    full.clues = *grid;
    constraints = std::move(more);
    room = std::move(after);
    ++orbits;
    lines += orbit.size();
  }
  // In a small grid, the rule may allow no symmetry.
  if (lines == 0 && symmetry != Symmetry::kNone)
    return drawLines(full, rules, Symmetry::kNone, kept, random, constraints);
  return 100 * room.cellsTaken() >= kLeastPercentOfAim * aim &&
         std::cmp_greater_equal(lines, layout.size() / 3);
}

}  // namespace ninefold
