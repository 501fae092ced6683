#include "common/proofreading.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include <fmt/format.h>

#include "common/faults.hpp"

namespace ninefold {
namespace {

// If more cells than this break a symmetry, the setter is taken not to have meant it.
constexpr int kMostOddCells = 2;

std::vector<std::vector<Cell>> clashesOf(const Puzzle& puzzle) {
  std::vector<std::vector<Cell>> clashes;
  std::vector<std::vector<Cell>> groups;
  for (const House house : puzzle.layout->houses())
    groups.push_back(puzzle.layout->shapeOf(house).cells);
  for (const DistinctCells& group : puzzle.layout->primitives().distinct())
    groups.push_back(group.cells);
  for (const std::vector<Cell>& group : groups) {
    for (const Digit digit : puzzle.layout->digits()) {
      std::vector<Cell> holders = group;
      std::erase_if(holders, [&](Cell cell) { return puzzle.clues[cell] != digit; });
      if (holders.size() > 1 && std::ranges::count(clashes, holders) == 0)
        clashes.push_back(holders);
    }
  }
  return clashes;
}

// Counts the cells that must change for each orbit to be all clues or all blanks.
int countOddCells(const Grid& clues, const std::vector<Orbit>& orbits,
                  std::vector<Cell>* odd = nullptr) {
  int count = 0;
  for (const Orbit& orbit : orbits) {
    const auto isGiven = [&](Cell cell) { return clues[cell] != kBlank; };
    const auto given = static_cast<int>(std::ranges::count_if(orbit, isGiven));
    const int blank = static_cast<int>(orbit.size()) - given;
    count += std::min(given, blank);
    for (const Cell cell : orbit) {
      if (odd != nullptr && (isGiven(cell) ? given <= blank : blank <= given)) odd->push_back(cell);
    }
  }
  return count;
}

// The symmetry that the setter most likely meant. A misprint can break a strong symmetry and leave
// a weaker one intact, so in a faulty puzzle one misplaced cell is not held against a symmetry.
Symmetry intendedSymmetry(const Puzzle& puzzle, bool isFaulty) {
  Symmetry best = Symmetry::kNone;
  int fewest = puzzle.clues.clueCount() < 8 * kMostOddCells ? 0 : kMostOddCells + 1;
  for (const Symmetry symmetry : KeyRange<Symmetry>(0, indexOf(Symmetry::kNone))) {
    if (!admits(*puzzle.layout, symmetry)) continue;
    const int odd =
        std::max(countOddCells(puzzle.clues, orbitsOf(*puzzle.layout, symmetry)), isFaulty ? 1 : 0);
    if (odd >= fewest) continue;
    best = symmetry;
    fewest = odd;
  }
  return best;
}

// Repairs that restore symmetry come first, then those that lead to the `claimed` solution.
std::vector<Repair> repairsOf(const Puzzle& puzzle, Symmetry symmetry, const Grid& claimed,
                              SearchBudget& searches) {
  const std::vector<Orbit> orbits = orbitsOf(*puzzle.layout, symmetry);
  std::vector<std::pair<std::tuple<int, bool, Repair::Action>, Repair>> ranked;
  Puzzle trial = puzzle;
  for (const Cell cell : puzzle.layout->cells()) {
    const Digit clue = puzzle.clues[cell];
    for (const Digit digit : puzzle.layout->allDigits().with(kBlank).without(clue)) {
      trial.clues[cell] = digit;
      const std::optional<Grid> solution = searches.onlySolution(trial);
      if (!solution) continue;
      using enum Repair::Action;
      const Repair repair{clue == kBlank    ? kAdd
                          : digit == kBlank ? kRemove
                                            : kChange,
                          {cell, digit == kBlank ? clue : digit}};
      ranked.push_back(
          {{countOddCells(trial.clues, orbits), solution != claimed, repair.action}, repair});
    }
    trial.clues[cell] = clue;
  }
  std::ranges::stable_sort(ranked, {}, [](const auto& one) { return one.first; });
  std::vector<Repair> repairs;
  for (const auto& [rank, repair] : ranked) repairs.push_back(repair);
  return repairs;
}

// Where sums cover the grid, their total shows how large the misprint is.
std::vector<SumRepair> sumRepairsOf(const Puzzle& puzzle, SearchBudget& searches) {
  const Layout& layout = *puzzle.layout;
  const std::optional<int> surplus = surplusOfSums(layout);
  std::vector<SumRepair> repairs;
  for (const auto& sum : layout.primitives().sums()) {
    for (int total = 1; total <= sumUpTo(layout.size()); ++total) {
      if (total == sum.total || (surplus && total != sum.total - *surplus)) continue;
      Constraints changed = layout.constraints();
      changed[sum.origin].value = total;
      if (searches.onlySolution({puzzle.clues, {}, layout.with(layout.kind().rules, changed)}))
        repairs.push_back({layout.originOf(sum), total});
    }
  }
  return repairs;
}

Puzzle without(const Constraint& constraint, const Puzzle& puzzle) {
  Constraints others = puzzle.layout->constraints();
  std::erase(others, constraint);
  return {puzzle.clues, {}, puzzle.layout->with(puzzle.layout->kind().rules, others)};
}

// Where a missing mark means something, taking one away can lead to another lone solution.
void addSpares(const Puzzle& puzzle, const Grid& solution, SearchBudget& searches,
               Proofreading& proof) {
  for (const Cell cell : puzzle.layout->cells()) {
    if (puzzle.clues[cell] != kBlank && searches.rivalAt(puzzle, solution, cell).areNone())
      proof.spareClues.push_back(cell);
  }
  for (const Constraint& constraint : puzzle.layout->constraints()) {
    if (searches.isSpent() && searches.anyGaveUp()) break;
    if (searches.onlySolution(without(constraint, puzzle)) == solution)
      proof.spareConstraints.push_back(constraint);
  }
}

// Where no digit shows the fault, a misprinted mark is one without which all is well.
std::vector<std::string> suspectsOf(const Puzzle& puzzle, SearchBudget& searches) {
  const Layout& layout = *puzzle.layout;
  std::vector<std::string> suspects;
  for (const Constraint& suspect : layout.constraints()) {
    if (suspect.kind->site == Site::kCage || (searches.isSpent() && searches.anyGaveUp())) continue;
    if (searches.onlySolution(without(suspect, puzzle)))
      suspects.push_back(
          fmt::format("{} cannot be met with the rest; without it there is one solution",
                      layout.nameOf(suspect)));
  }
  return suspects;
}

}  // namespace

std::string_view Repair::actionName() const {
  return std::array<std::string_view, 3>{"add", "change", "remove"}.at(indexOf(action));
}

Proofreading proofread(const Puzzle& puzzle, const std::string& claimedSolution,
                       bool seeksRepairs) {
  const Solutions solutions = solve(puzzle);
  const Symmetry symmetry = intendedSymmetry(puzzle, solutions.count != 1);
  const Grid claimed = Grid::fromText(claimedSolution);
  Proofreading proof;
  proof.clashes = clashesOf(puzzle);
  if (SymmetryBreak broken{symmetry, {}};
      countOddCells(puzzle.clues, orbitsOf(*puzzle.layout, symmetry), &broken.cells) > 0) {
    proof.symmetryBreak = broken;
  }
  if (!claimedSolution.empty()) proof.solutionIsRight = isSolutionOf(puzzle, claimed);
  SearchBudget searches(*puzzle.layout);
  proof.candidates = trueCandidatesOf(puzzle, solutions, searches);
  proof.ambiguousCells = proof.candidates.ambiguousCells();
  if (solutions.count == 1 && solutions.first) addSpares(puzzle, *solutions.first, searches, proof);
  proof.faultsOfClues = faultsOfClues(puzzle);
  proof.faultsOfSums = faultsOfSums(*puzzle.layout);
  if (solutions.areNone() && proof.faultsOfClues.empty() && proof.clashes.empty())
    proof.faultsOfClues = suspectsOf(puzzle, searches);
  if (puzzle.layout->hasSums() && solutions.count == 0)
    proof.sumRepairs = sumRepairsOf(puzzle, searches);
  if (seeksRepairs && solutions.count != 1 && proof.faultsOfSums.empty())
    proof.repairs = repairsOf(puzzle, symmetry, claimed, searches);
  proof.isIncomplete = searches.anyGaveUp();
  return proof;
}

}  // namespace ninefold
