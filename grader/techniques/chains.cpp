// A chain alternates strong and weak links, and starts and ends with a strong one. If its first
// node is false its last is true, so whatever contradicts both ends is false. Its length is its
// number of nodes.
#include <algorithm>

#include "grader/techniques/chain_sweep.hpp"

namespace ninefold {
namespace {

// Anything shorter is a simpler technique's pattern.
int shortestLength(ChainKind kind) {
  if (kind == ChainKind::kRemotePair) return 8;
  return kind == ChainKind::kXY ? 6 : 4;
}

// A remote pair takes four cells with the same two candidates.
template <class Cells>
Cells pairsInFours(const Board<Cells>& board, const Cells& pairs) {
  Cells kept;
  for (const Cell cell : pairs) {
    const DigitSet digits = board.candidates(cell);
    const Cells alike = pairs & board.places(digits.first()) & board.places(digits.second());
    kept |= alike.keptIf(alike.size() >= 4);
  }
  return kept;
}

template <class Cells>
class ChainSearch {
 public:
  ChainSearch(const Board<Cells>& board, Findings<Cells>& findings, ChainKind kind,
              const Cells& pairs, DigitSet digits)
      : board_(board),
        findings_(findings),
        kind_(kind),
        graph_(board, kind, pairs, digits),
        visits_(graph_.size()) {}

  void run() {
    const bool sweeps = kind_ != ChainKind::kRemotePair && !findings_.wantsEveryLength();
    if (sweeps && searchWhereSweepsLead()) return;
    visits_.assign(graph_.size(), {});
    for (const NodeId start : graph_.ids()) searchFrom(start);
  }

 private:
  using Node = typename ChainGraph<Cells>::Node;

  // How a node was shown to be true, on supposing that `start` is false.
  struct Visit {
    std::optional<NodeId> start;
    NodeId falseBefore;
    NodeId trueBefore;
    std::optional<House> house;
  };

  // False if a simpler pattern is left on the board, which hides the loops that it is part of.
  bool searchWhereSweepsLead() {
    for (std::size_t first = 0; first < graph_.size();
         first += ChainSweep<Cells>::Starts::kCapacity) {
      ChainSweep<Cells> sweep(board_, graph_, kind_, first);
      for (int length = 2; length <= findings_.lengthLimit(); length += 2) {
        const auto starts = sweep.advance();
        if (!starts) break;
        if (starts->any() && length < shortestLength(kind_)) return false;
        for (const std::size_t start : *starts) searchFrom(static_cast<NodeId>(first + start));
      }
    }
    return true;
  }

  // Breadth first, so each end is reached by a shortest chain.
  void searchFrom(NodeId start) {
    reached_.clear();
    followStrongLinks(start, start, start);
    std::size_t next = 0;
    for (int length = 4; length <= findings_.lengthLimit() && next < reached_.size(); length += 2) {
      for (const std::size_t layerEnd = reached_.size(); next < layerEnd; ++next) {
        const NodeId node = reached_[next];
        for (const NodeId rival : graph_.rivalsOf(node)) followStrongLinks(start, node, rival);
      }
      if (length < shortestLength(kind_)) continue;
      for (const NodeId end : std::span(reached_).subspan(next)) {
        if (start <= end) report(start, end, length);  // the other end finds it too
      }
    }
  }

  void followStrongLinks(NodeId start, NodeId trueBefore, NodeId falseBefore) {
    graph_.forEachStrongLink(falseBefore, [&](const auto& link) {
      Visit& visit = visits_[indexOf(link.to)];
      if (visit.start == start) return;
      visit = {start, falseBefore, trueBefore, link.house};
      reached_.push_back(link.to);
    });
  }

  void report(NodeId start, NodeId end, int length) {
    const Node& first = graph_[start];
    const Node& last = graph_[end];
    const bool needsLikeEnds = !linksWeaklyInCells(kind_);
    if (needsLikeEnds && first.digit != last.digit) return;
    if (findings_.wantsEveryLength() && doublesBack(pathTo(end, length))) return;
    if (kind_ != ChainKind::kRemotePair) {
      eliminateRivalsOf(first, last);
    } else if (const DigitSet pair = board_.candidates(first.cells); first.digit == pair.first()) {
      // The chain for the other digit runs through the same cells.
      findings_.eliminate(board_.geometry().commonPeers(first.cells | last.cells), pair);
    }
    // In a loop, each weak link joins the ends of another chain, at most as long as this one.
    const bool isLoop =
        kind_ != ChainKind::kRemotePair && std::ranges::count(graph_.rivalsOf(end), start) > 0;
    if (isLoop) {
      const std::vector<NodeId> path = pathTo(end, length);
      for (std::size_t at = 1; at + 1 < path.size(); at += 2) {
        eliminateRivalsOf(graph_[path[at]], graph_[path[at + 1]]);
      }
    }
    findings_.report(length, [&](auto& step) { describe(step, pathTo(end, length), isLoop); });
  }

