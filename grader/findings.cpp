#include "grader/findings.hpp"

#include "grader/techniques/finders.hpp"

namespace ninefold {

template <class Cells>
bool Findings<Cells>::search(Technique technique) {
  forget();
  technique_ = technique;
  length_ = kNoLength;
  runFinder(board_, *this, technique);
  if (length_ == kNoLength && barrenAt_[technique] > 0)
    barrenPlaces_[barrenAt_[technique] - 1U] = board_.allPlaces();
  return length_ != kNoLength;
}

template <class Cells>
typename Findings<Cells>::Changes Findings<Cells>::changes() {
  if (barrenAt_[technique_] == 0) {
    constexpr std::size_t kUsualAskers = 20;
    barrenPlaces_.reserve(kUsualAskers);
    barrenPlaces_.emplace_back();
    barrenAt_[technique_] = static_cast<std::uint8_t>(barrenPlaces_.size());
  }
  Changes changed;
  for (const Digit digit : board_.layout().digits()) {
    Cells cells = barrenPlaces_[barrenAt_[technique_] - 1U][digit];
    cells ^= board_.places(digit);
    changed.cells |= cells;
    changed.digits |= DigitSet{digit}.keptIf(cells.any() && board_.places(digit).any());
  }
  return changed;
}

template <class Cells>
void Findings<Cells>::forget() {
  eliminations_.clear();
  placements_.clear();
  steps_.clear();
}

// Takes in the pending conclusions. Returns the step to describe, if one is wanted.
template <class Cells>
Step* Findings<Cells>::accept(int length) {
  Step* step = nullptr;
  if (length <= lengthLimit()) {
    if (length < length_ && !wantsEveryLength()) forget();
    length_ = length;
    const auto known = std::ssize(eliminations_);
    for (const auto& [cells, digit] : pendingEliminations_) {
      for (const Cell cell : cells) eliminations_.push_back({cell, digit});
    }
    for (const Candidate placed : pendingPlacements_) placements_.push_back(placed);
    if (gather_ != Gather::kConclusions) {
      step = &steps_.emplace_back(
          Step{.technique = technique_,
               .placements = pendingPlacements_,
               .eliminations = {eliminations_.begin() + known, eliminations_.end()}});
    }
  }
  pendingEliminations_.clear();
  pendingPlacements_.clear();
  return step;
}

NINEFOLD_INSTANTIATE_CLASS(Findings);

}  // namespace ninefold
