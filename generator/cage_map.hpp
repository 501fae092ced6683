#pragma once

#include <optional>

#include "common/symmetry/clue_symmetry.hpp"
#include "support/random.hpp"

namespace ninefold {

// A full grid divided into connected cages, symmetrically, with no digit twice in a cage.
class CageMap {
 public:
  // Each cell starts as a cage of its own. `full` must outlive the map.
  CageMap(const Puzzle& full, const ConstraintKind& kind, Symmetry symmetry);

  // Breaks up this cell's cage and some of those beside it, with their images.
  void dissolveAround(Cell cell, Random& random);

  // Joins lone cells to their neighbours, but for `lonePercent` of them. `growthPercent` of the
  // joins are free to make a larger cage where a pair could be made.
  void grow(int growthPercent, int lonePercent, Random& random);

  // Printed puzzles have no lone cell, and enough cages of three cells or more. These are the cells
  // to redraw, if this one falls short of that.
  std::vector<Cell> misshapenCells() const;

  // How little the sums say. It foretells difficulty at a small part of the cost of grading.
  int openness() const;

  // With no clues, and with any constraints that the full grid has.
  Puzzle puzzle() const;

 private:
  // What a cell knows of its cage, whose cells form a ring.
  struct Member {
    Cell first{};
    Cell next{};
    DigitSet digits{};
  };

  const Member& memberAt(Cell cell) const { return members_[indexOf(cell)]; }
  bool isLone(Cell cell) const { return memberAt(cell).next == cell; }
  // `visit` may change the cell that it is given.
  template <class Visit>
  void forEachMember(Cell start, Visit visit) const {
    Cell cell = start;
    do {
      visit(std::exchange(cell, memberAt(cell).next));
    } while (cell != start);
  }

  const Layout& layout() const { return *full_->layout; }
  std::vector<Cell> neighboursOf(Cell cell) const;
  void isolate(Cell cell);
  void dissolve(Cell cell);
  bool join(Cell one, Cell other);

  const Puzzle* full_;
  const ConstraintKind* kind_;
  Symmetry symmetry_;
  std::vector<Member> members_;
};

}  // namespace ninefold
