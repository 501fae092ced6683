#include "generator/draft.hpp"

#include <algorithm>
#include <utility>

#include "common/solver/solver.hpp"
#include "generator/singles_proof.hpp"

namespace ninefold {
namespace {

constexpr std::int64_t kBriefPatience = 30;

int sizeOf(const Orbit& orbit) { return static_cast<int>(orbit.size()); }

}  // namespace

Draft::Draft(Puzzle start, std::span<const Orbit> orbits, bool willSwap)
    : puzzle_(std::move(start)),
      solution_(puzzle_.clues.clueCount() == puzzle_.layout->cellCount()
                    ? puzzle_.clues
                    : solve(puzzle_, 1).first.value()),
      knownSets_(std::make_shared<KnownSets>(*puzzle_.layout, solution_)),
      clueCount_(puzzle_.clues.clueCount()),
      willSwap_(willSwap) {
  for (const Cell cell : solution_.cells()) {
    if (puzzle_.clues[cell] != kBlank) givenCells_.insert(cell);
  }
  given_.reserve(orbits.size());
  removed_.reserve(orbits.size());
  for (const Orbit& orbit : orbits)
    (givenCells_.contains(orbit.front()) ? given_ : removed_).push_back(&orbit);
}

void Draft::dig(Digging how, Random& random) {
  random.shuffle(given_);
  digInOrder(how);
}

bool Draft::removeOne(Digging how, Random& random) {
  random.shuffle(given_);
  const auto gone =
      std::ranges::find_if(given_, [&](const Orbit* orbit) { return tryToRemove(*orbit, how); });
  if (gone == given_.end()) return false;
  given_.erase(gone);
  return true;
}

bool Draft::restore(int ceiling, Random& random, const AnyCells& preferred) {
  if (removed_.empty()) return false;
  const auto isPreferred = [&](const Orbit* orbit) {
    return std::ranges::any_of(*orbit, [&](Cell cell) { return preferred.contains(cell); });
  };
  std::size_t at = random.below(removed_.size());
  for (std::size_t tries = removed_.size();
       tries > 0 && preferred.any() && !isPreferred(removed_[at]); --tries)
    at = random.below(removed_.size());
  std::swap(removed_[at], removed_.back());
  const Orbit& orbit = *removed_.back();
  if (clueCount_ + sizeOf(orbit) > ceiling) return false;
  setGiven(orbit, true);
  given_.push_back(&orbit);
  removed_.pop_back();
  return true;
}

void Draft::swapClues(Digging how, Random& random, const AnyCells& preferred) {
  random.shuffle(given_);
  for (int added = 1 + random.below(2); added > 0; --added) {
    restore(puzzle_.layout->cellCount(), random, preferred);
  }
  digInOrder(how);
}

bool Draft::toggle(const Orbit& orbit, Digging how) {
  if (givenCells_.contains(orbit.front()))
    return tryToRemove(orbit, how) && std::erase(given_, &orbit) > 0;
  setGiven(orbit, true);
  given_.push_back(&orbit);
  std::erase(removed_, &orbit);
  return true;
}

void Draft::digInOrder(Digging how) {
  std::size_t kept = 0;
  for (const Orbit* orbit : given_) {
    if (!tryToRemove(*orbit, how)) given_[kept++] = orbit;
  }
  given_.resize(kept);
}

bool Draft::tryToRemove(const Orbit& orbit, Digging how) {
  if (isAbandoned_ || clueCount_ - sizeOf(orbit) < how.floor) return false;
  setGiven(orbit, false);
  if (!isProvedSpare(orbit, how)) {
    setGiven(orbit, true);
    return false;
  }
  removed_.push_back(&orbit);
  return true;
}

bool Draft::isProvedSpare(const Orbit& cleared, Digging how) {
  const Layout& layout = *puzzle_.layout;
  // The classic solver is faster than following singles to the end. The general solver is not.
  const bool isSearchQuicker = how.proof != Proof::kBySingles && layout.isClassic();
  if (knownSets_->anyLacksClue(givenCells_)) return false;
  if (singlesRefill(layout, solution_, givenCells_, cleared,
                    isSearchQuicker ? Reach::kAtOnce : Reach::kInTheEnd))
    return true;
  if (how.proof == Proof::kBySingles) return false;

  const bool isFull = how.proof == Proof::kBySearch && !layout.isClassic();
  const Solutions rival =
      findRival(puzzle_, solution_, cleared, isFull ? fullPatienceFor(layout) : kBriefPatience);
  if (isFull) isAbandoned_ = rival.gaveUp || (how.shouldStop != nullptr && (*how.shouldStop)());
  if (rival.first && willSwap_) knownSets_->addDifference(solution_, *rival.first);
  return rival.areNone();
}

void Draft::setGiven(const Orbit& orbit, bool isGiven) {
  for (const Cell cell : orbit) {
    puzzle_.clues[cell] = isGiven ? solution_[cell] : kBlank;
    isGiven ? givenCells_.insert(cell) : givenCells_.erase(cell);
  }
  clueCount_ += isGiven ? sizeOf(orbit) : -sizeOf(orbit);
}

}  // namespace ninefold
