#include "common/solver/search_budget.hpp"

namespace ninefold {
namespace {

constexpr std::int64_t kDeadEndsOfEach = 5000;
constexpr std::int64_t kGuessesWithSums = 200'000;  // each one is slower

}  // namespace

SearchBudget::SearchBudget(const Layout& layout)
    : guessesLeft_(layout.hasArithmetic() ? kGuessesWithSums / slownessOf(layout)
                                          : 3 * fullPatienceFor(layout)),
      setUp_(std::ssize(layout.primitives().sequences())) {}

Solutions SearchBudget::solve(const Puzzle& puzzle, std::uint64_t limit, Random* random) {
  return run([&] {
    return ninefold::solve(puzzle, limit, {.patience = kDeadEndsOfEach, .random = random});
  });
}

std::optional<Grid> SearchBudget::onlySolution(const Puzzle& puzzle) {
  const Solutions solutions = solve(puzzle, 2);
  return solutions.count == 1 && !solutions.gaveUp ? solutions.first : std::nullopt;
}

Solutions SearchBudget::rivalAt(Puzzle puzzle, const Grid& solution, Cell cell) {
  puzzle.clues[cell] = kBlank;
  return run([&] { return findRival(puzzle, solution, std::array{cell}, kDeadEndsOfEach); });
}

Solutions SearchBudget::run(const std::function<Solutions()>& search) {
  Solutions found = isSpent() ? Solutions{.first = {}, .gaveUp = true} : search();
  guessesLeft_ -= found.guesses + setUp_;
  anyGaveUp_ = anyGaveUp_ || found.gaveUp;
  return found;
}

}  // namespace ninefold
