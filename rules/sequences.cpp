#include "rules/sequences.hpp"

#include <map>
#include <mutex>

namespace ninefold {
namespace {

// All the peers along a long, winding line would take too many states, so there it knows only those
// within a stretch. The board keeps the others apart.
constexpr std::size_t kLongestWithAllPeers = 5;
constexpr std::size_t kMostRulesKept = 5000;

// For each place, where its stretch ends.
std::vector<std::size_t> endsOfStretches(std::span<const Cell> cells, const Layout& layout) {
  std::vector<std::size_t> ends(cells.size(), cells.size());
  for (std::size_t next = cells.size() - 1; next > 0; --next)
    ends[next - 1] =
        layout.frameOf(cells[next - 1]) == layout.frameOf(cells[next]) ? ends[next] : next;
  return ends;
}

LaterPeers laterPeersOf(std::span<const Cell> cells, const std::vector<std::size_t>& ends,
                        const Layout& layout) {
  LaterPeers peers(cells.size());
  bool areAllPeers = true;
  for (std::size_t place = 0; place < cells.size(); ++place) {
    peers[place].reserve(cells.size() - place - 1);
    for (std::size_t later = place + 1; later < cells.size(); ++later) {
      if (layout.shareHouse(cells[place], cells[later])) peers[place].push_back(later);
    }
    areAllPeers = areAllPeers && place + 1 + peers[place].size() == cells.size();
  }
  if (areAllPeers || cells.size() <= kLongestWithAllPeers) return peers;
  for (std::size_t place = 0; place < cells.size(); ++place) {
    const bool isFramed = layout.frameOf(cells[place]).has_value();
    std::erase_if(peers[place],
                  [&](std::size_t later) { return !isFramed || later >= ends[place]; });
  }
  return peers;
}

// Only the tables that say more than that peers differ.
std::vector<PairTable> linksOf(const SequenceRule& rule, std::size_t length, DigitSet digits) {
  const Choices anything(length, digits);
  const Choices possible = rule.whole.narrowed(anything);
  std::vector<PairTable> tables(length * length);
  std::vector<bool> saysMore(tables.size());
  for (std::size_t place = 0; place < length; ++place) {
    for (const Digit digit : possible[place]) {
      Choices supposed = anything;
      supposed[place] = {digit};
      const Choices partners = rule.whole.narrowed(supposed);
      const Choices unseen = rule.peersAlone.narrowed(supposed);
      for (std::size_t other = 0; other < length; ++other) {
        tables[place * length + other].partners[digit] = partners[other];
        if (partners[other] != (possible[other] & unseen[other]))
          saysMore[place * length + other] = true;
      }
    }
  }
  std::vector<PairTable> links;
  for (std::size_t at = 0; at < tables.size(); ++at) {
    if (saysMore[at])
      links.push_back(
          {static_cast<Cell>(at / length), static_cast<Cell>(at % length), tables[at].partners});
  }
  return links;
}

std::shared_ptr<const SequenceRule> ruleOf(const Fold& fold, const LaterPeers& peers,
                                           DigitSet digits) {
  const bool isHouse =
      std::ssize(peers) == digits.size() && std::ssize(peers.front()) + 1 == digits.size();
  SequenceRule rule{{fold, peers, digits},
                    {fold, LaterPeers(peers.size()), digits},
                    {{}, peers, digits},
                    isHouse,
                    {}};
  rule.links = linksOf(rule, peers.size(), digits);
  return std::make_shared<const SequenceRule>(std::move(rule));
}

}  // namespace

// An automaton takes milliseconds to make, and the generator asks for the same ones again and
// again.
void addSequence(const Constraint& constraint, const Fold& fold, const Layout& layout,
                 Primitives& primitives) {
  using Key = std::tuple<std::string_view, int, int, std::vector<std::size_t>, LaterPeers>;
  static std::mutex mutex;
  static std::map<Key, std::shared_ptr<const SequenceRule>> made;

  const auto& [kind, cells, value] = constraint;
  const std::vector<std::size_t> ends = endsOfStretches(cells, layout);
  const LaterPeers peers = laterPeersOf(cells, ends, layout);
  const std::lock_guard lock(mutex);
  if (made.size() > kMostRulesKept) made.clear();
  auto& rule = made[{kind->name, value, layout.size(),
                     kind->site == Site::kPath ? ends : std::vector<std::size_t>(), peers}];
  if (!rule) rule = ruleOf(fold, peers, layout.allDigits());
  primitives.add(Sequence{cells, rule});
}

std::vector<std::vector<Cell>> stretchesOf(std::span<const Cell> path, const Layout& layout) {
  std::vector<std::vector<Cell>> stretches;
  for (const Cell cell : path) {
    if (stretches.empty() || layout.frameOf(stretches.back().back()) != layout.frameOf(cell))
      stretches.emplace_back();
    stretches.back().push_back(cell);
  }
  return stretches;
}

int totalOf(std::span<const Cell> cells, const Grid& grid) {
  int total = 0;
  for (const Cell cell : cells) total += valueOf(grid[cell]);
  return total;
}

}  // namespace ninefold
