#pragma once

#include <functional>
#include <span>
#include <vector>

#include "common/solver/house_search.hpp"
#include "common/solver/propagator.hpp"
#include "common/symmetry/clue_symmetry.hpp"

namespace ninefold {

// Shows, for each of a puzzle's orbits in turn, what follows from all its other clues.
//
// To work that out afresh for each would take as many solves as there are orbits. So it halves the
// list: what follows from the second half serves every orbit of the first, and what follows from
// those that are kept of the first serves every orbit of the second.
class Sieve {
 public:
  enum class Fate : std::uint8_t { kKept, kRemoved, kLastRemoved };
  using Judge = std::function<Fate(const Orbit&)>;

  // Both must outlive it.
  Sieve(const Layout& layout, const Grid& solution)
      : layout_(layout), solution_(solution), propagator_(layout) {}

  void sift(Puzzle puzzle, std::span<const Orbit* const> orbits, const Judge& judge);

  // These two are for the judge. The first is whether the orbit follows with no guess.
  bool refills(const Orbit& orbit) const;
  // Looks for a solution that differs in the orbit.
  SolutionCount findRival(const Orbit& orbit, const HouseSearchRequest& request);

 private:
  using Position = std::vector<DigitSet>;

  // False once the judge has had enough.
  bool siftFrom(Position position, std::span<const Orbit* const> orbits, const Judge& judge);
  void give(const Orbit& orbit, Position& position);

  const Layout& layout_;
  const Grid& solution_;
  Propagator propagator_;
  Position current_;
  AnyCells removed_;
};

}  // namespace ninefold
