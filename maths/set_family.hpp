#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "common/geometry.hpp"

namespace ninefold {

// Sets of cells, with a bit for each that says whether the clues chosen so far have missed it. The
// bits are kept for each depth of the search, so that taking a clue back costs nothing.
class SetFamily {
 public:
  SetFamily(std::vector<NarrowCells> sets, int depths)
      : sets_(std::move(sets)),
        words_((sets_.size() + 63) / 64),
        holding_(NarrowCells::kCapacity * words_),
        missed_(static_cast<std::size_t>(depths + 1) * words_) {
    for (std::size_t at = 0; at < sets_.size(); ++at) {
      const std::uint64_t bit = std::uint64_t{1} << at % 64;
      missed_[at / 64] |= bit;
      sets_[at].forEach([&](Cell cell) { holding_[indexOf(cell) * words_ + at / 64] |= bit; });
    }
  }

  // Works out the next depth, at which `cell` is a clue too.
  void add(std::size_t depth, Cell cell) {
    const auto next = std::span(missed_).subspan((depth + 1) * words_);
    std::ranges::transform(missedAt(depth), holders(cell), next.begin(),
                           [](std::uint64_t missed, std::uint64_t hit) { return missed & ~hit; });
  }

  // Whether `cell` is in every set that is still missed.
  bool isFinishedBy(std::size_t depth, Cell cell) const {
    return std::ranges::equal(
        missedAt(depth), holders(cell),
        [](std::uint64_t missed, std::uint64_t hit) { return (missed & ~hit) == 0; });
  }

  // Visits the missed sets in order, for as long as `visit` returns true.
  template <class Visit>
  void forEachMissed(std::size_t depth, Visit visit) const {
    for (std::size_t word = 0; word < words_; ++word) {
      for (std::uint64_t rest = missedAt(depth)[word]; rest != 0; rest &= rest - 1) {
        if (!visit(sets_[64 * word + static_cast<unsigned>(std::countr_zero(rest))])) return;
      }
    }
  }

 private:
  std::span<const std::uint64_t> missedAt(std::size_t depth) const {
    return std::span(missed_).subspan(depth * words_, words_);
  }
  std::span<const std::uint64_t> holders(Cell cell) const {
    return std::span(holding_).subspan(indexOf(cell) * words_, words_);
  }

  std::vector<NarrowCells> sets_;
  std::size_t words_;
  std::vector<std::uint64_t> holding_;  // for each cell, the sets that it is in
  std::vector<std::uint64_t> missed_;
};

}  // namespace ninefold
