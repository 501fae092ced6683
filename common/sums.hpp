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

// Each sum's empty cells, and what is left of its total, in the layout's order.
template <class Cells>
std::vector<Sum<Cells>> openSumsOf(const Board<Cells>& board) {
  std::vector<Sum<Cells>> open;
  open.reserve(board.layout().primitives().sums().size());
  for (const CellSum& sum : board.layout().primitives().sums()) {
    Sum<Cells>& own =
        open.emplace_back(Sum<Cells>{Cells(sum.cells) & board.emptyCells(), {}, sum.total});
    for (const Cell cell : sum.cells) own.total -= valueOf(board.digitAt(cell));
  }
  return open;
}

}  // namespace ninefold
