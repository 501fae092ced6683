// A chain alternates strong and weak links, and starts and ends with a strong one. If its first
// node is false its last is true, so whatever contradicts both ends is false. Its length is its
// number of nodes.
#include <algorithm>

#include "grader/techniques/chain_graph.hpp"

namespace ninefold {
namespace {

// Anything shorter is a simpler technique's pattern.
int shortestLength(ChainKind kind) {
  if (kind == ChainKind::kRemotePair) return 8;
  return kind == ChainKind::kXY ? 6 : 4;
}

template <class Cells>
class ChainSearch {
 public:
  ChainSearch(const Board<Cells>& board, Findings<Cells>& findings, ChainKind kind)
      : board_(board),
        findings_(findings),
        kind_(kind),
        graph_(board, kind,
               kind == ChainKind::kX ? findings.promisingDigits() : board.layout().allDigits()),
        visits_(graph_.size()) {}

  void run() {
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

  // Breadth first, so each end is reached by a shortest chain.
  void searchFrom(NodeId start) {
    reached_.clear();
    followStrongLinks(start, start, start);
    std::size_t next = 0;
    for (int length = 4; length <= findings_.lengthLimit() && next < reached_.size(); length += 2) {
      for (const std::size_t layerEnd = reached_.size(); next < layerEnd; ++next) {
        const NodeId node = reached_[next];
        for (const NodeId rival : graph_[node].weak) followStrongLinks(start, node, rival);
      }
      if (length < shortestLength(kind_)) continue;
      for (const NodeId end : std::span(reached_).subspan(next)) {
        if (start <= end) report(start, end, length);  // the other end finds it too
      }
    }
  }

  void followStrongLinks(NodeId start, NodeId trueBefore, NodeId falseBefore) {
    for (const auto& [to, house] : graph_[falseBefore].strong) {
      Visit& visit = visits_[indexOf(to)];
      if (visit.start == start) continue;
      visit = {start, falseBefore, trueBefore, house};
      reached_.push_back(to);
    }
  }

  void report(NodeId start, NodeId end, int length) {
    const Node& first = graph_[start];
    const Node& last = graph_[end];
    const bool needsLikeEnds = kind_ != ChainKind::kAny && kind_ != ChainKind::kGrouped;
    if (needsLikeEnds && first.digit != last.digit) return;
    if (findings_.wantsEveryLength() && doublesBack(pathTo(end, length))) return;
    if (kind_ != ChainKind::kRemotePair) {
      eliminateRivalsOf(first, last);
    } else if (const DigitSet pair = board_.candidates(first.cells); first.digit == pair.first()) {
      // The chain for the other digit runs through the same cells.
      findings_.eliminate(board_.geometry().commonPeers(first.cells | last.cells), pair);
    }
    // In a loop, each weak link joins the ends of another chain, at most as long as this one.
    const bool isLoop = kind_ != ChainKind::kRemotePair && std::ranges::count(last.weak, start) > 0;
    if (isLoop) {
      const std::vector<NodeId> path = pathTo(end, length);
      for (std::size_t at = 1; at + 1 < path.size(); at += 2) {
        eliminateRivalsOf(graph_[path[at]], graph_[path[at + 1]]);
      }
    }
    findings_.report(length, [&](auto& step) { describe(step, pathTo(end, length), isLoop); });
  }

  void eliminateRivalsOf(const Node& first, const Node& last) {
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
    const auto claim = [&](NodeId id) {
      return fmt::format("{} is {}", step.name(graph_[id].cells, "or"),
                         step.name(graph_[id].digit));
    };
    const Node& first = graph_[path.front()];
    step.say("if {} is not in {}, then", first.digit, step.name(first.cells, "or"));
    for (std::size_t at = 1; at < path.size(); ++at) {
      const Node& from = graph_[path[at - 1]];
      const Node& to = graph_[path[at]];
      const bool isStrong = at % 2 == 1;
      step.link(from.cells, from.digit, to.cells, to.digit, isStrong);
      if (!isStrong) continue;
      const std::optional<House> house = visits_[indexOf(path[at])].house;
      step.accent(to.cells, {to.digit});
      step.say("{} {}", at == 1 ? "" : ", so", claim(path[at]));
      if (house) {
        step.restsOn(*house, {to.digit});
        step.say(" (last place in {})", *house);
      } else {
        step.restsOn(to.cells);
      }
    }
    if (path.front() == path.back()) {
      step.say(". So it is there after all.");
    } else if (kind_ == ChainKind::kRemotePair) {
      step.say(". These cells alternate, so the two ends hold {}.", board_.candidates(first.cells));
    } else {
      step.say(". So either {}, or {}.", claim(path.front()), claim(path.back()));
    }
    if (isLoop) {
      step.link(graph_[path.back()].cells, graph_[path.back()].digit, first.cells, first.digit,
                false);
      step.say(" The chain closes into a loop, so every link in it has one true end.");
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
  ChainSearch<Cells>(board, findings, kind).run();
}

NINEFOLD_INSTANTIATE(findChains, ChainKind);

}  // namespace ninefold
