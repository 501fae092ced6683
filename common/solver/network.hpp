#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/layout.hpp"
#include "common/solver/combination_table.hpp"

namespace ninefold {

// A layout's houses and primitives, wired up for the solver: each is a node, and each cell knows
// the nodes to wake when it changes. Get it with Layout::derived().
class Network {
 public:
  // Some cells in a row of one shared list.
  struct Run {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
  };

  // Where a node and a house share cells. A digit that the node needs, and cannot have in its cells
  // `beyond` the house, goes in none of the house's `others`.
  struct Overlap {
    Run beyond;
    Run others;
  };

  enum class Kind : std::uint8_t { kPair, kHouse, kDistinctSum, kLooseSum, kSequence };

  struct Node {
    Kind kind{};
    Run cells{};
    Run overlaps{};
    House house{};
    const PairTable* pair = nullptr;
    const CombinationTable* combinations = nullptr;
    const SequenceRule* sequence = nullptr;
    // In a loose sum digits may repeat, and the cells after those that are added are taken away.
    std::uint32_t added = 0;
    int total = 0;
  };

  explicit Network(const Layout& layout, bool joinsHouses = false);

  bool isImpossible() const { return isImpossible_; }
  // The cheapest come first.
  std::span<const Node> nodes() const { return nodes_; }
  std::span<const Cell> cellsOf(Run run) const { return {cells_.data() + run.first, run.count}; }
  std::span<const Overlap> overlapsOf(const Node& node) const {
    return {overlaps_.data() + node.overlaps.first, node.overlaps.count};
  }
  std::span<const Cell> peersOf(Cell cell) const { return cellsOf(peers_[indexOf(cell)]); }

  // A set of nodes is so many words, with a bit for each.
  std::size_t words() const { return words_; }
  const std::uint64_t* watchersOf(Cell cell) const { return &watchers_[indexOf(cell) * words_]; }

 private:
  template <class Cells>
  class Builder;

  std::vector<Node> nodes_;
  std::vector<Cell> cells_;
  std::vector<Overlap> overlaps_;
  std::vector<Run> peers_;
  std::size_t words_ = 0;
  std::vector<std::uint64_t> watchers_;
  bool isImpossible_ = false;
};

// With the sums of several houses too. It takes longer to build than most searches do to run.
struct WideNetwork : Network {
  explicit WideNetwork(const Layout& layout) : Network(layout, true) {}
};

}  // namespace ninefold
