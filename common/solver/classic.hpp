// The exact solver for classic 9x9.
#pragma once

#include <functional>
#include <span>

#include "common/solver/solver.hpp"

namespace ninefold::solver {

// Counts up to `limit` solutions. It leaves one of them in `solution`, which must have 81 cells.
std::uint64_t solveClassic(const Puzzle& puzzle, std::uint64_t limit, Grid& solution,
                           SolverPath path = bestSolverPath());

// Whether singles and locked candidates leave some cell undecided.
bool needsMoreThanLocks(const Grid& clues);

std::uint64_t visitClassic(const Puzzle& puzzle, std::uint64_t limit,
                           const std::function<void(const Grid&)>& visit);
Solutions findClassicRival(const Grid& clues, const Grid& solution, std::span<const Cell> cells);

}  // namespace ninefold::solver
