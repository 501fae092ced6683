#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/puzzle.hpp"
#include "common/solver/house_search.hpp"

namespace ninefold {

enum class SolverPath : std::uint8_t { kPortable, kAvx2, kAvx512 };

// The fastest path that this CPU can run. It can run those before it too.
SolverPath bestSolverPath();

struct Solutions {
  std::uint64_t count = 0;  // up to the limit
  std::optional<Grid> first;
  bool gaveUp = false;  // there may be more; never on classic 9x9

  std::int64_t guesses = 0;  // not counted on classic 9x9

  bool areNone() const { return count == 0 && !gaveUp; }
};

struct SolverOptions {
  SolverPath path = bestSolverPath();      // for classic 9x9
  std::optional<std::int64_t> patience{};  // for other layouts: the most dead ends allowed
  const std::function<void()>* onDeadEnd = nullptr;  // for other layouts; it may throw
  Random* random = nullptr;                          // for other layouts; it chooses among digits
};

// Which of several solutions it meets first is unspecified.
Solutions solve(const Puzzle& puzzle, std::uint64_t limit = 2, SolverOptions options = {});

// Shows up to `limit` solutions to `visit`, which may not start another search.
SolutionCount visitSolutions(const Puzzle& puzzle, std::uint64_t limit,
                             const std::function<void(const Grid&)>& visit,
                             SolverOptions options = {});

// Up to `limit` solutions, in ascending order.
std::vector<Grid> listSolutions(const Puzzle& puzzle, std::uint64_t limit);

bool isSolutionOf(const Puzzle& puzzle, const Grid& grid);

// Finds a solution that differs from `solution` in one of `cells`. If those cells were just cleared
// from a unique puzzle, this tests uniqueness faster than counting to two. It gives up after
// `patience` dead ends, except on classic 9x9.
Solutions findRival(const Puzzle& puzzle, const Grid& solution, std::span<const Cell> cells,
                    std::int64_t patience);

// About how many times as long its sequences make each guess of a search.
std::int64_t slownessOf(const Layout& layout);

}  // namespace ninefold
