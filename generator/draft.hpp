#pragma once

#include <functional>
#include <span>
#include <vector>

#include "common/puzzle.hpp"
#include "common/symmetry/clue_symmetry.hpp"
#include "generator/known_sets.hpp"
#include "support/random.hpp"

namespace ninefold {

class Sieve;

// How to prove that the solution stays unique before a clue is removed.
enum class Proof : std::uint8_t { kBySingles, kByBriefSearch, kBySearch };

struct Digging {
  Proof proof = Proof::kBySearch;
  int floor = 0;                                      // the fewest clues to leave
  const std::function<bool()>* shouldStop = nullptr;  // asked between searches that may be long
};

class Draft {
 public:
  // Starts from a full grid, or any puzzle with one solution. Only `orbits` may change, and they
  // must outlive the draft. `willSwap` caches unavoidable sets to make swapClues() faster.
  Draft(Puzzle start, std::span<const Orbit> orbits, bool willSwap = false);

  const Puzzle& puzzle() const { return puzzle_; }
  const Grid& solution() const { return solution_; }
  const AnyCells& givenCells() const { return givenCells_; }
  int clueCount() const { return clueCount_; }
  // True if a full search was cut short, so the draft may not be minimal. No more is then removed.
  bool isAbandoned() const { return isAbandoned_; }

  // Tries to remove each orbit once, in random order. With a full search and no floor, the result
  // is minimal.
  void dig(Digging how, Random& random);
  // Removes a random orbit. False if none can go.
  bool removeOne(Digging how, Random& random);
  // Puts back a random orbit, with a cell in `preferred` if it can. False if there is none, or it
  // would make more than `ceiling` clues.
  bool restore(int ceiling, Random& random, const AnyCells& preferred = {});
  // Puts back an orbit or two, then digs again, trying the restored orbits last.
  void swapClues(Digging how, Random& random, const AnyCells& preferred = {});

  // Puts one of its orbits back, or removes it. False if it cannot go.
  bool toggle(const Orbit& orbit, Digging how);

 private:
  // Tries each of the orbits once, or until one goes.
  void tryToRemove(std::span<const Orbit* const> orbits, Digging how, bool wantsOne);
  // `isSpare` is asked while the orbit's cells are blank.
  template <class IsSpare>
  bool removeIf(const Orbit& orbit, Digging how, IsSpare isSpare);
  // For classic 9x9, or for a proof by singles on another small grid.
  bool isSpareAlone(const Orbit& cleared, Digging how);
  bool isSpareBy(Sieve& sieve, const Orbit& cleared, Digging how);
  void noteRival(const Orbit& cleared, const Grid& rival);
  void setGiven(const Orbit& orbit, bool isGiven);

  Puzzle puzzle_;
  Grid solution_;
  AnyCells givenCells_;
  std::shared_ptr<KnownSets> knownSets_;  // shared by all drafts of one grid
  std::vector<const Orbit*> given_;
  std::vector<const Orbit*> removed_;
  int clueCount_;
  bool willSwap_;
  bool isAbandoned_ = false;
};

}  // namespace ninefold
