#include "common/solver/propagator.hpp"

#include <algorithm>
#include <array>

#include "common/faults.hpp"

namespace ninefold {
namespace {

// Longer sums seldom remove a candidate, and cost time at every guess.
constexpr int kMostHousesOfSum = 4;
constexpr int kMostLooseCells = 6;

void keepOnly(Cell cell, DigitSet digits, SumBoard& board) {
  for (const Digit digit : board.candidates(cell) - digits) board.eliminate({cell, digit});
}

// The cells must hold these digits, so no cell that sees all their places there can.
bool pointWith(DigitSet required, const SumCells& open, SumBoard& board) {
  for (const Digit digit : required) {
    const SumCells places = board.places(digit) & open;
    if (places.empty()) return false;
    if (!places.hasSeveral()) keepOnly(places.first(), {digit}, board);
    for (const Cell cell : board.geometry().commonPeers(places) & board.places(digit))
      board.eliminate({cell, digit});
  }
  return true;
}

// For digits that all differ. Keeps those of the combinations that every cell can take part in.
bool narrowDistinct(const Sum& sum, SumBoard& board) {
  std::array<DigitSet, kLargestRuleSize> choices;
  std::size_t count = 0;
  DigitSet offered;
  const SumCells open = sum.added & board.emptyCells();
  open.forEach([&](Cell cell) { offered |= choices[count++] = board.candidates(cell); });

  DigitSet possible;
  DigitSet required = offered;
  bool isMet = false;
  for (const DigitSet digits :
       combinationsOf(static_cast<int>(count), sum.total - totalOf(sum.added, board))) {
    bool fits = offered.containsAll(digits);
    for (std::size_t at = 0; fits && at < count; ++at) fits = choices[at].intersects(digits);
    if (!fits) continue;
    isMet = true;
    possible |= digits;
    required &= digits;
  }
  if (!isMet) return false;
  if (possible != offered) open.forEach([&](Cell cell) { keepOnly(cell, possible, board); });
  return pointWith(required, open, board);
}

// For digits that may repeat. Keeps those that the other cells' least and greatest leave room for.
bool narrowByBounds(const Sum& sum, SumBoard& board) {
  const SumCells open = sum.cells() & board.emptyCells();
  // How far the cells can rise above their least total, and fall below their greatest.
  int roomAbove = sum.total - totalOf(sum.added, board) + totalOf(sum.taken, board);
  int roomBelow = -roomAbove;
  for (const Cell cell : open) {
    if (board.candidates(cell).empty()) return false;
    const int least = valueOf(board.candidates(cell).first());
    const int most = valueOf(board.candidates(cell).last());
    roomAbove -= sum.added.contains(cell) ? least : -most;
    roomBelow += sum.added.contains(cell) ? most : -least;
  }
  if (std::min(roomAbove, roomBelow) < 0) return false;
  if (std::min(roomAbove, roomBelow) >= kLargestRuleSize - 1) return true;
  for (const Cell cell : open) {
    const DigitSet digits = board.candidates(cell);
    const bool isAdded = sum.added.contains(cell);
    const int most = valueOf(digits.first()) + (isAdded ? roomAbove : roomBelow);
    const int least = valueOf(digits.last()) - (isAdded ? roomBelow : roomAbove);
    for (const Digit digit : digits) {
      if (valueOf(digit) < least || valueOf(digit) > most) board.eliminate({cell, digit});
    }
  }
  return true;
}

// Keeps the other cell's digits that have a partner.
bool narrowPair(const PairTable& pair, SumBoard& board) {
  const DigitSet possible = pair.partnersOf(board.digitsOpenTo(pair.cell));
  if (!possible.intersects(board.digitsOpenTo(pair.other))) return false;
  keepOnly(pair.other, possible, board);
  return true;
}

bool narrowSequence(const Sequence& sequence, SumBoard& board) {
  const Choices open = sequence.choicesBy([&](Cell cell) { return board.digitsOpenTo(cell); });
  const auto [possible, required] = sequence.rule->quickFor(open).waysWith(open);
  if (possible.front().empty()) return false;
  for (std::size_t place = 0; place < possible.size(); ++place)
    keepOnly(sequence.cells[place], possible[place], board);
  const SumCells cells(sequence.cells);
  DigitSet unwritten = required;
  for (const Cell cell : cells - board.emptyCells()) unwritten.erase(board.digitAt(cell));
  return pointWith(unwritten, cells, board);
}

}  // namespace

Propagator::Propagator(const SumBoard& start)
    : isImpossible_(!faultsOfSums(start.layout()).empty()) {
  if (isImpossible_ || !start.layout().hasSums()) return;
  const std::vector<Sum> cages = openSumsOf(start);
  for (const Sum& cage : cages) watch(cage, start);
  for (const Area& area : areasOf(start.layout(), kMostHousesOfSum)) {
    for (const Side side : {Side::kInside, Side::kOutside, Side::kSmaller})
      watch(remainderOf(area, cages, side, start), start);
  }
}

void Propagator::watch(Sum sum, const SumBoard& start) {
  if (sum.added.empty()) sum = {sum.taken, {}, -sum.total};
  const int count = sum.cells().size();
  if (count == 0) isImpossible_ = isImpossible_ || sum.total != 0;
  if (count == 0 || count > start.layout().size()) return;
  const bool isDistinct = sum.taken.empty() && areAllPeers(sum.added, start.geometry());
  if (!isDistinct && count > kMostLooseCells) return;
  const auto isSame = [&](const Watched& known) {
    return known.sum.total == sum.total && known.sum == sum;
  };
  if (std::ranges::none_of(watched_, isSame)) watched_.push_back({sum, sum.cells(), isDistinct});
}

SumCells Propagator::narrowRound(const SumCells& changed, SumBoard& board) const {
  for (const PairTable& pair : board.layout().primitives().pairs()) {
    if ((changed.contains(pair.cell) || changed.contains(pair.other)) &&
        (!narrowPair(pair, board) || board.contradiction()))
      return {pair.cell, pair.other};
  }
  for (const Sequence& sequence : board.layout().primitives().sequences()) {
    const SumCells cells(sequence.cells);
    if (cells.intersects(changed) && (!narrowSequence(sequence, board) || board.contradiction()))
      return cells;
  }
  for (const auto& [sum, cells, isDistinct] : watched_) {
    if (!cells.intersects(changed)) continue;
    if (!(isDistinct ? narrowDistinct : narrowByBounds)(sum, board) || board.contradiction())
      return cells;
  }
  return {};
}

SumCells Propagator::settle(SumBoard& board) {
  if (isImpossible_) return board.geometry().allCells;
  PerCell<SumCells, DigitSet> seen = settled_;
  for (board.placeSingles(); !board.contradiction(); board.placeSingles()) {
    SumCells changed;
    for (const Cell cell : board.layout().cells()) {
      const DigitSet now = board.digitsOpenTo(cell);
      if (std::exchange(seen[cell], now) != now) changed.insert(cell);
    }
    if (changed.empty()) {
      settled_ = seen;
      break;
    }
    if (const SumCells unmet = narrowRound(changed, board); unmet.any()) return unmet;
  }
  return {};
}

}  // namespace ninefold
