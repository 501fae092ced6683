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

// Says what the area adds up to, and how much of that is known.
void sayTotals(const Area& area, const Sum& sum, const SumBoard& board, SumWriter& step) {
  SumCells filled = area.cells - board.emptyCells();
  bool hasDigits = filled.any();
  for (const Cage& cage : board.layout().primitives().sums()) {
    const SumCells cells(cage.cells);
    if (!cells.intersects(area.cells)) continue;
    filled |= cells - board.emptyCells();
    const SumCells open = cells & area.cells & board.emptyCells();
    if (open.empty() || open.intersects(sum.added)) continue;
    step.showSummed(cage.cells);
    hasDigits = hasDigits || !board.emptyCells().containsAll(cells);
  }
  step.restsOn(filled);
  for (const Cell cell : (area.cells - board.emptyCells()) | sum.cells())
    step.showSummed({&cell, 1});
  for (const House house : area.houses) step.restsOn(house, {});

  const int total = area.houses.size() * sumUpTo(board.layout().size());
  step.say("area", {{"houses", area.houses}, {"total", total}});
  const Filler known("total", total - sum.total);
  if (sum.taken.empty()) {
    step.say(hasDigits ? "area_cages_digits" : "area_cages", {known});
  } else {
    step.say(hasDigits ? "area_cages_out_digits" : "area_cages_out", {{"cells", sum.taken}, known});
  }
}

void sayDifference(const Sum& sum, SumWriter& step) {
  const Filler inside("cells", sum.added);
  const Filler outside("other_cells", sum.taken);
  if (sum.total == 0) {
    step.say("area_same", {inside, outside});
  } else {
    step.say(sum.total > 0 ? "area_more" : "area_less",
             {inside, {"total", std::abs(sum.total)}, outside});
  }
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
                       step.say(sum.added.any() ? "area_lone_inside" : "area_lone_outside",
                                {{"total", value}, {"cell", sum.cells()}});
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
          step.say(sum.added.any() ? "area_inside" : "area_outside",
                   {{"total", total}, {"cells", cells}});
          if (areDistinct) step.say("area_ways", {{"sums", ways.combinations}});
          if (!areDistinct) step.say("area_repeats");
          if (ways.required().any()) step.say("area_holds", {{"digits", ways.required()}});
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
                       sayDifference(sum, step);
                     });
                   });
}

}  // namespace ninefold
