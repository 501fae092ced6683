// By Burnside's lemma, the number of essentially different grids is the mean, over all moves, of
// the number of grids that a move leaves as they were but for renumbering.
//
// With its digits unnamed, a grid is a set of templates: the places of one digit. A move fixes it
// if it turns each template into another of the set. So the templates fall into cycles, and the
// grids that a move fixes are the ways to cover all cells with such cycles.

#include <algorithm>
#include <atomic>
#include <map>

#include "maths/census.hpp"
#include "maths/moves.hpp"
#include "support/pipeline.hpp"

namespace ninefold {
namespace {

// Ordered, so that it can be a key.
using Template = std::vector<Cell>;

void addTemplates(const Layout& layout, Template& begun, NarrowCells open,
                  std::vector<Template>& all) {
  if (std::ssize(begun) == layout.size()) {
    all.push_back(begun);
    return;
  }
  const Geometry<NarrowCells>& geometry = layout.geometry<NarrowCells>();
  for (const Cell cell : open& geometry.cellsOf[static_cast<House>(begun.size())]) {
    begun.push_back(cell);
    addTemplates(layout, begun, open - geometry.peersOf[cell], all);
    begun.pop_back();
  }
}

class FixedGrids {
 public:
  FixedGrids(const Layout& layout, const MoveGroup& group) : layout_(layout), group_(group) {
    Template begun;
    addTemplates(layout, begun, layout.geometry<NarrowCells>().allCells, templates_);
  }

  // Each grid is met once for each of its templates. Templates that a commuting move exchanges are
  // in equally many, so only one of them is followed.
  std::uint64_t countFor(const Move& move) const {
    std::map<Template, NarrowCells> usable;
    std::vector<NarrowCells> cycles;
    for (const Template& start : templates_) {
      const NarrowCells cells = cycleOf(start, move);
      if (cells.any()) usable.emplace(start, cells);
      if (cells.any() && cells.first() == start.front()) cycles.push_back(cells);
    }
    if (usable.empty()) return 0;

    const std::vector<Move> commuting = group_.commutingWith(move);
    std::uint64_t meetings = 0;
    while (!usable.empty()) {
      const auto [start, cells] = *usable.begin();
      std::uint64_t alike = 0;
      for (const Move& other : commuting) alike += usable.erase(imageOf(start, other));
      meetings += alike * coversOf(layout_.geometry<NarrowCells>().allCells - cells, cycles);
    }
    return meetings / static_cast<std::uint64_t>(layout_.size());
  }

 private:
  Template imageOf(Template cells, const Move& move) const {
    for (Cell& cell : cells) cell = group_.imageOf(cell, move);
    std::ranges::sort(cells);
    return cells;
  }

  // The cells of a template and all its images. None if two of those overlap.
  NarrowCells cycleOf(Template cells, const Move& move) const {
    const NarrowCells start(cells);
    for (NarrowCells all = start;; all |= NarrowCells(cells)) {
      for (Cell& cell : cells) cell = group_.imageOf(cell, move);
      if (NarrowCells(cells).intersects(all)) return all.keptIf(NarrowCells(cells) == start);
    }
  }

  static std::uint64_t coversOf(const NarrowCells& cells, const std::vector<NarrowCells>& cycles) {
    if (cells.empty()) return 1;
    std::vector<NarrowCells> firsts;
    std::vector<NarrowCells> others;
    for (const NarrowCells& cycle : cycles) {
      if (cells.containsAll(cycle))
        (cycle.contains(cells.first()) ? firsts : others).push_back(cycle);
    }
    std::uint64_t covers = 0;
    for (const NarrowCells& cycle : firsts) covers += coversOf(cells - cycle, others);
    return covers;
  }

  const Layout& layout_;
  const MoveGroup& group_;
  std::vector<Template> templates_;
};

FixingClass describe(const MoveClass& moves, std::uint64_t grids, int size) {
  FixingClass row{.moves = moves.size, .grids = grids, .transposes = moves.example[0] >= size};
  for (int line = 0; line < 2 * size; ++line)
    (line < size ? row.rows : row.columns) +=
        symbolOf(static_cast<Digit>(moves.example[static_cast<std::size_t>(line)] % size + 1));
  return row;
}

}  // namespace

ClassCount countClasses(const Layout& layout, int threads, const CensusProgress& progress) {
  const MoveGroup group(boxSizeOf(layout.size()).value());
  const std::vector<MoveClass> classes = group.classes();
  const FixedGrids fixed(layout, group);
  std::vector<std::uint64_t> grids(classes.size());
  std::atomic<std::size_t> done = 0;
  forEachIndex(threads, classes.size(), [&](std::size_t at) {
    // The move that changes nothing fixes every grid, and at 9x9 those are too many to meet.
    constexpr std::uint64_t kRenumberings = 9UL * 8 * 7 * 6 * 5 * 4 * 3 * 2;
    grids[at] = at == 0 && layout.isClassic()
                    ? static_cast<std::uint64_t>(countClassicGrids([](auto...) {}) / kRenumberings)
                    : fixed.countFor(classes[at].example);
    progress(++done, classes.size());
  });

  ClassCount count{.moves = group.size(), .moveClasses = classes.size()};
  for (std::size_t at = 0; at < classes.size(); ++at) {
    count.classes += classes[at].size * grids[at];
    if (grids[at] > 0) count.fixing.push_back(describe(classes[at], grids[at], layout.size()));
  }
  count.classes /= group.size();
  return count;
}

}  // namespace ninefold
