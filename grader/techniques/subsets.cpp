// N cells of a house that must hold N digits between them.
#include "grader/techniques/combinations.hpp"
#include "grader/techniques/finders.hpp"

namespace ninefold {
namespace {

template <class Cells>
struct Subset {
  House house;
  Cells cells;
  DigitSet digits;
};

// If a subset leaves just one empty cell in its house, that cell is a single. So unless the board
// has singles, a house needs two more empty cells than the subset.
template <class Cells>
Houses<Cells> housesWithRoomFor(const Board<Cells>& board, int size) {
  using enum Single;
  const bool hasSingles =
      (board.singles(kNaked) | board.singles(kHiddenInLine) | board.singles(kHiddenInRegion)).any();
  return board.housesWithMoreEmptyThan(hasSingles ? size : size + 1);
}

template <class Cells, class Visit>
void forEachHiddenSubset(const Board<Cells>& board, int size, const Cells& changed, Visit visit) {
  PerDigit<Cells, Houses<Cells>> scarceIn;
  Counts<Cells, Houses<Cells>> scarceCounts;
  for (const Digit digit : board.layout().digits())
    scarceCounts.raise(scarceIn[digit] = board.housesWith(digit, 2, size));

  for (const House house : scarceCounts.above(size - 1) & housesWithRoomFor(board, size)) {
    if (!changed.intersects(board.cellsOf(house))) continue;
    DigitSet scarce;
    for (const Digit digit : board.layout().digits())
      scarce |= DigitSet{digit}.keptIf(scarceIn[digit].contains(house));
    forEachCombination(
        scarce, size, size, [&](Digit digit) { return board.places(digit, house); },
        [&](DigitSet digits, const Cells& cells) { visit(Subset<Cells>{house, cells, digits}); });
  }
}

template <class Cells>
void describeHidden(StepWriter<Cells>& step, const Subset<Cells>& subset) {
  step.restsOn(subset.house, subset.digits);
  step.say("hidden_subset",
           {{"digits", subset.digits}, {"house", subset.house}, {"cells", subset.cells}});
}

}  // namespace

template <class Cells>
void findNakedSubsets(const Board<Cells>& board, Findings<Cells>& findings, int size) {
  const Cells narrow = board.cellsWithCandidates(2, size);
  const Cells changed = narrow & findings.changes().cells;
  for (const House house : housesWithRoomFor(board, size)) {
    if (!changed.intersects(board.cellsOf(house)) || (narrow & board.cellsOf(house)).size() < size)
      continue;
    forEachCombination(
        narrow & board.cellsOf(house), size, size,
        [&](Cell cell) { return board.candidates(cell); },
        [&](const Cells& cells, DigitSet digits) {
          findings.eliminate(board.cellsOf(house) - cells, digits);
          findings.report([&](auto& step) {
            step.restsOn(cells);
            step.show(house);
            step.say("naked_subset", {{"cells", cells}, {"digits", digits}, {"house", house}});
          });
        });
  }
}

template <class Cells>
void findHiddenSubsets(const Board<Cells>& board, Findings<Cells>& findings, int size) {
  forEachHiddenSubset(board, size, findings.changes().cells, [&](const Subset<Cells>& subset) {
    findings.eliminate(subset.cells, board.candidates(subset.cells) - subset.digits);
    findings.report([&](auto& step) { describeHidden(step, subset); });
  });
}

// Places the hidden single that a subset leaves in its house, and removes nothing.
template <class Cells>
void findDirectHiddenSubsets(const Board<Cells>& board, Findings<Cells>& findings, int size) {
  forEachHiddenSubset(board, size, findings.changes().cells, [&](const Subset<Cells>& subset) {
    for (const Digit digit : board.candidates(subset.cells) - subset.digits) {
      const Cells left = board.places(digit, subset.house) - subset.cells;
      if (left.size() != 1) continue;
      findings.place({left.first(), digit});
      findings.report([&](auto& step) {
        describeHidden(step, subset);
        step.restsOn(subset.house, {digit});
        step.say("one_place_left", {{"digit", digit}, {"house", subset.house}});
      });
    }
  });
}

NINEFOLD_INSTANTIATE(findNakedSubsets, int);
NINEFOLD_INSTANTIATE(findDirectHiddenSubsets, int);
NINEFOLD_INSTANTIATE(findHiddenSubsets, int);

}  // namespace ninefold
