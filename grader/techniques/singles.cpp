// A cell with one candidate, or a digit with one place in a house. The board keeps track of them.
#include <algorithm>

#include "grader/techniques/finders.hpp"

namespace ninefold {
namespace {

template <class Cells>
void describeSingle(const Board<Cells>& board, StepWriter<Cells>& step, Technique kind,
                    Candidate single) {
  if (kind == Technique::kNakedSingle) {
    step.restsOn({single.cell});
    step.say("naked_single", {{"digit", single.digit}, {"cell", single.cell}});
    return;
  }
  const std::span<const House> houses = board.layout().housesOf(single.cell);
  const auto home = std::ranges::find_if(houses, [&](House house) {
    if (kind == Technique::kFullHouse)
      return (board.cellsOf(house) & board.emptyCells()).size() == 1;
    return board.hasPlaces(single.digit, house, 1, 1) &&
           board.layout().isLine(house) == (kind == Technique::kHiddenSingleLine);
  });
  if (home == houses.end()) return;  // two digits claim the cell: this branch will be taken back
  step.restsOn(*home, {single.digit});
  if (kind == Technique::kFullHouse) {
    step.say("full_house", {{"cell", single.cell}, {"house", *home}});
  } else {
    step.say("hidden_single", {{"digit", single.digit}, {"house", *home}, {"cell", single.cell}});
  }
}

}  // namespace

template <class Cells>
void findSingles(const Board<Cells>& board, Findings<Cells>& findings, Technique kind) {
  for (const Cell cell : board.singles(asSingle(kind))) {
    findings.place(board.single(cell));
    findings.report([&](auto& step) { describeSingle(board, step, kind, board.single(cell)); });
  }
}

NINEFOLD_INSTANTIATE(findSingles, Technique);

}  // namespace ninefold
