// The exact solver for every layout.
#pragma once

#include <cstdint>
#include <functional>

#include "common/puzzle.hpp"
#include "support/random.hpp"

namespace ninefold {

struct HouseSearchRequest {
  std::uint64_t limit = 2;
  // The search gives up after this many dead ends with no new solution, because on a large grid it
  // might otherwise never finish.
  std::int64_t patience = 0;
  Random* random = nullptr;  // chooses among digits; otherwise the lowest goes first
  std::function<void(const Grid&)> visit{};          // may not start another search
  const std::function<void()>* onDeadEnd = nullptr;  // may throw, to end the search
  const Grid* guide = nullptr;                       // its digits are tried first
};

// The number of dead ends that a search of this layout meets in a few seconds.
std::int64_t fullPatienceFor(const Layout& layout);

struct SolutionCount {
  std::uint64_t found = 0;  // up to the limit
  bool gaveUp = false;      // so there may be more
  std::int64_t guesses = 0;
};

SolutionCount searchHouses(const Puzzle& puzzle, const HouseSearchRequest& request);

// The same from a position that a Propagator has settled.
SolutionCount searchFrom(const Layout& layout, std::vector<DigitSet> settled,
                         const HouseSearchRequest& request);

}  // namespace ninefold
