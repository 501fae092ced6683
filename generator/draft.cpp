#include "generator/draft.hpp"

#include <algorithm>
#include <utility>

#include "common/solver/classic.hpp"
#include "generator/sieve.hpp"
#include "generator/singles_proof.hpp"

namespace ninefold {
namespace {

constexpr std::int64_t kBriefPatience = 8;
// With fewer, a clue is seldom a single, and it is quicker to search at once.
constexpr int kFewestCluesForSingles = 32;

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
  tryToRemove(given_, how, false);
}

bool Draft::removeOne(Digging how, Random& random) {
  random.shuffle(given_);
  const int before = clueCount_;
  tryToRemove(given_, how, true);
  return clueCount_ < before;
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
  tryToRemove(given_, how, false);
}

bool Draft::toggle(const Orbit& orbit, Digging how) {
  if (givenCells_.contains(orbit.front())) {
    tryToRemove(std::array{&orbit}, how, true);
    return !givenCells_.contains(orbit.front());
  }
  setGiven(orbit, true);
  given_.push_back(&orbit);
  std::erase(removed_, &orbit);
  return true;
}

void Draft::tryToRemove(std::span<const Orbit* const> orbits, Digging how, bool wantsOne) {
  const Layout& layout = *puzzle_.layout;
  if (layout.isClassic() || (how.proof == Proof::kBySingles && suitsSinglesProof(layout))) {
    for (const Orbit* orbit : orbits) {
      if (removeIf(*orbit, how, [&] { return isSpareAlone(*orbit, how); }) && wantsOne) break;
    }
  } else {
    std::vector<const Orbit*> hopeful;
    std::ranges::copy_if(orbits, std::back_inserter(hopeful), [&](const Orbit* orbit) {
      return !knownSets_->anyLacksClue(orbit->front(), givenCells_ - AnyCells(*orbit));
    });
    Sieve sieve(layout, solution_);
    sieve.sift(puzzle_, hopeful, [&](const Orbit& orbit) {
      using enum Sieve::Fate;
      if (!removeIf(orbit, how, [&] { return isSpareBy(sieve, orbit, how); })) return kKept;
      return wantsOne ? kLastRemoved : kRemoved;
    });
  }
  std::erase_if(given_, [&](const Orbit* orbit) { return !givenCells_.contains(orbit->front()); });
}

template <class IsSpare>
bool Draft::removeIf(const Orbit& orbit, Digging how, IsSpare isSpare) {
  if (isAbandoned_ || clueCount_ - sizeOf(orbit) < how.floor) return false;
  setGiven(orbit, false);
  if (knownSets_->anyLacksClue(orbit.front(), givenCells_) || !isSpare()) {
    setGiven(orbit, true);
    return false;
  }
  removed_.push_back(&orbit);
  return true;
}

// The classic solver is faster than following singles to the end.
bool Draft::isSpareAlone(const Orbit& cleared, Digging how) {
  const bool isBySingles = how.proof == Proof::kBySingles;
  if ((isBySingles || clueCount_ >= kFewestCluesForSingles) &&
      singlesRefill(*puzzle_.layout, solution_, givenCells_, cleared,
                    isBySingles ? Reach::kInTheEnd : Reach::kAtOnce))
    return true;
  if (isBySingles) return false;
  const Solutions rival = solver::findClassicRival(puzzle_.clues, solution_, cleared);
  if (rival.first && willSwap_) noteRival(cleared, *rival.first);
  return rival.areNone();
}

bool Draft::isSpareBy(Sieve& sieve, const Orbit& cleared, Digging how) {
  if (sieve.refills(cleared)) return true;
  if (how.proof == Proof::kBySingles) return false;
  const bool isFull = how.proof == Proof::kBySearch;
  const auto [found, gaveUp, guesses] = sieve.findRival(
      cleared, {.limit = 1,
                .patience = isFull ? fullPatienceFor(*puzzle_.layout) : kBriefPatience,
                .visit = [&](const Grid& rival) { noteRival(cleared, rival); },
                .guide = &solution_});
  if (isFull) {
    isAbandoned_ = gaveUp || (how.shouldStop != nullptr && (*how.shouldStop)());
  } else if (gaveUp) {
    // It is not worth another try until some clue is added.
    AnyCells blanks;
    for (const Cell cell : solution_.cells()) blanks.insert(cell);
    knownSets_->add(cleared.front(), blanks - givenCells_);
  }
  return found == 0 && !gaveUp;
}

void Draft::noteRival(const Orbit& cleared, const Grid& rival) {
  AnyCells differing;
  for (const Cell cell : rival.cells()) differing.insertIf(cell, rival[cell] != solution_[cell]);
  knownSets_->add(cleared.front(), differing);
}

void Draft::setGiven(const Orbit& orbit, bool isGiven) {
  for (const Cell cell : orbit) {
    puzzle_.clues[cell] = isGiven ? solution_[cell] : kBlank;
    isGiven ? givenCells_.insert(cell) : givenCells_.erase(cell);
  }
  clueCount_ += isGiven ? sizeOf(orbit) : -sizeOf(orbit);
}

}  // namespace ninefold
