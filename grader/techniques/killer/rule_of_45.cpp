// A house's digits have a known total, 45 in a 9x9. Taking away the cages inside it leaves a sum
// for the cells of those that cross its edge.
#include <algorithm>

#include "common/areas.hpp"
#include "grader/techniques/killer/finders.hpp"

namespace ninefold {
namespace {

constexpr int kMostHiddenCells = 4;

// Calls `visit(area, sum)` for each different sum of so many cells, at its smallest area. An area
// with nothing changed in its reach can show nothing new.
template <class Cells, class Visit>
void forEachRemainder(const Board<Cells>& board, const Cells& changed, Reach reach,
                      std::initializer_list<Side> sides, Range<int> cells, Visit visit) {
  const Layout& layout = board.layout();
  const auto& caging = layout.derived<Caging<Cells>>();
  std::vector<Sum<Cells>> seen;
  const auto search = [&](const std::vector<Area<Cells>>& areas) {
    for (const Area<Cells>& area : areas) {
      if (!area.reach.intersects(changed) || !area.rim.intersects(board.emptyCells())) continue;
      for (const Side side : sides) {
        const Sum<Cells> whole = area.remainder(caging.cages, board.emptyCells(), side);
        if (cells.excess((whole.cells() & board.emptyCells()).size()) != 0) continue;
        const Sum<Cells> sum = openPartOf(whole, board);
        if (std::ranges::count(seen, sum) == 0) visit(area, seen.emplace_back(sum));
      }
    }
  };
  if (reach != Reach::kSeveralHouses) search(caging.houses);
  if (reach != Reach::kOneHouse) search(layout.derived<JoinedAreas<Cells>>().areas);
}

template <class Cells>
bool isOnOneSide(const Sum<Cells>& sum) {
  return sum.added.empty() || sum.taken.empty();
}

// Says what the area adds up to, and how much of that is known.
template <class Cells>
void sayTotals(const Area<Cells>& area, const Sum<Cells>& sum, const Board<Cells>& board,
               StepWriter<Cells>& step) {
  Cells filled = area.cells - board.emptyCells();
  bool hasDigits = filled.any();
  for (const Cage& cage : board.layout().primitives().sums()) {
    const Cells cells(cage.cells);
    if (!cells.intersects(area.cells)) continue;
    filled |= cells - board.emptyCells();
    const Cells open = cells & area.cells & board.emptyCells();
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

template <class Cells>
void sayDifference(const Sum<Cells>& sum, StepWriter<Cells>& step) {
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

template <class Cells>
void findLoneRemainders(const Board<Cells>& board, Findings<Cells>& findings, Reach reach) {
  forEachRemainder(board, findings.newlyFilled(), reach, {Side::kInside, Side::kOutside}, {1, 1},
                   [&](const Area<Cells>& area, const Sum<Cells>& sum) {
                     const int value = sum.added.any() ? sum.total : -sum.total;
                     if (value < 1 || value > board.layout().size()) return;
                     findings.place({sum.cells().first(), static_cast<Digit>(value)});
                     findings.report([&](StepWriter<Cells>& step) {
                       sayTotals(area, sum, board, step);
                       step.say(sum.added.any() ? "area_lone_inside" : "area_lone_outside",
                                {{"total", value}, {"cell", sum.cells()}});
                     });
                   });
}

template <class Cells>
void findHiddenCages(const Board<Cells>& board, Findings<Cells>& findings, Reach reach) {
  forEachRemainder(
      board, findings.changes().cells, reach, {Side::kInside, Side::kOutside},
      {2, kMostHiddenCells}, [&](const Area<Cells>& area, const Sum<Cells>& sum) {
        if (!isOnOneSide(sum)) return;
        const Cells cells = sum.cells();
        const bool areDistinct = areAllPeers(cells, board.geometry());
        const int total = std::abs(sum.total);
        const Fillings ways = areDistinct
                                  ? fillingsOf(Sum<Cells>{cells, {}, total}, board)
                                  : Fillings(sum.cells(), board).loosely(sum, board.geometry());
        ways.removeOthers(findings);
        for (const Digit digit : ways.required())
          findings.eliminate(board.geometry().commonPeers(board.places(digit) & cells), digit);
        findings.report([&](StepWriter<Cells>& step) {
          step.restsOn(cells);
          sayTotals(area, sum, board, step);
          step.say(sum.added.any() ? "area_inside" : "area_outside",
                   {{"total", total}, {"cells", cells}});
          if (areDistinct) step.say("area_ways", {{"sums", ways.combinations()}});
          if (!areDistinct) step.say("area_repeats");
          if (ways.required().any()) step.say("area_holds", {{"digits", ways.required()}});
        });
      });
}

template <class Cells>
void findDifferences(const Board<Cells>& board, Findings<Cells>& findings) {
  forEachRemainder(
      board, findings.changes().cells, Reach::kAny, {Side::kSmaller}, {2, kMostHiddenCells},
      [&](const Area<Cells>& area, const Sum<Cells>& sum) {
        if (isOnOneSide(sum)) return;
        Fillings(sum.cells(), board).loosely(sum, board.geometry()).removeOthers(findings);
        findings.report([&](StepWriter<Cells>& step) {
          step.restsOn(sum.cells());
          sayTotals(area, sum, board, step);
          sayDifference(sum, step);
        });
      });
}

NINEFOLD_INSTANTIATE_FOR_RULES(findLoneRemainders, Reach);
NINEFOLD_INSTANTIATE_FOR_RULES(findHiddenCages, Reach);
NINEFOLD_INSTANTIATE_FOR_RULES(findDifferences);

}  // namespace ninefold
