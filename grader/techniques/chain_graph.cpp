#include "grader/techniques/chain_graph.hpp"

namespace ninefold {

template <class Cells>
ChainGraph<Cells>::ChainGraph(const Board<Cells>& board, ChainKind kind, const Cells& pairs,
                              DigitSet digits)
    : board_(board) {
  const auto empty = static_cast<std::size_t>(board.emptyCells().size());
  nodes_.reserve(5 * empty);
  strong_.reserve(10 * empty);
  for (const Cell cell : pairs) {
    const NodeId first = nodeFor(board.candidates(cell).first(), cell);
    linkStrongly(first, nodeFor(board.candidates(cell).second(), cell), std::nullopt);
  }
  for (const Digit digit : digits) {
    for (const House house : board.housesWith(digit, 2, 2)) {
      const Cells pair = board.places(digit, house);
      const NodeId first = nodeFor(digit, pair.first());
      linkStrongly(first, nodeFor(digit, pair.second()), house);
    }
  }
  if (kind == ChainKind::kGrouped) {
    for (const auto& [first, second, shared] : board.geometry().intersections) {
      linkGroups(first, shared);
      linkGroups(second, shared);
    }
  }
  weak_.reserve(8 * nodes_.size());
  for (Node& node : nodes_) {
    linkWeakly(node, kind);
    node.weakEnd = weak_.size();
  }
}

template <class Cells>
inline NodeId ChainGraph<Cells>::nodeFor(Digit digit, Cell cell) {
  if (!cellsWithNode_[digit].contains(cell)) {
    cellsWithNode_[digit].insert(cell);
    nodeAt_[digit][cell] = static_cast<NodeId>(nodes_.size());
    nodes_.push_back({digit, {cell}, board_.peersOf(cell) & board_.places(digit)});
  }
  return nodeAt_[digit][cell];
}

template <class Cells>
NodeId ChainGraph<Cells>::nodeFor(Digit digit, const Cells& cells) {
  if (!cells.hasSeveral()) return nodeFor(digit, cells.first());
  for (const NodeId id : groupsOf_[digit]) {
    if ((*this)[id].cells == cells) return id;
  }
  nodes_.push_back({digit, cells, board_.geometry().commonPeers(cells) & board_.places(digit)});
  return groupsOf_[digit].emplace_back(static_cast<NodeId>(nodes_.size() - 1));
}

template <class Cells>
inline void ChainGraph<Cells>::linkStrongly(NodeId first, NodeId second,
                                            std::optional<House> house) {
  for (const auto& [from, to] : {std::pair(first, second), std::pair(second, first)})
    strong_.push_back(
        {from, to, house, std::exchange(nodes_[indexOf(from)].lastStrong, strong_.size())});
}

// Links a digit's places in `shared` to its others in the house, if an outside cell sees those.
template <class Cells>
void ChainGraph<Cells>::linkGroups(House house, const Cells& shared) {
  for (const Digit digit : board_.candidates(shared & board_.emptyCells())) {
    const Cells inside = board_.places(digit) & shared;
    const Cells outside = board_.places(digit, house) - inside;
    if (outside.empty() || !(inside.hasSeveral() || outside.hasSeveral())) continue;
    if ((board_.geometry().commonPeers(outside) - board_.cellsOf(house)).empty()) continue;
    const NodeId first = nodeFor(digit, inside);
    linkStrongly(first, nodeFor(digit, outside), house);
  }
}

template <class Cells>
inline void ChainGraph<Cells>::linkWeakly(const Node& node, ChainKind kind) {
  const Cell own = node.cells.first();
  for (const Cell cell : node.seen& cellsWithNode_[node.digit]) {
    if (kind != ChainKind::kRemotePair || board_.candidates(cell) == board_.candidates(own))
      weak_.push_back(nodeAt_[node.digit][cell]);
  }
  for (const NodeId group : groupsOf_[node.digit]) {
    if (node.seen.containsAll((*this)[group].cells)) weak_.push_back(group);
  }
  if (!linksWeaklyInCells(kind) || node.cells.hasSeveral()) return;
  for (const Digit digit : board_.candidates(own).without(node.digit)) {
    if (cellsWithNode_[digit].contains(own)) weak_.push_back(nodeAt_[digit][own]);
  }
  forEachRivalByPair(board_, {own, node.digit}, [&](Candidate rival) {
    if (cellsWithNode_[rival.digit].contains(rival.cell))
      weak_.push_back(nodeAt_[rival.digit][rival.cell]);
  });
}

NINEFOLD_INSTANTIATE_CLASS(ChainGraph);

}  // namespace ninefold
