#include "common/solver/network.hpp"

#include <algorithm>

#include "common/areas.hpp"
#include "common/faults.hpp"

namespace ninefold {

template <class Cells>
class Network::Builder {
 public:
  Builder(const Layout& layout, Network& network)
      : layout_(layout), geometry_(layout.geometry<Cells>()), network_(network) {}

  void build(bool joinsHouses) {
    network_.nodes_.reserve(2 * static_cast<std::size_t>(layout_.cellCount()));
    network_.overlaps_.reserve(layout_.isConstrained() ? network_.nodes_.capacity() : 0);
    network_.peers_.reserve(static_cast<std::size_t>(layout_.cellCount()));
    network_.cells_.reserve(50 * static_cast<std::size_t>(layout_.cellCount()));
    for (const Cell cell : layout_.cells())
      network_.peers_.push_back(runOf(geometry_.peersOf[cell]));
    for (const PairTable& pair : layout_.primitives().pairs()) {
      if (pair.cell < pair.other)
        add({.kind = Kind::kPair, .cells = runOf({pair.cell, pair.other}), .pair = &pair});
    }
    for (const House house : layout_.houses())
      add({.kind = Kind::kHouse, .cells = runOf(geometry_.cellsOf[house]), .house = house});
    if constexpr (kHoldsRules<Cells>) {
      if (layout_.hasSums()) addSums(joinsHouses);
      for (const Sequence& sequence : layout_.primitives().sequences()) {
        const Run cells{lengthOf(network_.cells_), lengthOf(sequence.cells)};
        network_.cells_.insert(network_.cells_.end(), sequence.cells.begin(), sequence.cells.end());
        add({.kind = Kind::kSequence,
             .cells = cells,
             .overlaps = overlapsOf(Cells(sequence.cells)),
             .sequence = sequence.rule.get()});
      }
    }
  }

 private:
  static std::uint32_t lengthOf(const auto& list) {
    return static_cast<std::uint32_t>(list.size());
  }

  void add(const Node& node) { network_.nodes_.push_back(node); }

  Run runOf(const Cells& cells) {
    const std::uint32_t first = lengthOf(network_.cells_);
    cells.forEach([&](Cell cell) { network_.cells_.push_back(cell); });
    return {first, lengthOf(network_.cells_) - first};
  }

  Run overlapsOf(const Cells& cells) {
    Houses<Cells> met;
    Houses<Cells> metAgain;
    cells.forEach([&](Cell cell) {
      metAgain |= met & geometry_.housesOf[cell];
      met |= geometry_.housesOf[cell];
    });
    const std::uint32_t first = lengthOf(network_.overlaps_);
    for (const House house : metAgain) {
      const Cells& members = geometry_.cellsOf[house];
      network_.overlaps_.push_back({runOf(cells - members), runOf(members - cells)});
    }
    return {first, lengthOf(network_.overlaps_) - first};
  }

  // Keeps the short sums that the rule of 45 derives from an area. Longer ones seldom remove a
  // candidate, and cost time at every guess.
  void derive(const Area<Cells>& area, const std::vector<Sum<Cells>>& cages) {
    constexpr int kMostLooseCells = 5;
    for (const Side side : {Side::kInside, Side::kOutside, Side::kSmaller}) {
      Sum<Cells> sum = area.remainder(cages, geometry_.allCells, side);
      if (sum.added.empty()) sum = {sum.taken, {}, -sum.total};
      const int count = sum.cells().size();
      if (count == 0 && sum.total != 0) network_.isImpossible_ = true;
      if (count == 0 || count >= layout_.size()) continue;
      const bool isDistinct = sum.taken.empty() && areAllPeers(sum.added, geometry_);
      std::vector<Sum<Cells>>& known = isDistinct ? distinct_ : loose_;
      if ((isDistinct || count <= kMostLooseCells) && std::ranges::count(known, sum) == 0)
        known.push_back(sum);
    }
  }

  void addSums(bool joinsHouses) {
    constexpr int kMostHouses = 3;
    const auto& caging = layout_.derived<Caging<Cells>>();
    const auto isTooLong = [&](const Sum<Cells>& cage) {
      return cage.added.size() > layout_.size();
    };
    network_.isImpossible_ =
        surplusOfSums(layout_).value_or(0) != 0 || std::ranges::any_of(caging.cages, isTooLong);
    if (network_.isImpossible_) return;
    distinct_ = caging.cages;
    for (const Area<Cells>& house : caging.houses) derive(house, caging.cages);
    if (joinsHouses) {
      for (const Area<Cells>& area : layout_.derived<JoinedAreas<Cells>>().areas) {
        if (area.houses.size() <= kMostHouses) derive(area, caging.cages);
      }
    }
    for (const auto& [cells, none, total] : distinct_)
      add({.kind = Kind::kDistinctSum,
           .cells = runOf(cells),
           .overlaps = overlapsOf(cells),
           .combinations = &CombinationTable::of(cells.size(), total)});
    for (const auto& [added, taken, total] : loose_) {
      Run cells = runOf(added);
      cells.count += runOf(taken).count;
      add({.kind = Kind::kLooseSum,
           .cells = cells,
           .added = static_cast<std::uint32_t>(added.size()),
           .total = total});
    }
  }

  const Layout& layout_;
  const Geometry<Cells>& geometry_;
  Network& network_;
  std::vector<Sum<Cells>> distinct_;
  std::vector<Sum<Cells>> loose_;
};

Network::Network(const Layout& layout, bool joinsHouses) {
  constexpr std::size_t kWordBits = 64;
  layout.withCells([&]<class Cells>() { Builder<Cells>(layout, *this).build(joinsHouses); });
  words_ = (nodes_.size() + kWordBits - 1) / kWordBits;
  watchers_.resize(words_ * static_cast<std::size_t>(layout.cellCount()));
  for (std::size_t at = 0; at < nodes_.size(); ++at) {
    for (const Cell cell : cellsOf(nodes_[at].cells))
      watchers_[indexOf(cell) * words_ + at / kWordBits] |= std::uint64_t{1} << at % kWordBits;
  }
}

}  // namespace ninefold
