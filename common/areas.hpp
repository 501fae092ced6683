// The rule of 45: what the total of some houses leaves for the cages that cross their edge.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/sums.hpp"

namespace ninefold {

// Which part of a cage that crosses an area's edge goes into the sum.
enum class Side : std::uint8_t { kInside, kOutside, kSmaller };

// Houses that do not overlap, so that their total is known.
template <class Cells>
struct Area {
  Houses<Cells> houses;
  Cells cells;
  Sum<Cells> rim{};  // its cells that are in no cage that lies wholly inside it
  std::vector<std::uint16_t> crossing{};  // the places, among the layout's sums, of the other cages

  // What is left for the empty cells at its edge. Those inside are `added`, and those outside
  // `taken`. It starts from `open`, the empty cells of the rim.
  Sum<Cells> remainder(Sum<Cells> open, std::span<const Sum<Cells>> openCages, Side side) const {
    for (const std::size_t at : crossing) {
      const Sum<Cells>& cage = openCages[at];
      const Cells inside = cage.added & cells;
      const Cells outside = cage.added - inside;
      if (inside.empty() ||
          (outside.any() &&
           (side == Side::kInside || (side == Side::kSmaller && inside.size() <= outside.size()))))
        continue;
      open.added -= inside;
      open.taken |= outside;
      open.total -= cage.total;
    }
    return open;
  }
};

// Each house, then sets of up to five of a grid's rows, columns or boxes that cages join together.
template <class Cells>
class Areas {
 public:
  explicit Areas(const Layout& layout);

  std::span<const Area<Cells>> all() const { return all_; }

 private:
  void add(Area<Cells> area, int total);
  void addJoined(const std::vector<House>& houses, const Layout& layout);

  std::vector<Sum<Cells>> cages_;
  std::vector<Area<Cells>> all_;
};

}  // namespace ninefold
