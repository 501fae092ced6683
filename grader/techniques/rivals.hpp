// The candidates that a rule between two cells keeps from being true together.
#pragma once

#include "common/board.hpp"

namespace ninefold {

// Calls `visit(rival)` for each candidate that a pair rules out if this one is true.
template <class Cells, class Visit>
void forEachRivalByPair(const Board<Cells>& board, Candidate candidate, Visit visit) {
  if (!board.layout().primitives().hasLinks()) return;
  for (const PairTable& pair : board.layout().primitives().linksFrom(candidate.cell)) {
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
inline std::optional<std::size_t> ruleBetween(Candidate supposed, Candidate gone,
                                              const Layout& layout) {
  if (!layout.kind().relatesCells()) return std::nullopt;
  if (supposed.digit == gone.digit) {
    if (supposed.cell == gone.cell || layout.shareHouse(supposed.cell, gone.cell))
      return std::nullopt;
    for (const auto& group : layout.primitives().distinct()) {
      if (layout.originOf(group).kind->site != Site::kCage &&
          std::ranges::count(group.cells, supposed.cell) > 0 &&
          std::ranges::count(group.cells, gone.cell) > 0)
        return group.origin;
    }
  }
  for (const auto& pair : layout.primitives().linksFrom(supposed.cell)) {
    if (pair.other == gone.cell && !pair.partners[supposed.digit].contains(gone.digit))
      return pair.origin;
  }
  return std::nullopt;
}

}  // namespace ninefold
