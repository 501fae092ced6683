#pragma once

#include <vector>

#include "grader/techniques/chain_graph.hpp"

namespace ninefold {

// Follows the chains from many starts at once, with a bit for each start. It finds which are worth
// following one by one.
template <class Cells>
class ChainSweep {
 public:
  using Starts = BitSet<std::size_t, std::uint64_t, 2>;  // counted from `first`

  ChainSweep(const Board<Cells>& board, const ChainGraph<Cells>& graph, ChainKind kind,
             std::size_t first)
      : board_(board), graph_(graph), kind_(kind), nodes_(graph.size()) {
    const KeyRange<NodeId> starts(first, std::min(Starts::kCapacity, graph.size() - first));
    const auto cells = static_cast<std::size_t>(board.layout().cellCount());
    std::vector<Starts> rivals(cells * static_cast<std::size_t>(board.layout().size()));
    const auto rivalsOf = [&](Cell cell, Digit digit) -> Starts& {
      return rivals[(indexOf(digit) - 1) * cells + indexOf(cell)];
    };
    for (const NodeId start : starts) {
      const Starts own{indexOf(start) - first};
      nodes_[indexOf(start)].falseFor = nodes_[indexOf(start)].partners = own;
      forEachExcluded(start, [&](Cell cell, Digit digit) { rivalsOf(cell, digit) |= own; });
    }
    for (const NodeId end : graph.ids())
      forEachExcluded(end, [&](Cell cell, Digit digit) {
        nodes_[indexOf(end)].partners |= rivalsOf(cell, digit);
      });
  }

  // Makes every chain longer by a strong link and a weak one. Returns the starts of those that may
  // now remove something, or nothing if no chain could go on.
  std::optional<Starts> advance() {
    for (const auto& link : graph_.strongLinks())
      nodes_[indexOf(link.to)].newlyTrueFor |= nodes_[indexOf(link.from)].falseFor;
    Starts going;
    Starts fruitful;
    for (Reach& node : nodes_) {
      node.newlyTrueFor -= node.trueFor;
      node.trueFor |= node.newlyTrueFor;
      going |= node.newlyTrueFor;
      fruitful |= node.newlyTrueFor & node.partners;
    }
    if (going.empty()) return std::nullopt;
    for (const NodeId id : graph_.ids()) {
      Starts falseFor;
      for (const NodeId rival : graph_.rivalsOf(id))
        falseFor |= nodes_[indexOf(rival)].newlyTrueFor;
      nodes_[indexOf(id)].falseFor = falseFor;
    }
    return fruitful;
  }

 private:
  // What follows for one node if each start is false.
  struct Reach {
    Starts falseFor;
    Starts trueFor;
    Starts newlyTrueFor;
    Starts partners;  // that exclude some candidate that this node excludes too
  };

  template <class Visit>
  void forEachExcluded(NodeId id, Visit visit) const {
    const auto& node = graph_[id];
    for (const Cell cell : node.seen) visit(cell, node.digit);
    if (!linksWeaklyInCells(kind_) || node.cells.hasSeveral()) return;
    for (const Digit digit : board_.candidates(node.cells.first()).without(node.digit))
      visit(node.cells.first(), digit);
    forEachRivalByPair(board_, {node.cells.first(), node.digit},
                       [&](Candidate rival) { visit(rival.cell, rival.digit); });
  }

  const Board<Cells>& board_;
  const ChainGraph<Cells>& graph_;
  ChainKind kind_;
  std::vector<Reach> nodes_;
};

}  // namespace ninefold
