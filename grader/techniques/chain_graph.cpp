#include "grader/techniques/chain_graph.hpp"

#include <algorithm>

namespace ninefold {

template <class Cells>
ChainGraph<Cells>::ChainGraph(const Board<Cells>& board, ChainKind kind, DigitSet digits)
    : board_(board) {
  nodes_.reserve(3 * static_cast<std::size_t>(board.emptyCells().size()));
  if (kind != ChainKind::kX) linkInCells();
  if (kind != ChainKind::kXY && kind != ChainKind::kRemotePair) linkInHouses(digits);
  if (kind == ChainKind::kGrouped) {
    for (const auto& [first, second, shared] : board.geometry().intersections) {
      linkGroups(first, shared);
      linkGroups(second, shared);
    }
  }
  linkWeakly(kind);
}

template <class Cells>
NodeId ChainGraph<Cells>::nodeFor(Digit digit, const Cells& cells) {
  for (const NodeId id : nodesOf_[digit]) {
    if ((*this)[id].cells == cells) return id;
  }
  nodes_.push_back({digit, cells, board_.geometry().commonPeers(cells) & board_.places(digit),
                    std::pmr::vector<StrongLink>(&arena_), std::pmr::vector<NodeId>(&arena_)});
  nodes_.back().strong.reserve(4);
  nodes_.back().weak.reserve(8);
  return nodesOf_[digit].emplace_back(static_cast<NodeId>(nodes_.size() - 1));
}

template <class Cells>
void ChainGraph<Cells>::linkStrongly(NodeId first, NodeId second, std::optional<House> house) {
  if (std::ranges::count((*this)[first].strong, second, &StrongLink::to) > 0) return;
  nodes_[indexOf(first)].strong.push_back({second, house});
  nodes_[indexOf(second)].strong.push_back({first, house});
}

template <class Cells>
void ChainGraph<Cells>::linkInCells() {
  for (const Cell cell : board_.cellsWithCandidates(2, 2)) {
    const NodeId first = nodeFor(board_.candidates(cell).first(), {cell});
    linkStrongly(first, nodeFor(board_.candidates(cell).second(), {cell}), std::nullopt);
  }
}

template <class Cells>
void ChainGraph<Cells>::linkInHouses(DigitSet digits) {
  for (const Digit digit : digits) {
    for (const House house : board_.housesWith(digit, 2, 2)) {
      const Cells pair = board_.places(digit, house);
      const NodeId first = nodeFor(digit, {pair.first()});
      linkStrongly(first, nodeFor(digit, {pair.second()}), house);
    }
  }
}

// Links a digit's places in `shared` to its others in the house, if an outside cell sees those.
template <class Cells>
void ChainGraph<Cells>::linkGroups(House house, const Cells& shared) {
  for (const Digit digit : board_.candidates(shared)) {
    const Cells inside = board_.places(digit) & shared;
    const Cells outside = board_.places(digit, house) - inside;
    const Cells onlookers = board_.geometry().commonPeers(outside) - board_.cellsOf(house);
    if (outside.empty() || onlookers.empty()) continue;
    const NodeId first = nodeFor(digit, inside);
    linkStrongly(first, nodeFor(digit, outside), house);
  }
}

template <class Cells>
void ChainGraph<Cells>::linkWeakly(ChainKind kind) {
  const bool linksInCells = kind == ChainKind::kAny || kind == ChainKind::kGrouped;
  for (Node& node : nodes_) {
    const DigitSet digits = board_.candidates(node.cells);
    for (const NodeId other : nodesOf_[node.digit]) {
      const Cells& cells = (*this)[other].cells;
      if (!node.seen.containsAll(cells)) continue;
      if (kind != ChainKind::kRemotePair || board_.candidates(cells) == digits)
        node.weak.push_back(other);
    }
    if (!linksInCells || node.cells.size() > 1) continue;
    for (const Digit digit : digits.without(node.digit)) {
      for (const NodeId other : nodesOf_[digit]) {
        if ((*this)[other].cells == node.cells) node.weak.push_back(other);
      }
    }
  }
}

NINEFOLD_INSTANTIATE_CLASS(ChainGraph);

}  // namespace ninefold