  // With pairs, a claim about one cell has rivals of other digits in other cells.
  bool usesPairs() const {
    return linksWeaklyInCells(kind_) && board_.layout().primitives().hasLinks();
  }

  PerDigit<Cells, Cells> rivalsOfNode(const Node& node) const {
    if (!node.cells.hasSeveral()) return rivalsOf(board_, {node.cells.first(), node.digit});
    PerDigit<Cells, Cells> rivals;
    rivals[node.digit] = node.seen;
    return rivals;
  }

  void sayRuleBetween(StepWriter<Cells>& step, const Node& node, Candidate gone) const {
    for (const Cell cell : node.cells) step.sayRuleBetween({cell, node.digit}, gone);
  }

  void eliminateRivalsOf(const Node& first, const Node& last) {
    if (usesPairs()) {
      const auto [some, others] = std::pair(rivalsOfNode(first), rivalsOfNode(last));
      for (const Digit digit : board_.layout().digits())
        findings_.eliminate(some[digit] & others[digit], digit);
      return;
    }
    if (first.digit == last.digit) {
      findings_.eliminate(first.seen & last.seen, first.digit);
    } else {
      if (first.cells.size() == 1) findings_.eliminate(first.cells & last.seen, last.digit);
      if (last.cells.size() == 1) findings_.eliminate(last.cells & first.seen, first.digit);
    }
    if (first.cells == last.cells && first.cells.size() == 1) {
      findings_.eliminate(first.cells,
                          board_.candidates(first.cells) - DigitSet{first.digit, last.digit});
    }
  }

  std::vector<NodeId> pathTo(NodeId end, int length) const {
    std::vector<NodeId> path;
    for (NodeId node = end; std::ssize(path) < length; node = visits_[indexOf(node)].trueBefore) {
      path.insert(path.begin(), {visits_[indexOf(node)].falseBefore, node});
    }
    return path;
  }

  // A chain that visits a node twice is sound, but has a shorter one inside it.
  static bool doublesBack(std::vector<NodeId> path) {
    if (path.front() == path.back()) path.pop_back();
    std::ranges::sort(path);
    return std::ranges::adjacent_find(path) != path.end();
  }

  void describe(StepWriter<Cells>& step, const std::vector<NodeId>& path, bool isLoop) const {
    const Node& last = graph_[path.back()];
    const Node& first = graph_[path.front()];
    step.say("suppose_not", {{"digit", first.digit}, {"cells", first.cells}});
    for (std::size_t at = 1; at < path.size(); ++at) {
      const Node& from = graph_[path[at - 1]];
      const Node& to = graph_[path[at]];
      const bool isStrong = at % 2 == 1;
      step.link(from.cells, from.digit, to.cells, to.digit, isStrong);
      if (!isStrong) {
        for (const Cell cell : to.cells) sayRuleBetween(step, from, {cell, to.digit});
        continue;
      }
      const std::optional<House> house = visits_[indexOf(path[at])].house;
      step.accent(to.cells, {to.digit});

      if (house) {
        step.restsOn(*house, {to.digit});
        step.say("then_last_place", {{"digit", to.digit}, {"cells", to.cells}, {"house", *house}});
      } else {
        step.restsOn(to.cells);
        step.say("then", {{"cells", to.cells}, {"digit", to.digit}});
      }
    }
    if (path.front() == path.back()) {
      step.say("chain_back", {{"digit", first.digit}, {"cells", first.cells}});
    } else if (kind_ == ChainKind::kRemotePair) {
      step.say("chain_pair", {{"digits", board_.candidates(first.cells)}});
    } else {
      step.say("chain_either", {{"cells", first.cells},
                                {"digit", first.digit},
                                {"other_cells", last.cells},
                                {"other_digit", last.digit}});
    }
    for (const Candidate gone : step.eliminations()) {
      for (const Node* end : {&first, &last}) sayRuleBetween(step, *end, gone);
    }
    if (isLoop) {
      step.link(last.cells, last.digit, first.cells, first.digit, false);
      step.say("chain_loop");
    }
  }

  const Board<Cells>& board_;
  Findings<Cells>& findings_;
  ChainKind kind_;
  ChainGraph<Cells> graph_;
  std::vector<Visit> visits_;
  std::vector<NodeId> reached_;
};

}  // namespace

template <class Cells>
void findChains(const Board<Cells>& board, Findings<Cells>& findings, ChainKind kind) {
  Cells pairs = kind == ChainKind::kX ? Cells() : board.cellsWithCandidates(2, 2);
  if (kind == ChainKind::kRemotePair) pairs = pairsInFours(board, pairs);
  DigitSet digits = linksWeaklyInCells(kind) ? board.layout().allDigits() : DigitSet();
  if (kind == ChainKind::kX) digits = findings.promisingDigits();
  if (pairs.any() || digits.any()) ChainSearch<Cells>(board, findings, kind, pairs, digits).run();
}

NINEFOLD_INSTANTIATE(findChains, ChainKind);

}  // namespace ninefold
