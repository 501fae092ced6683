// The exact solver for every layout.
#pragma once

#include <cstdint>
#include <functional>

#include "common/puzzle.hpp"
#include "support/random.hpp"

namespace ninefold {

struct HouseSearchRequest {
  std::uint64_t limit = 2;
  // A large grid can take any search longer than a lifetime. This one gives up after so many dead
  // ends with no new solution.
  std::int64_t patience = 0;
  Random* random = nullptr;  // chooses among digits; otherwise the lowest goes first
  std::function<void(const Grid&)> visit{};  // may not start another search
};

// Some seconds' worth.
std::int64_t fullPatienceFor(const Layout& layout);

struct SolutionCount {
  std::uint64_t found = 0;  // up to the limit
  bool gaveUp = false;      // so there may be more
  std::int64_t guesses = 0;
};

SolutionCount searchHouses(const Puzzle& puzzle, const HouseSearchRequest& request);

}  // namespace ninefold
