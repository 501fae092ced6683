#include "grader/techniques/als_index.hpp"

#include <algorithm>

#include "grader/techniques/combinations.hpp"

namespace ninefold {

// Some consecutive sets, with a bit for each. Suppose that a candidate is true. Each set that it
// sees loses that digit and so holds all its others, and each of those is then lost to the sets
// with which it is restricted. A set that loses two digits shows the candidate to be false.
template <class Cells>
class AlsIndex<Cells>::Block {
 public:
  using Members = BitSet<std::size_t, std::uint64_t, 4>;

  Block(const Board<Cells>& board, std::span<Als<Cells>> members)
      : board_(board), members_(members) {
    for (const Digit digit : board.layout().digits()) {
      for (const Cell cell : board.places(digit)) {
        numberOf_[digit][cell] = static_cast<std::uint16_t>(candidates_.size());
        candidates_.emplace_back();
      }
    }
    losers_.resize(candidates_.size() * digits_);
    for (std::size_t member = 0; member < members.size(); ++member) {
      const Als<Cells>& set = members[member];
      for (const Digit digit : set.seenDigits) {
        restrictable_[digit].insert(member);
        for (const Cell cell : set.cells & board.places(digit))
          candidates_[numberOf_[digit][cell]].holders.insert(member);
        for (const Cell cell : set.seen[digit])
          candidates_[numberOf_[digit][cell]].seers.insert(member);
      }
    }
  }

  void addLossesFrom(const Als<Cells>& set) {
    PerDigit<Cells, Members> restricted;
    Members once;
    Members twice;
    for (const Digit digit : set.seenDigits) {
      Members partners = restrictable_[digit];
      for (const Cell cell : board_.places(digit) - set.seen[digit])
        partners -= candidates_[numberOf_[digit][cell]].holders;
      restricted[digit] = partners;
      twice |= once & partners;
      once |= partners;
    }
    if (once.empty()) return;
    // Two restricted digits lock both sets, and then either may remove any other digit of its own.
    for (const Digit digit : twice.any() ? board_.layout().allDigits() : DigitSet())
      pairing_ |= twice & ((set.seenDigits.contains(digit) ? twice : restrictable_[digit]) -
                           restricted[digit]);
    for (const Digit gone : set.seenDigits) {
      for (const Cell cell : set.seen[gone]) {
        Members* const losers = &losers_[numberOf_[gone][cell] * digits_];
        for (const Digit held : set.seenDigits.without(gone))
          losers[indexOf(held) - 1] |= restricted[held];
      }
    }
  }

  void markMembers() {
    Members pivots;
    for (std::size_t at = 0; at < candidates_.size(); ++at) {
      Members once;
      for (const Members& losers : std::span(losers_).subspan(at * digits_, digits_)) {
        pivots |= once & losers;
        once |= losers;
      }
      pairing_ |= once & candidates_[at].seers;
    }
    for (const std::size_t member : pairing_) members_[member].mayPair = true;
    for (const std::size_t member : pivots) members_[member].mayPivot = true;
  }

 private:
  struct Neighbours {
    Members holders{};  // that have the candidate
    Members seers{};    // whose places for its digit all see it
  };

  const Board<Cells>& board_;
  std::span<Als<Cells>> members_;
  std::size_t digits_ = static_cast<std::size_t>(board_.layout().size());
  PerDigit<Cells, PerCell<Cells, std::uint16_t>> numberOf_;
  std::vector<Neighbours> candidates_;
  std::vector<Members> losers_;  // of each digit, if each candidate is true
  PerDigit<Cells, Members> restrictable_;
  Members pairing_;
};

template <class Cells>
AlsIndex<Cells>::AlsIndex(const Board<Cells>& board) : board_(board) {
  constexpr int kMostCells = 7;
  std::array<std::vector<std::pair<Cells, DigitSet>>, kMostCells> bySize;
  for (const House house : board.layout().houses()) {
    const auto isInEarlierHouse = [&](const Cells& cells) {
      return std::ranges::any_of(board.layout().housesOf(cells.first()), [&](House other) {
        return other < house && board.cellsOf(other).containsAll(cells);
      });
    };
    forEachSubset(
        board.cellsOf(house) & board.emptyCells(), kMostCells,
        [&](Cell cell) { return board.candidates(cell); },
        [](DigitSet digits) { return digits.size() <= kMostCells + 1; },
        [&](const Cells& cells, int size, DigitSet digits) {
          if (digits.size() == size + 1 && !isInEarlierHouse(cells))
            bySize[static_cast<std::size_t>(size - 1)].emplace_back(cells, digits);
        });
  }

  std::size_t count = 0;
  for (const auto& found : bySize) count += found.size();
  sets_.reserve(count);
  for (const auto& found : bySize) {
    for (const auto& [cells, digits] : found) {
      Als<Cells>& set = sets_.emplace_back();
      set.cells = cells;
      set.digits = digits;
      for (const Digit digit : digits) {
        set.seen[digit] =
            board.places(digit) & board.geometry().commonPeers(cells & board.places(digit));
        set.seenDigits |= DigitSet{digit}.keptIf(set.seen[digit].any());
      }
      // Any use of a set takes two such digits.
      if (!set.seenDigits.hasSeveral()) sets_.pop_back();
    }
  }
}

template <class Cells>
bool AlsIndex<Cells>::describes(const Board<Cells>& board) const {
  return board.allPlaces() == board_.allPlaces();
}

template <class Cells>
const Als<Cells>& AlsIndex<Cells>::assessed(std::size_t at) {
  while (assessedCount_ <= at) {
    const std::size_t count = std::min(Block::Members::kCapacity, sets_.size() - assessedCount_);
    Block block(board_, std::span(sets_).subspan(assessedCount_, count));
    for (const Als<Cells>& set : sets_) block.addLossesFrom(set);
    block.markMembers();
    assessedCount_ += count;
  }
  return sets_[at];
}

NINEFOLD_INSTANTIATE_CLASS(AlsIndex);

}  // namespace ninefold
