// The arithmetic of sums, which the solver and the techniques share.
#pragma once

#include <span>
#include <vector>

#include "common/board.hpp"

namespace ninefold {

// Every set of `count` different digits from 1 to 9 with this total.
std::span<const DigitSet> combinationsOf(int count, int total);

int totalOf(DigitSet digits);

// The digits in `added`, less those in `taken`, come to `total`.
template <class Cells>
struct Sum {
  Cells added{};
  Cells taken{};
  int total = 0;

  Cells cells() const { return added | taken; }
  friend bool operator==(const Sum&, const Sum&) = default;
};

// Empty cells count as nothing.
template <class Cells>
int totalOf(const Cells& cells, const Board<Cells>& board) {
  int total = 0;
  (cells - board.emptyCells()).forEach([&](Cell cell) { total += valueOf(board.digitAt(cell)); });
  return total;
}

template <class Cells>
bool areAllPeers(Cells cells, const Geometry<Cells>& geometry) {
  while (cells.any()) {
    const Cell cell = cells.takeFirst();
    if (!geometry.peersOf[cell].containsAll(cells)) return false;
  }
  return true;
}

// The sum's empty cells, and what is left of its total.
template <class Cells>
Sum<Cells> openPartOf(const Sum<Cells>& sum, const Board<Cells>& board) {
  return {
      sum.added & board.emptyCells(), sum.taken & board.emptyCells(),
      sum.total - totalOf(sum.added, board) + (sum.taken.any() ? totalOf(sum.taken, board) : 0)};
}

}  // namespace ninefold
