// A cell with one candidate, or a digit with one place in a house. The board keeps track of them.
#include <algorithm>

#include "grader/techniques/finders.hpp"
#include "grader/techniques/rivals.hpp"

namespace ninefold {
namespace {

// A rule such as the knight's has no mark on the grid, so a step says where it was needed.
template <class Cells>
void sayUnseenPeers(const Board<Cells>& board, StepWriter<Cells>& step, const Cells& cells,
                    DigitSet digits) {
  if (!board.layout().kind().relatesCells()) return;
  for (const Cell cell : cells& board.emptyCells()) {
    for (const Digit digit : digits - board.candidates(cell)) {
      std::vector<std::pair<Cell, std::optional<std::size_t>>> holders;
      for (const Cell peer : board.peersOf(cell)) {
        if (board.digitAt(peer) == digit)
          holders.emplace_back(peer, ruleBetween({peer, digit}, {cell, digit}, board.layout()));
      }
      if (holders.empty() ||
          std::ranges::any_of(holders, [](const auto& one) { return !one.second; }))
        continue;
      step.showSummed(std::array{holders.front().first});
      step.say("pair_excludes", {{"cell", holders.front().first},
                                 {"digits", digit},
                                 {"constraint", ConstraintIndex{holders.front().second.value()}},
                                 {"other_digits", digit},
                                 {"other_cell", cell}});
    }
  }
}

template <class Cells>
void describeSingle(const Board<Cells>& board, StepWriter<Cells>& step, Technique kind,
                    Candidate single) {
  if (kind == Technique::kNakedSingle) {
    step.restsOn({single.cell});
    sayUnseenPeers(board, step, {single.cell}, board.layout().allDigits());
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
    sayUnseenPeers(board, step, board.cellsOf(*home), {single.digit});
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
