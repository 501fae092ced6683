// Each search asks one cell for a digit that no solution has yet shown there. It either shows new
// digits in many cells at once, or settles that cell, so the number of solutions does not matter.
#include "common/solver/true_candidates.hpp"

namespace ninefold {

std::vector<Cell> TrueCandidates::ambiguousCells() const {
  std::vector<Cell> cells;
  for (const Cell cell : KeyRange<Cell>(0, digits.size())) {
    if (digits[indexOf(cell)].hasSeveral()) cells.push_back(cell);
  }
  return cells;
}

TrueCandidates trueCandidatesOf(const Puzzle& puzzle, const Solutions& known,
                                SearchBudget& budget) {
  const Layout& layout = *puzzle.layout;
  TrueCandidates found{std::vector<DigitSet>(puzzle.clues.digits().size())};
  const auto note = [&](const Grid& solution) {
    for (const Cell cell : layout.cells()) found.digits[indexOf(cell)].insert(solution[cell]);
  };
  if (known.first) note(*known.first);
  if (known.count < 2 && !known.gaveUp) return found;

  Puzzle trial{puzzle.clues, std::vector(found.digits.size(), layout.allDigits()), puzzle.layout};
  Random random(0);
  for (const Cell cell : layout.cells()) {
    if (puzzle.clues[cell] != kBlank) continue;
    const DigitSet& seen = found.digits[indexOf(cell)];
    DigitSet& asked = trial.pencilMarks[indexOf(cell)];
    Solutions more;
    while ((asked = layout.allDigits() - seen).any() &&
           (more = budget.solve(trial, 1, &random)).first)
      note(*more.first);
    // What is settled shortens the searches that follow.
    asked = more.gaveUp ? layout.allDigits() : seen;
    if (more.gaveUp) found.unsure.push_back(cell);
  }
  std::erase_if(found.unsure,
                [&](Cell cell) { return found.digits[indexOf(cell)] == layout.allDigits(); });
  return found;
}

}  // namespace ninefold
