#include "generator/reworking.hpp"

#include <utility>

#include "common/solver/solver.hpp"

namespace ninefold {
namespace {

constexpr std::uint64_t kMostListedClassic = 20'000;
constexpr std::uint64_t kMostListedOther = 200;

// `share` is the number of solutions that a clue would leave. Fewer is far likelier to be chosen,
// but never certain, so that the search can escape a local minimum.
std::uint64_t weightOfShare(std::uint64_t share) {
  return (std::uint64_t{1} << 48U) / (share * share * share) + 1;
}

}  // namespace

Reworking::Reworking(Puzzle puzzle, const Recipe& recipe, int mostClues)
    : puzzle_(std::move(puzzle)),
      recipe_(recipe),
      mostClues_(mostClues),
      shares_(puzzle_.clues.digits().size()) {}

bool Reworking::step(Random& random) {
  const bool drops = solutions_ == 1 && surplus() > 0;
  const AnyCells choices = liftable(drops);
  if (choices.empty()) return false;
  const Cell lifted = random.pick(choices);
  const Digit digit = std::exchange(puzzle_.clues[lifted], kBlank);
  if (!listShares()) {
    puzzle_.clues[lifted] = digit;
    return false;
  }
  if (drops) {
    solutions_ = listed_;
    return solutions_ == 1 && surplus() == 0;
  }
  const Candidate clue = pickReplacement({lifted, digit}, random);
  puzzle_.clues[clue.cell] = clue.digit;
  solutions_ = shares_[indexOf(clue.cell)][clue.digit];
  return solutions_ == 1 && surplus() == 0 && clue != Candidate{lifted, digit};
}

AnyCells Reworking::liftable(bool isSurplus) const {
  AnyCells choices;
  for (const Cell cell : puzzle_.clues.cells()) {
    const bool isKept = recipe_.kept && (*recipe_.kept)[cell] != kBlank;
    if (puzzle_.clues[cell] != kBlank && !isKept && !(isSurplus && isOnPattern(cell)))
      choices.insert(cell);
  }
  return choices;
}

bool Reworking::listShares() {
  constexpr std::int64_t kPatience = 300;
  std::ranges::fill(shares_, PerDigit<WideCells, std::uint32_t>{});
  const std::uint64_t limit = puzzle_.layout->isClassic() ? kMostListedClassic : kMostListedOther;
  const auto add = [&](const Grid& solution) {
    for (const Cell cell : solution.cells()) ++shares_[indexOf(cell)][solution[cell]];
  };
  const SolutionCount count = visitSolutions(puzzle_, limit, add, {.patience = kPatience});
  listed_ = count.found;
  return listed_ < limit && !count.gaveUp;
}

// A clue of the pattern stays in its cell, and any other may move.
Candidate Reworking::pickReplacement(Candidate liftedClue, Random& random) const {
  const Cell lifted = liftedClue.cell;
  Candidate chosen;
  std::uint64_t total = 0;
  for (const Cell cell : puzzle_.clues.cells()) {
    if (puzzle_.clues[cell] != kBlank || (isOnPattern(lifted) && cell != lifted)) continue;
    for (const Digit digit : puzzle_.layout->digits()) {
      if (shares_[indexOf(cell)][digit] == 0) continue;
      // Putting the same clue back wastes the step.
      const bool isSame = Candidate{cell, digit} == liftedClue;
      const std::uint64_t weight =
          weightOfShare(shares_[indexOf(cell)][digit] * (isSame ? 2UL : 1UL));
      total += weight;
      if (random.next() % total < weight) chosen = {cell, digit};
    }
  }
  return chosen;
}

}  // namespace ninefold
