#pragma once

#include <vector>

#include "common/sums.hpp"

namespace ninefold {

// Removes the candidates that a killer's sums rule out. It uses the cages, and the short sums that
// the rule of 45 derives from them.
class SumFilter {
 public:
  explicit SumFilter(const KillerBoard& start);

  // Narrows the board and places singles until nothing changes. Returns the cells of a sum that
  // cannot be met, or none.
  KillerCells settle(KillerBoard& board);

 private:
  struct Watched {
    Sum sum;
    KillerCells cells;
    bool isDistinct;  // no digit can repeat in it
  };

  void watch(Sum sum, const KillerBoard& start);

  std::vector<Watched> watched_;
  bool isImpossible_ = false;
  // Each cell's digits on the last board that settled. A sum whose cells have the same is met.
  PerCell<KillerCells, DigitSet> settled_;
};

}  // namespace ninefold
