#include "formats/pairing.hpp"

#include <algorithm>
#include <array>

#include "support/text.hpp"

namespace ninefold {

bool isFull(const Entry& entry) {
  if (!entry.puzzle) return !entry.claimedSolution.empty();
  return entry.puzzle->clues.clueCount() == entry.puzzle->layout->cellCount();
}

bool continues(const Entry& later, const Entry& earlier) {
  return later.puzzle && earlier.puzzle &&
         std::ranges::equal(
             earlier.puzzle->clues.digits(), later.puzzle->clues.digits(),
             [](Digit clue, Digit other) { return clue == kBlank || clue == other; });
}

bool namesSolution(std::string_view name) {
  const std::string lower = lowercase(name);
  const auto has = [&](std::string_view stem) { return lower.find(stem) != std::string::npos; };
  return !has("unsolved") &&
         std::ranges::any_of(std::array{"solu", "solved", "answer", "lösung", "oplossing"}, has);
}

void attachSolution(const Entry& solution, Entry& puzzle) {
  if (!solution.puzzle) {
    puzzle.claimedSolution = solution.claimedSolution;
  } else if (solution.puzzle->clues.clueCount() > 0) {  // some programs write zeros for none
    puzzle.claimedSolution = solution.puzzle->clues.text();
  }
}

std::vector<NamedGrid> withSolutionsAttached(std::vector<NamedGrid> grids) {
  if (grids.size() < 2) return grids;
  // The cells decide. Names do only if no grid is full, or all are.
  const auto fullCount = std::ranges::count_if(grids, isFull, &NamedGrid::entry);
  const bool goesByName = fullCount == 0 || fullCount == std::ssize(grids);
  std::vector<NamedGrid> puzzles;
  std::vector<NamedGrid> solutions;
  for (NamedGrid& grid : grids)
    ((goesByName ? namesSolution(grid.name) : isFull(grid.entry)) ? solutions : puzzles)
        .push_back(std::move(grid));

  // A solution that completes no puzzle is a wrong one, for the first puzzle that has none.
  for (const bool mustFit : {true, false}) {
    std::erase_if(solutions, [&](const NamedGrid& solution) {
      const auto owner = std::ranges::find_if(puzzles, [&](const NamedGrid& puzzle) {
        if (mustFit)
          return continues(solution.entry, puzzle.entry) && puzzle.entry.claimedSolution.empty();
        return puzzle.name != solution.name && puzzle.entry.claimedSolution.empty();
      });
      if (owner != puzzles.end()) attachSolution(solution.entry, owner->entry);
      return owner != puzzles.end();
    });
  }
  for (NamedGrid& solution : solutions) {
    const auto isOwner = [&](const NamedGrid& puzzle) {
      return continues(solution.entry, puzzle.entry);
    };
    if (std::ranges::none_of(puzzles, isOwner)) puzzles.push_back(std::move(solution));
  }
  return puzzles;
}

}  // namespace ninefold
