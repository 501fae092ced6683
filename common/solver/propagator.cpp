#include "common/solver/propagator.hpp"

#include <algorithm>
#include <bit>

namespace ninefold {
namespace {

// The digits that some of the cells have, and those that more than one has.
struct Spread {
  DigitSet once;
  DigitSet twice;
  DigitSet filled;  // those of cells that have just one

  Spread(std::span<const Cell> cells, std::span<const DigitSet> position) {
    for (const Cell cell : cells) {
      const DigitSet digits = position[indexOf(cell)];
      twice |= once & digits;
      once |= digits;
      filled |= digits.keptIf(!digits.hasSeveral());
    }
  }
};

}  // namespace

Propagator::Propagator(const Layout& layout)
    : network_(&layout.derived<Network>()),
      allDigits_(layout.allDigits()),
      filled_(static_cast<std::size_t>(layout.cellCount()) + 1),
      woken_(network_->words()),
      holders_(filled_.size()) {}

bool Propagator::start(const Puzzle& puzzle, std::span<DigitSet> position) {
  const Layout& layout = *puzzle.layout;
  position_ = position;
  std::ranges::fill(position, allDigits_);
  std::ranges::copy(puzzle.pencilMarks, position.begin());
  for (const AllowedDigits& allowed : layout.primitives().allowed())
    openTo(allowed.cell) &= allowed.digits;

  // Clearing the clues house by house is far quicker than from each one's peers.
  const auto clearClues = [&](std::span<const Cell> cells) {
    DigitSet given;
    DigitSet repeated;
    for (const Cell cell : cells) {
      repeated |= given & DigitSet{puzzle.clues[cell]};
      given.insert(puzzle.clues[cell]);
    }
    for (const Cell cell : cells) openTo(cell) -= given.without(puzzle.clues[cell]) | repeated;
  };
  for (const House house : layout.houses()) clearClues(layout.shapeOf(house).cells);
  for (const DistinctCells& group : layout.primitives().distinct()) clearClues(group.cells);

  filledCount_ = 0;
  for (const Cell cell : layout.cells()) {
    const Digit clue = puzzle.clues[cell];
    const DigitSet digits = openTo(cell) &= clue == kBlank ? allDigits_ : DigitSet{clue};
    if (digits.empty()) return false;
    filled_[filledCount_] = cell;
    filledCount_ += static_cast<std::size_t>(clue == kBlank && !digits.hasSeveral());
  }
  return settleAll();
}

bool Propagator::switchTo(const Network& network, std::span<DigitSet> position) {
  network_ = &network;
  position_ = position;
  filledCount_ = 0;
  return settleAll();
}

bool Propagator::settleAll() {
  if (network_->isImpossible()) return false;
  woken_.assign(network_->words(), ~std::uint64_t{0});
  woken_.back() >>= 64 * woken_.size() - network_->nodes().size();
  return settle();
}

bool Propagator::change(std::span<DigitSet> position, Cell cell, DigitSet kept) {
  position_ = position;
  filledCount_ = 0;
  std::ranges::fill(woken_, 0);
  failure_ = {};
  return keep(cell, kept) && settle();
}

// It goes round the woken nodes in order, a word of them at a time.
[[gnu::flatten]] bool Propagator::settle() {
  for (std::size_t word = 0; word < woken_.size();) {
    for (std::uint64_t turn = woken_[word]; turn != 0 || filledCount_ > 0; turn &= turn - 1) {
      while (filledCount_ > 0) {
        if (!clearPeers(filled_[--filledCount_])) return false;
      }
      if (turn == 0) break;
      const auto bit = static_cast<std::size_t>(std::countr_zero(turn));
      woken_[word] &= ~(std::uint64_t{1} << bit);
      const Node& node = network_->nodes()[64 * word + bit];
      if (apply(node)) continue;
      if (failure_.cells.empty()) failure_.cells = network_->cellsOf(node.cells);
      return false;
    }
    for (word = 0; word < woken_.size() && woken_[word] == 0;) ++word;
  }
  return true;
}

inline bool Propagator::clearPeers(Cell cell) {
  if (remove(openTo(cell), network_->peersOf(cell))) return true;
  failure_.cells = std::span(holders_).first(1);
  return false;
}

inline bool Propagator::keep(Cell cell, DigitSet digits) {
  return digits.containsAll(openTo(cell)) || narrow(cell, openTo(cell) & digits);
}

inline bool Propagator::narrow(Cell cell, DigitSet fewer) {
  if (fewer.empty()) return false;
  openTo(cell) = fewer;
  filled_[filledCount_] = cell;
  filledCount_ += static_cast<std::size_t>(!fewer.hasSeveral());
  const std::uint64_t* watchers = network_->watchersOf(cell);
  for (std::uint64_t& word : woken_) word |= *watchers++;
  return true;
}

// Listing the holders first saves a mispredicted branch for each. If one is left with no digit, it
// ends up first in the list.
inline bool Propagator::remove(DigitSet digits, std::span<const Cell> cells) {
  std::size_t count = 0;
  for (const Cell cell : cells) {
    holders_[count] = cell;
    count += static_cast<std::size_t>(openTo(cell).intersects(digits));
  }
  for (const Cell cell : std::span(holders_).first(count)) {
    if (narrow(cell, openTo(cell) - digits)) continue;
    holders_.front() = cell;
    return false;
  }
  return true;
}

inline bool Propagator::point(DigitSet required, const Node& node) {
  if (required.empty()) return true;
  return std::ranges::all_of(network_->overlapsOf(node), [&](const Network::Overlap& overlap) {
    DigitSet confined = required;
    for (const Cell cell : network_->cellsOf(overlap.beyond)) confined -= openTo(cell);
    return confined.empty() || remove(confined, network_->cellsOf(overlap.others));
  });
}

inline bool Propagator::apply(const Node& node) {
  switch (node.kind) {
    case Network::Kind::kPair:
      return applyPair(node);
    case Network::Kind::kHouse:
      return applyHouse(node);
    case Network::Kind::kDistinctSum:
      return applyDistinctSum(node);
    case Network::Kind::kLooseSum:
      return applyLooseSum(node);
    case Network::Kind::kSequence:
      break;
  }
  return applySequence(node);
}

inline bool Propagator::applyPair(const Node& node) {
  const auto& [cell, other, partners] = *node.pair;
  const DigitSet mine = openTo(cell);
  const DigitSet theirs = openTo(other);
  DigitSet own;
  DigitSet others;
  for (const Digit digit : mine) {
    own.insertIf(digit, partners[digit].intersects(theirs));
    others |= partners[digit];
  }
  return keep(cell, own) && keep(other, others);
}

// Hidden singles.
inline bool Propagator::applyHouse(const Node& node) {
  const std::span<const Cell> cells = network_->cellsOf(node.cells);
  const auto [once, twice, filled] = Spread(cells, position_);
  if (once != allDigits_) {
    failure_.unplaceable = {node.house, (allDigits_ - once).first()};
    return false;
  }
  const DigitSet hidden = once - twice - filled;
  return hidden.empty() || std::ranges::all_of(cells, [&](Cell cell) {
           const DigitSet own = openTo(cell) & hidden;
           return own.empty() || narrow(cell, DigitSet{own.first()});
         });
}

// A combination must be on offer, and give each cell a digit. If it has a digit that only one cell
// offers, that cell can give it no other.
inline bool Propagator::applyDistinctSum(const Node& node) {
  const std::span<const Cell> cells = network_->cellsOf(node.cells);
  const CombinationTable& table = *node.combinations;
  const auto [once, twice, filled] = Spread(cells, position_);
  CombinationTable::Ways ways = table.within(once);
  for (const Cell cell : cells)
    ways &= static_cast<CombinationTable::Ways>(table.meeting(openTo(cell)) &
                                                ~table.meetingTwice(openTo(cell) - twice));
  if (ways == 0) return false;
  if (once == filled) return true;

  const auto [possible, required] = table.digitsOf(ways);
  for (const Cell cell : cells) {
    const DigitSet own = openTo(cell) - twice;
    const auto free = static_cast<CombinationTable::Ways>(ways & ~table.meeting(own));
    if (!keep(cell, (own & possible) | table.digitsOf(free).inSome)) return false;
  }
  return point(required - filled, node);
}

// Keeps the digits that the other cells' least and greatest leave room for.
inline bool Propagator::applyLooseSum(const Node& node) {
  const std::span<const Cell> cells = network_->cellsOf(node.cells);
  // How far the cells can rise above their least total, and fall below their greatest.
  int roomAbove = node.total;
  int roomBelow = -node.total;
  int widest = 0;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const int least = valueOf(openTo(cells[at]).first());
    const int most = valueOf(openTo(cells[at]).last());
    roomAbove -= at < node.added ? least : -most;
    roomBelow += at < node.added ? most : -least;
    widest = std::max(widest, most - least);
  }
  if (std::min(roomAbove, roomBelow) >= widest) return true;
  if (std::min(roomAbove, roomBelow) < 0) return false;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const DigitSet digits = openTo(cells[at]);
    const int most = std::min(valueOf(digits.first()) + (at < node.added ? roomAbove : roomBelow),
                              kLargestRuleSize);
    const int least =
        std::max(valueOf(digits.last()) - (at < node.added ? roomBelow : roomAbove), 0);
    const std::uint32_t upToMost = (2U << static_cast<unsigned>(most)) - 1;
    if (!keep(cells[at], DigitSet::ofWord(upToMost & ~0U << static_cast<unsigned>(least))))
      return false;
  }
  return true;
}

inline bool Propagator::applySequence(const Node& node) {
  const std::span<const Cell> cells = network_->cellsOf(node.cells);
  choices_.resize(cells.size());
  std::ranges::transform(cells, choices_.begin(), [&](Cell cell) { return openTo(cell); });
  constexpr std::size_t kFewStates = 1000;
  const SequenceRule& rule = *node.sequence;
  const DigitSet required =
      (rule.whole.states().size() < kFewStates ? rule.whole : rule.quickFor(choices_))
          .narrow(choices_);
  for (std::size_t place = 0; place < cells.size(); ++place) {
    if (!keep(cells[place], choices_[place])) return false;
  }
  return point(required - Spread(cells, position_).filled, node);
}

}  // namespace ninefold
