#pragma once

#include <optional>

#include "common/sums.hpp"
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

  // The cells that are cages of their own.
  SumCells loneCells() const;
  // Whether it has no lone cell, and enough cages of three cells or more.
  bool looksPrinted() const;

  // How little the sums say. It foretells difficulty at a small part of the cost of grading.
  int openness() const;

  // With no clues, and with any constraints that the full grid has.
  Puzzle puzzle() const;

 private:
  const Layout& layout() const { return *full_->layout; }
  SumCells neighboursOf(Cell cell) const;
  void dissolve(Cell cell);
  bool join(Cell one, Cell other);

  const Puzzle* full_;
  const ConstraintKind* kind_;
  Symmetry symmetry_;
  PerCell<SumCells, SumCells> cageOf_;
};

}  // namespace ninefold
