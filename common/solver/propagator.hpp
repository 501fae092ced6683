#pragma once

#include <vector>

#include "common/sums.hpp"

namespace ninefold {

// Removes the candidates that a layout's sums, pairs and sequences rule out. It also uses the short
// sums that the rule of 45 derives.
class Propagator {
 public:
  explicit Propagator(const SumBoard& start);

  // Narrows the board and places singles until nothing changes. Returns the cells of a primitive
  // that cannot be met, or none.
  SumCells settle(SumBoard& board);

 private:
  struct Watched {
    Sum sum;
    SumCells cells;
    bool isDistinct;  // no digit can repeat in it
  };

  void watch(Sum sum, const SumBoard& start);
  // Applies each primitive that has one of these cells, and returns as settle() does.
  SumCells narrowRound(const SumCells& changed, SumBoard& board) const;

  std::vector<Watched> watched_;
  bool isImpossible_ = false;
  // Each cell's digits on the last board that settled. A primitive whose cells have the same is
  // met.
  PerCell<SumCells, DigitSet> settled_;
};

}  // namespace ninefold
