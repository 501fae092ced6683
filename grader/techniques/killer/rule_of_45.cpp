// A house's digits have a known total, 45 in a 9x9. Taking away the cages inside it leaves a sum
// for the cells of those that cross its edge.
#include <algorithm>

#include "grader/techniques/killer/finders.hpp"

namespace ninefold {
namespace {

constexpr int kMostHousesOfArea = 5;
constexpr int kMostHiddenCells = 4;

// Calls `visit(area, sum)` for each different sum of so many cells, at its smallest area.
template <class Visit>
void forEachRemainder(const SumBoard& board, Reach reach, std::initializer_list<Side> sides,
                      Range<int> cells, Visit visit) {
  std::vector<Sum> cages = openSumsOf(board);
  std::erase_if(cages, [](const Sum& cage) { return cage.added.empty(); });
  std::vector<Sum> seen;
  for (const Area& area :
       areasOf(board.layout(), reach == Reach::kOneHouse ? 1 : kMostHousesOfArea)) {
    if (reach == Reach::kSeveralHouses && !area.houses.hasSeveral()) continue;
    for (const Side side : sides) {
      const Sum sum = remainderOf(area, cages, side, board);
      if (cells.excess(sum.cells().size()) != 0 || std::ranges::count(seen, sum) > 0) continue;
      visit(area, seen.emplace_back(sum));
    }
  }
}

bool isOnOneSide(const Sum& sum) { return sum.added.empty() || sum.taken.empty(); }

// Says the arithmetic up to ", so".
void sayTotals(const Area& area, const Sum& sum, const SumBoard& board, SumWriter& step) {
  SumCells filled = area.cells - board.emptyCells();
  const bool hasDigits = filled.any();
  for (const Cage& cage : board.layout().primitives().sums()) {
    const SumCells cells(cage.cells);
    if (cells.intersects(area.cells)) filled |= cells - board.emptyCells();
  }
  step.restsOn(filled);
  for (const House house : area.houses) step.restsOn(house, {});
  const int total = area.houses.size() * sumUpTo(board.layout().size());
  const bool isOne = !area.houses.hasSeveral();
  step.say("{} {} to {}, and {} {}", area.houses.resized<HouseSet>(), isOne ? "sums" : "sum", total,
           isOne ? "its" : "their", hasDigits ? "digits and the empty cells of " : "");
  step.say("{}whole cages", hasDigits ? (isOne ? "its " : "their ") : "");
  if (sum.taken.any()) step.say(", counting those that reach out to {},", sum.taken);
  step.say(" to {}, so ", total - sum.total);
}

}  // namespace

void findLoneRemainders(const SumBoard& board, SumFindings& findings, Reach reach) {
  forEachRemainder(board, reach, {Side::kInside, Side::kOutside}, {1, 1},
                   [&](const Area& area, const Sum& sum) {
                     const int value = sum.added.any() ? sum.total : -sum.total;
                     if (value < 1 || value > board.layout().size()) return;
                     findings.place({sum.cells().first(), static_cast<Digit>(value)});
                     findings.report([&](SumWriter& step) {
                       sayTotals(area, sum, board, step);
                       step.say("{} is {}.", sum.cells(), value);
                     });
                   });
}

void findHiddenCages(const SumBoard& board, SumFindings& findings, Reach reach) {
  forEachRemainder(
      board, reach, {Side::kInside, Side::kOutside}, {2, kMostHiddenCells},
      [&](const Area& area, const Sum& sum) {
        if (!isOnOneSide(sum)) return;
        const SumCells cells = sum.cells();
        const bool areDistinct = areAllPeers(cells, board.geometry());
        const int total = std::abs(sum.total);
        const Fillings ways =
            areDistinct ? fillingsOf({cells, {}, total}, board) : looseFillingsOf(sum, board);
        ways.removeOthers(cells, board, findings);
        for (const Digit digit : ways.required())
          findings.eliminate(board.geometry().commonPeers(board.places(digit) & cells), digit);
        findings.report([&](SumWriter& step) {
          step.restsOn(cells);
          sayTotals(area, sum, board, step);
          step.say("{} sum to {}", cells, total);
          if (areDistinct) step.say(", as {}", std::string_view(sumsText(ways.combinations)));
          step.say(areDistinct ? "." : ", in which a digit may repeat.");
          if (ways.required().any()) step.say(" They must hold {}.", ways.required());
        });
      });
}

void findDifferences(const SumBoard& board, SumFindings& findings) {
  forEachRemainder(board, Reach::kAny, {Side::kSmaller}, {2, kMostHiddenCells},
                   [&](const Area& area, const Sum& sum) {
                     if (isOnOneSide(sum)) return;
                     looseFillingsOf(sum, board).removeOthers(sum.cells(), board, findings);
                     findings.report([&](SumWriter& step) {
                       step.restsOn(sum.cells());
                       sayTotals(area, sum, board, step);
                       step.say("{} inside, less {} outside, is {}.", sum.added, sum.taken,
                                sum.total);
                     });
                   });
}

}  // namespace ninefold
