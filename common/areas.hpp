// The rule of 45: what the total of some houses leaves for the cages that cross their edge.
#pragma once

#include <cstdint>
#include <vector>

#include "common/sums.hpp"

namespace ninefold {

// Which part of a cage that crosses an area's edge goes into the sum.
enum class Side : std::uint8_t { kInside, kOutside, kSmaller };

// Houses that do not overlap, so that their total is known.
template <class Cells>
struct Area {
  // There are no more cages than cells.
  using CageSet = BitSet<std::size_t, std::uint64_t, Cells::kCapacity / 64>;

  Houses<Cells> houses;
  Cells cells;
  Cells rim{};  // its cells, but for those of the cages that lie wholly inside it
  int rimTotal = 0;
  CageSet crossing{};
  Cells reach{};  // the rim, and all cells of the cages that cross it

  // What its total leaves for cells at its edge. Those inside are `added`, and those outside
  // `taken`. Only `empty` cells count in choosing the side of each cage.
  Sum<Cells> remainder(const std::vector<Sum<Cells>>& cages, const Cells& empty, Side side) const {
    Sum<Cells> left{rim, {}, rimTotal};
    crossing.forEach([&](std::size_t at) {
      const Sum<Cells>& cage = cages[at];
      const Cells inside = cage.added & empty & cells;
      const Cells outside = (cage.added & empty) - cells;
      const bool keepsInside =
          side == Side::kInside || (side == Side::kSmaller && inside.size() <= outside.size());
      const bool isTakenWhole = inside.any() && (outside.empty() || !keepsInside);
      left.added -= cage.added.keptIf(isTakenWhole);
      left.taken |= (cage.added - cells).keptIf(isTakenWhole);
      left.total -= isTakenWhole ? cage.total : 0;
    });
    return left;
  }
};

// A layout's sums as sets, and each of its houses as an area. Get these with Layout::derived().
template <class Cells>
struct Caging {
  explicit Caging(const Layout& layout);

  std::vector<Sum<Cells>> cages;
  std::vector<Area<Cells>> houses;
};

// Sets of two to five of a grid's rows, columns or boxes that cages join together.
template <class Cells>
struct JoinedAreas {
  explicit JoinedAreas(const Layout& layout);

  std::vector<Area<Cells>> areas;
};

}  // namespace ninefold
