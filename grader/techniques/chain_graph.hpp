#pragma once

#include <optional>
#include <span>
#include <vector>

#include "grader/techniques/finders.hpp"
#include "grader/techniques/rivals.hpp"

namespace ninefold {

enum class NodeId : std::uint16_t {};

// The claims that a chain can be made of, and the links between them. A strong link says that one
// of two claims is true; a weak link, that they are not both.
template <class Cells>
class ChainGraph {
 public:
  // Each is listed twice, once from either end.
  struct StrongLink {
    NodeId from;
    NodeId to;
    std::optional<House> house;  // unless the link is inside a cell
    std::size_t earlier;         // the one before it from the same node
  };

  // "The digit is in one of these cells": one cell, or a group where two houses meet.
  struct Node {
    Digit digit;
    Cells cells;
    Cells seen;  // the digit's places that see them all
    std::size_t lastStrong = kNone;
    std::size_t weakEnd = 0;
  };

  // Only `pairs` are linked by their two candidates, and only `digits` by their places in a house.
  ChainGraph(const Board<Cells>& board, ChainKind kind, const Cells& pairs, DigitSet digits);

  std::size_t size() const { return nodes_.size(); }
  KeyRange<NodeId> ids() const { return {0, nodes_.size()}; }
  const Node& operator[](NodeId id) const { return nodes_[indexOf(id)]; }

  std::span<const StrongLink> strongLinks() const { return strong_; }

  template <class Visit>
  void forEachStrongLink(NodeId from, Visit visit) const {
    for (std::size_t at = (*this)[from].lastStrong; at != kNone; at = strong_[at].earlier)
      visit(strong_[at]);
  }

  std::span<const NodeId> rivalsOf(NodeId id) const {
    const std::size_t start = id == NodeId{} ? 0 : nodes_[indexOf(id) - 1].weakEnd;
    return {weak_.data() + start, weak_.data() + (*this)[id].weakEnd};
  }

 private:
  static constexpr std::size_t kNone = SIZE_MAX;

  NodeId nodeFor(Digit digit, Cell cell);
  NodeId nodeFor(Digit digit, const Cells& cells);
  void linkStrongly(NodeId first, NodeId second, std::optional<House> house);
  void linkGroups(House house, const Cells& shared);
  void linkWeakly(const Node& node, ChainKind kind);

  const Board<Cells>& board_;
  std::vector<Node> nodes_;
  std::vector<StrongLink> strong_;
  std::vector<NodeId> weak_;
  PerDigit<Cells, Cells> cellsWithNode_;
  PerDigit<Cells, PerCell<Cells, NodeId>> nodeAt_;
  PerDigit<Cells, std::vector<NodeId>> groupsOf_;
};

// Whether a chain of this kind may pass from one digit to another by a weak link.
inline bool linksWeaklyInCells(ChainKind kind) {
  return kind == ChainKind::kAny || kind == ChainKind::kGrouped;
}

}  // namespace ninefold
