#include "grader/explain/hint.hpp"

#include <algorithm>
#include <set>

#include "grader/explain/explanation.hpp"
#include "grader/findings.hpp"

namespace ninefold {
namespace {

std::vector<Step> stepsOfRun(std::span<const Step> steps, const PencilGrid& position) {
  std::vector<Step> run;
  PencilGrid grid = position;
  for (const std::size_t at : runToLast(steps, position)) {
    Step& step = run.emplace_back(steps[at]);
    step.keepConclusionsThat(
        [&](Candidate one) { return grid.candidates(one.cell).contains(one.digit); });
    grid.apply(step);
  }
  return run;
}

// Climbs the ladder until a step places a digit, and takes the one that needs fewest before it.
// Empty if the ladder stalls first.
template <class Cells>
std::vector<Step> shortestRun(const Puzzle& position, const Ladder& ladder) {
  const PencilGrid start(position);
  Board<Cells> board(position);
  Findings<Cells> findings(board, Gather::kSteps);
  std::vector<Step> earlier;
  std::vector<Step> best;
  while (best.empty() &&
         std::ranges::any_of(ladder, [&](Technique rung) { return findings.search(rung); })) {
    for (const Step& step : distinctSteps(std::move(findings.steps()))) {
      earlier.push_back(step);
      if (step.placements.empty()) continue;
      std::vector<Step> run = stepsOfRun(earlier, start);
      if (best.empty() || run.size() < best.size()) best = std::move(run);
      earlier.pop_back();
    }
    for (const Candidate gone : findings.eliminations()) board.eliminate(gone);
  }
  return best;
}

// The run to the first cell of the puzzle's own path that is still empty. It serves where a guess
// is needed, or where the player's digits have hidden a pattern.
std::vector<Step> runAlongPath(const Puzzle& puzzle, const Puzzle& position, const Ladder& ladder) {
  const std::vector<Step> path = explain(puzzle, ladder);
  const auto next = std::ranges::find_if(path, [&](const Step& step) {
    return !step.placements.empty() && position.clues[step.placements.front().cell] == kBlank;
  });
  return stepsOfRun({path.begin(), next + 1}, PencilGrid(position));
}

}  // namespace

Hint hintFor(const Puzzle& puzzle, const Grid& solution, const Grid& entries,
             const Ladder& ladder) {
  Hint hint{puzzle.clues};
  for (const Cell cell : entries.cells()) {
    if (entries[cell] == kBlank) continue;
    hint.entries[cell] = entries[cell];
    if (entries[cell] != solution[cell]) hint.mistakes.push_back(cell);
  }
  if (hint.entries == solution || !hint.mistakes.empty()) return hint;

  const Layout& layout = *puzzle.layout;
  const Puzzle position{hint.entries, puzzle.pencilMarks, puzzle.layout};
  hint.steps =
      layout.withCells([&]<class Cells>() { return shortestRun<Cells>(position, ladder); });
  if (hint.steps.empty()) hint.steps = runAlongPath(puzzle, position, ladder);
  return hint;
}

// Works backwards, and takes a step only if it is the first to remove something that is wanted.
std::vector<std::size_t> runToLast(std::span<const Step> steps, const PencilGrid& position) {
  std::set<Candidate> wanted;
  std::vector<std::size_t> run;
  for (std::size_t at = steps.size(); at-- > 0 && (run.empty() || !wanted.empty());) {
    const auto isOnlyRemovedHere = [&](Candidate gone) {
      return wanted.contains(gone) &&
             std::ranges::none_of(steps.first(at), [&](const Step& earlier) {
               return std::ranges::binary_search(earlier.eliminations, gone);
             });
    };
    if (!run.empty() && std::ranges::none_of(steps[at].eliminations, isOnlyRemovedHere)) continue;
    run.insert(run.begin(), at);
    for (const Candidate gone : steps[at].eliminations) wanted.erase(gone);
    for (const Candidate premise : steps[at].premises) {
      if (position.candidates(premise.cell).contains(premise.digit)) wanted.insert(premise);
    }
  }
  return run;
}

std::vector<Cell> areaOf(const Step& step, const Layout& layout) {
  const std::vector<Cell> cells = step.cells();
  std::set<Cell> area(cells.begin(), cells.end());
  for (const House house : step.houses)
    area.insert(layout.shapeOf(house).cells.begin(), layout.shapeOf(house).cells.end());
  return {area.begin(), area.end()};
}

House houseToLookAt(const Step& step, const Layout& layout) {
  if (step.houses.size() == 1) return step.houses.front();
  const AnyCells cells(step.cells());
  House best{};
  int most = 0;
  // In a tie a region wins, as the eye takes it in at once.
  for (const House house : layout.houses()) {
    const int held = (cells & AnyCells(layout.shapeOf(house).cells)).size();
    if (held >= most) best = house;
    most = std::max(most, held);
  }
  return best;
}

}  // namespace ninefold
