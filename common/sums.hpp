// The arithmetic of sums, which the solver and the techniques share.
#pragma once

#include <span>
#include <vector>

#include "common/board.hpp"

namespace ninefold {

// No grid with sums is larger than 9x9, so one width of cell set serves.
using SumCells = NarrowCells;
using SumBoard = Board<SumCells>;

// The digits in `added`, less those in `taken`, come to `total`.
struct Sum {
  SumCells added{};
  SumCells taken{};
  int total = 0;

  SumCells cells() const { return added | taken; }
  friend bool operator==(const Sum&, const Sum&) = default;
};

// Every set of `count` different digits from 1 to 9 with this total.
std::span<const DigitSet> combinationsOf(int count, int total);

int totalOf(DigitSet digits);
// Empty cells count as nothing.
int totalOf(const SumCells& cells, const SumBoard& board);

bool areAllPeers(const SumCells& cells, const Geometry<SumCells>& geometry);

// Each sum's empty cells, and what is left of its total, in the layout's order.
std::vector<Sum> openSumsOf(const SumBoard& board);

// Houses that do not overlap, so that their total is known.
struct Area {
  Houses<SumCells> houses;
  SumCells cells;
};

// Each house, then sets of up to `mostHouses` rows, columns or boxes that cages join together.
std::vector<Area> areasOf(const Layout& layout, int mostHouses);

// Which part of a cage that crosses an area's edge goes into the sum.
enum class Side : std::uint8_t { kInside, kOutside, kSmaller };

// The rule of 45: what an area's total leaves for the empty cells at its edge. Those inside are
// `added`, and those outside `taken`.
Sum remainderOf(const Area& area, std::span<const Sum> openCages, Side side, const SumBoard& board);

}  // namespace ninefold
