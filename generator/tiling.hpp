#pragma once

#include <optional>
#include <vector>

#include "common/layouts/regions.hpp"
#include "support/random.hpp"

namespace ninefold {

// A grid cut into connected regions, each with as many cells as a row.
class Tiling {
 public:
  // Cells that move to each other's regions.
  struct Exchange {
    Cell one;
    Cell other;
  };
  // One exchange, and its image under a half turn if the tiling is to keep that symmetry.
  struct Move {
    std::array<Exchange, 2> both;
    std::size_t count;
    std::span<const Exchange> exchanges() const { return std::span(both).first(count); }
  };

  // Starts from bands of near rectangles, which are half-turn symmetric and can always be filled.
  Tiling(int size, bool isSymmetric, Random& random);

  const Regions& regions() const { return regions_; }
  std::size_t regionOf(Cell cell) const { return regionOf_[indexOf(cell)]; }

  // Picks two cells on either side of a border. Returns nothing if the random pick was unusable.
  std::optional<Move> propose(Random& random) const;
  // False, and nothing changes, if it would break a region in two.
  bool tryMove(const Move& move);

 private:
  std::optional<Cell> neighbourOf(Cell cell, int side) const;
  void exchange(Exchange cells);

  int size_;
  bool isSymmetric_;
  Regions regions_;
  std::vector<std::size_t> regionOf_;
};

}  // namespace ninefold
