#pragma once

#include <vector>

#include "common/puzzle.hpp"
#include "support/random.hpp"

namespace ninefold {

// Changes a full grid in small random steps that keep it valid, with no search.
class Stirrer {
 public:
  Stirrer(const Layout& layout, Grid full);

  const Grid& grid() const { return grid_; }

  // Gives a random cell another digit, and swaps those two digits wherever else that requires. If
  // that would be everywhere, which only renumbers the grid, it does nothing and returns false.
  bool trade(Random& random);
  void takeBack() { swapTraded(); }

  // Two cells that hold the same digit move to each other's box or jigsaw region.
  void exchangeRegions(Cell one, Cell other);

 private:
  void swapTraded();

  int size_;
  Grid grid_;
  std::vector<std::vector<House>> housesOf_;
  PerHouse<AnyCells, PerDigit<WideCells, Cell>> holders_;
  DigitSet tradedDigits_;
  std::vector<Cell> traded_;
};

}  // namespace ninefold
