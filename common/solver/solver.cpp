#include "common/solver/solver.hpp"

#include <algorithm>

#include "common/solver/classic.hpp"

namespace ninefold {

// Each state of an automaton may be visited at each guess.
std::int64_t slownessOf(const Layout& layout) {
  constexpr std::int64_t kStatesThatDoubleWork = 3000;
  std::int64_t states = 0;
  for (const Sequence& sequence : layout.primitives().sequences())
    states += std::ssize(sequence.rule->whole.states());
  return 1 + states / kStatesThatDoubleWork;
}

SolverPath bestSolverPath() {
#ifdef __x86_64__
  static const bool kHasAvx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                               __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
  static const bool kHasAvx512 =
      __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl");
  if (kHasAvx2) return kHasAvx512 ? SolverPath::kAvx512 : SolverPath::kAvx2;
#endif
  return SolverPath::kPortable;
}

Solutions solve(const Puzzle& puzzle, std::uint64_t limit, SolverOptions options) {
  if (puzzle.layout->isClassic()) {
    Grid solution = puzzle.clues;
    const std::uint64_t count = solver::solveClassic(puzzle, limit, solution, options.path);
    return {count, count > 0 ? std::optional(std::move(solution)) : std::nullopt};
  }
  std::optional<Grid> first;
  const auto keepFirst = [&](const Grid& grid) {
    if (!first) first = grid;
  };
  const auto [found, gaveUp, guesses] = visitSolutions(puzzle, limit, keepFirst, options);
  return {found, first, gaveUp, guesses};
}

SolutionCount visitSolutions(const Puzzle& puzzle, std::uint64_t limit,
                             const std::function<void(const Grid&)>& visit, SolverOptions options) {
  if (puzzle.layout->isClassic()) return {solver::visitClassic(puzzle, limit, visit)};
  const std::int64_t patience =
      options.patience.value_or(fullPatienceFor(*puzzle.layout) / slownessOf(*puzzle.layout));
  if (puzzle.clues.clueCount() == 0 && puzzle.pencilMarks.empty() &&
      !puzzle.layout->isConstrained()) {
    // Digits are interchangeable in an empty grid, so if one first row has no solution, none has.
    const SolutionCount named =
        searchHouses(withFirstRowInOrder(puzzle.layout),
                     {.limit = 1, .patience = patience, .onDeadEnd = options.onDeadEnd});
    if (named.found == 0) return named;
  }
  return searchHouses(puzzle, {.limit = limit,
                               .patience = patience,
                               .random = options.random,
                               .visit = visit,
                               .onDeadEnd = options.onDeadEnd});
}

std::vector<Grid> listSolutions(const Puzzle& puzzle, std::uint64_t limit) {
  std::vector<Grid> grids;
  visitSolutions(puzzle, limit, [&](const Grid& grid) { grids.push_back(grid); });
  std::sort(grids.begin(), grids.end());
  return grids;
}

bool isSolutionOf(const Puzzle& puzzle, const Grid& grid) {
  if (grid.digits().size() != puzzle.clues.digits().size() ||
      grid.clueCount() != puzzle.layout->cellCount())
    return false;
  for (const Cell cell : grid.cells()) {
    if (puzzle.clues[cell] != kBlank && puzzle.clues[cell] != grid[cell]) return false;
  }
  return solve({grid, {}, puzzle.layout}, 1).count == 1;
}

Solutions findRival(const Puzzle& puzzle, const Grid& solution, std::span<const Cell> cells,
                    std::int64_t patience) {
  const Layout& layout = *puzzle.layout;
  if (layout.isClassic()) return solver::findClassicRival(puzzle.clues, solution, cells);

  Puzzle trial{puzzle.clues, std::vector(puzzle.clues.digits().size(), layout.allDigits()),
               puzzle.layout};
  for (const Cell cell : cells) {
    trial.pencilMarks[indexOf(cell)].erase(solution[cell]);
    if (Solutions rival = solve(trial, 1, {.patience = patience}); rival.first || rival.gaveUp)
      return rival;
    trial.pencilMarks[indexOf(cell)] = {solution[cell]};
  }
  return {};
}

}  // namespace ninefold
