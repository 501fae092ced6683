// Which digits can fill the cells of a sum.
#pragma once

#include <array>
#include <span>

#include "common/sums.hpp"
#include "grader/findings.hpp"

namespace ninefold {

// Some sets of digits, held without the heap. No count and total has more.
class Combinations {
 public:
  void add(DigitSet digits) { sets_.at(count_++) = digits; }
  const DigitSet* begin() const { return sets_.data(); }
  const DigitSet* end() const { return sets_.data() + count_; }
  std::size_t size() const { return count_; }

 private:
  std::array<DigitSet, 12> sets_;
  std::size_t count_ = 0;
};

// The ways to fill some empty cells from their candidates.
class Fillings {
 public:
  template <class Cells>
  Fillings(const Cells& cells, const Board<Cells>& board) {
    cells.forEach([&](Cell cell) { seats_.at(count_++) = {cell, board.candidates(cell)}; });
  }

  // For cells whose digits all differ, and make one of these combinations.
  Fillings& among(std::span<const DigitSet> combinations);

  // For a few cells, of which only peers must differ.
  template <class Cells>
  Fillings& loosely(const Sum<Cells>& sum, const Geometry<Cells>& geometry) {
    for (std::size_t at = 0; at < count_; ++at) {
      Seat& seat = seats_[at];
      seat.sign = sum.added.contains(seat.cell) ? 1 : -1;
      for (std::size_t earlier = 0; earlier < at; ++earlier)
        seat.peers |=
            geometry.peersOf[seat.cell].contains(seats_[earlier].cell) ? 1U << earlier : 0;
    }
    fillLoosely(0, sum.total, {});
    return *this;
  }

  // Those of among() that have a way.
  std::span<const DigitSet> combinations() const { return combinations_; }
  // The digits that every way has.
  DigitSet required() const { return required_.keptIf(seats_.front().used.any()); }

  // Eliminates each candidate that no way uses.
  template <class Cells>
  void removeOthers(Findings<Cells>& findings) const {
    for (const Seat& seat : std::span(seats_).first(count_))
      findings.eliminate({seat.cell}, seat.choices - seat.used);
  }

 private:
  struct Seat {
    Cell cell{};
    DigitSet choices;
    DigitSet used{};
    int sign = 1;
    unsigned peers = 0;  // a bit for each earlier seat that it sees
    Digit chosen{};
  };

  std::span<Seat> seats() { return std::span(seats_).first(count_); }
  bool matchFew(DigitSet digits);
  void matchMany(std::span<const DigitSet> combinations);
  void keep(DigitSet combination);
  bool fillLoosely(std::size_t first, int total, DigitSet digits);

  std::array<Seat, kLargestRuleSize> seats_;
  std::size_t count_ = 0;
  Combinations combinations_;
  DigitSet required_ = DigitSet::ofWord(~0U);
};

// For the empty cells of a cage.
template <class Cells>
Fillings fillingsOf(const Sum<Cells>& cage, const Board<Cells>& board) {
  Fillings ways(cage.added, board);
  ways.among(combinationsOf(cage.added.size(), cage.total));
  return ways;
}

}  // namespace ninefold
