// A puzzle has a clue in every unavoidable set of its grid. So clues are chosen to hit the sets
// that are known, and when they hit all and still allow another solution, that shows a new set.
#include <algorithm>

#include "common/solver/solver.hpp"
#include "maths/census.hpp"
#include "maths/unavoidable.hpp"

namespace ninefold {
namespace {

using TinyCells = CellSet<1>;

class HittingSearch {
 public:
  explicit HittingSearch(const Puzzle& full) : full_(full) {
    constexpr int kLargestSetToStart = 12;
    for (const WideCells& set : unavoidableSets(full, kLargestSetToStart))
      sets_.push_back(set.resized<TinyCells>());
  }

  // `barred` cells were tried already, in an earlier branch.
  bool extend(TinyCells clues, TinyCells barred, int cluesLeft, std::vector<TinyCells> unhit,
              std::size_t setsSeen) {
    for (; setsSeen < sets_.size(); ++setsSeen) {
      if (!sets_[setsSeen].intersects(clues)) unhit.push_back(sets_[setsSeen]);
    }
    if (unhit.empty()) {
      const TinyCells differing = rivalTo(clues);
      if (differing.empty()) return true;
      unhit.push_back(sets_.emplace_back(differing));
      ++setsSeen;
    }
    if (disjointCount(unhit, barred) > cluesLeft) return false;

    TinyCells choices =
        std::ranges::min(unhit, {}, [&](TinyCells set) { return (set - barred).size(); }) - barred;
    if (cluesLeft == 1) {
      for (const TinyCells set : unhit) choices &= set;
    }
    for (const Cell cell : choices) {
      std::vector<TinyCells> rest;
      std::ranges::copy_if(unhit, std::back_inserter(rest),
                           [&](TinyCells set) { return !set.contains(cell); });
      if (extend(clues.with(cell), barred, cluesLeft - 1, std::move(rest), setsSeen)) return true;
      barred.insert(cell);
    }
    return false;
  }

 private:
  static int disjointCount(const std::vector<TinyCells>& sets, TinyCells barred) {
    TinyCells used;
    int count = 0;
    for (const TinyCells set : sets) {
      if (set.intersects(used)) continue;
      used |= set - barred;
      ++count;
    }
    return count;
  }

  // Where another solution differs; empty if there is none.
  TinyCells rivalTo(TinyCells clues) const {
    Puzzle puzzle{Grid(full_.layout->cellCount()), {}, full_.layout};
    for (const Cell cell : clues) puzzle.clues[cell] = full_.clues[cell];
    TinyCells differing;
    for (const Grid& solution : listSolutions(puzzle, 2)) {
      if (differing.any()) break;
      for (const Cell cell : solution.cells()) {
        if (solution[cell] != full_.clues[cell]) differing.insert(cell);
      }
    }
    return differing;
  }

  const Puzzle& full_;
  std::vector<TinyCells> sets_;
};

}  // namespace

bool hasPuzzleWith(const Puzzle& full, int clues) {
  return HittingSearch(full).extend({}, {}, clues, {}, 0);
}

}  // namespace ninefold
