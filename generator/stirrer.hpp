#pragma once

#include <vector>

#include "common/puzzle.hpp"
#include "support/random.hpp"

namespace ninefold {

// Changes a full grid in small steps that keep every house whole, with no search.
class Stirrer {
 public:
  Stirrer(const Layout& layout, Grid full);

  const Grid& grid() const { return grid_; }

  // Swaps two random digits in one cell, and in all the cells that the swap drags along. False, and
  // nothing changes, if that is all their cells, which would only rename them.
  bool trade(Random& random);
  void takeBack() { swapTraded(); }

  // Two cells that hold the same digit move to each other's box or jigsaw region.
  void exchangeRegions(Cell one, Cell other);

 private:
  void swapTraded();

  int size_;
  Grid grid_;
  std::vector<std::vector<House>> housesOf_;
  PerHouse<WideCells, PerDigit<WideCells, Cell>> holders_;
  DigitSet tradedDigits_;
  std::vector<Cell> traded_;
};

}  // namespace ninefold
