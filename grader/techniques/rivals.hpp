// The candidates that a rule between two cells keeps from being true together.
#pragma once

#include "common/board.hpp"

namespace ninefold {

// Calls `visit(rival)` for each candidate that a pair rules out if this one is true.
template <class Cells, class Visit>
void forEachRivalByPair(const Board<Cells>& board, Candidate candidate, Visit visit) {
  if (!board.layout().hasPairs()) return;
  for (const PairTable& pair : board.layout().primitives().pairsFrom(candidate.cell)) {
    for (const Digit digit : board.candidates(pair.other) - pair.partners[candidate.digit])
      visit(Candidate{pair.other, digit});
  }
}

// All that is false if a candidate is true, as the cells of each digit.
template <class Cells>
PerDigit<Cells, Cells> rivalsOf(const Board<Cells>& board, Candidate candidate) {
  PerDigit<Cells, Cells> rivals;
  rivals[candidate.digit] = board.peersOf(candidate.cell) & board.places(candidate.digit);
  for (const Digit digit : board.candidates(candidate.cell).without(candidate.digit))
    rivals[digit].insert(candidate.cell);
  forEachRivalByPair(board, candidate,
                     [&](Candidate rival) { rivals[rival.digit].insert(rival.cell); });
  return rivals;
}

// The constraint by which one rules out the other. Nothing if a cell, a house or a cage does, as a
// reader sees those without being told.
inline std::optional<std::size_t> ruleBetween(Candidate one, Candidate other,
                                              const Layout& layout) {
  if (!layout.kind().relatesCells()) return std::nullopt;
  const std::span<const House> houses = layout.housesOf(one.cell);
  if (one.digit == other.digit) {
    if (std::ranges::find_first_of(houses, layout.housesOf(other.cell)) != houses.end())
      return std::nullopt;
    for (const auto& group : layout.primitives().distinct()) {
      if (layout.originOf(group).kind->site != Site::kCage &&
          std::ranges::count(group.cells, one.cell) > 0 &&
          std::ranges::count(group.cells, other.cell) > 0)
        return group.origin;
    }
  }
  for (const auto& pair : layout.primitives().pairsFrom(one.cell)) {
    if (pair.other == other.cell && !pair.partners[one.digit].contains(other.digit))
      return pair.origin;
  }
  return std::nullopt;
}

}  // namespace ninefold
