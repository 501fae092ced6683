// What one cage's own sum shows.
#include "common/areas.hpp"
#include "grader/techniques/killer/finders.hpp"

namespace ninefold {
namespace {

// Shows the cage, and records that the step relies on its digits. Returns its name for a sentence.
template <class Cells>
Filler restOnCage(const Cage& cage, const Sum<Cells>& open, StepWriter<Cells>& step) {
  step.restsOn(Cells(cage.cells) - open.added);
  step.showSummed(cage.cells);
  return {"cage", ConstraintIndex{cage.origin}};
}

// The same, and says to look at it.
template <class Cells>
void introduceCage(const Cage& cage, const Sum<Cells>& open, StepWriter<Cells>& step) {
  const Filler name = restOnCage(cage, open, step);
  if (open.total == cage.total) {
    step.say("cage", {name});
  } else {
    step.say("cage_rest", {name, {"total", open.total}});
  }
}

// Calls `visit(cage, open)` for each cage that has an empty cell, and one of `among`.
template <class Cells, class Visit>
void forEachOpenCage(const Board<Cells>& board, const Cells& among, Visit visit) {
  const Layout& layout = board.layout();
  const std::vector<Sum<Cells>>& cages = layout.derived<Caging<Cells>>().cages;
  for (std::size_t at = 0; at < cages.size(); ++at) {
    if (cages[at].added.intersects(among) && cages[at].added.intersects(board.emptyCells()))
      visit(layout.primitives().sums()[at], openPartOf(cages[at], board));
  }
}

}  // namespace

template <class Cells>
void findLastCellsOfCages(const Board<Cells>& board, Findings<Cells>& findings) {
  forEachOpenCage(board, findings.newlyFilled(), [&](const Cage& cage, const Sum<Cells>& open) {
    if (open.added.hasSeveral() || open.total < 1 || open.total > board.layout().size()) return;
    findings.place({open.added.first(), static_cast<Digit>(open.total)});
    findings.report([&](StepWriter<Cells>& step) {
      step.say("cage_last_cell",
               {{"cell", open.added}, restOnCage(cage, open, step), {"total", open.total}});
    });
  });
}

// Only the cage's own digits are needed for this, so people see it without pencil marks.
template <class Cells>
void findOnlyCombinations(const Board<Cells>& board, Findings<Cells>& findings) {
  forEachOpenCage(board, findings.newlyFilled(), [&](const Cage& cage, const Sum<Cells>& open) {
    DigitSet unused = board.layout().allDigits();
    for (const Cell cell : cage.cells) unused.erase(board.digitAt(cell));
    int count = 0;
    DigitSet only;
    for (const DigitSet digits : combinationsOf(open.added.size(), open.total)) {
      if (!unused.containsAll(digits)) continue;
      ++count;
      only = digits;
    }
    if (count != 1) return;
    findings.eliminate(open.added, unused - only);
    findings.report([&](StepWriter<Cells>& step) {
      step.show(open.added, only);
      introduceCage(cage, open, step);
      step.say("cage_combination",
               {{"total", open.total}, {"sums", std::span<const DigitSet>(&only, 1)}});
    });
  });
}

template <class Cells>
void findCageCandidates(const Board<Cells>& board, Findings<Cells>& findings) {
  forEachOpenCage(board, findings.changes().cells, [&](const Cage& cage, const Sum<Cells>& open) {
    const Fillings ways = fillingsOf(open, board);
    ways.removeOthers(findings);
    findings.report([&](StepWriter<Cells>& step) {
      step.restsOn(open.added);
      introduceCage(cage, open, step);
      step.say("cage_candidates", {{"total", open.total}, {"sums", ways.combinations()}});
    });
  });
}

template <class Cells>
void findCagePointing(const Board<Cells>& board, Findings<Cells>& findings) {
  forEachOpenCage(board, findings.changes().cells, [&](const Cage& cage, const Sum<Cells>& open) {
    const Fillings ways = fillingsOf(open, board);
    for (const Digit digit : ways.required()) {
      const Cells places = board.places(digit) & open.added;
      findings.eliminate(board.geometry().commonPeers(places), digit);
      if (!places.hasSeveral()) findings.place({places.first(), digit});
      findings.report([&](StepWriter<Cells>& step) {
        step.restsOn(open.added);
        step.accent(places, {digit});
        introduceCage(cage, open, step);
        step.say("cage_pointing", {{"total", open.total},
                                   {"sums", ways.combinations()},
                                   {"digit", digit},
                                   {"cells", places}});
      });
    }
  });
}

template <class Cells>
void findCageClaiming(const Board<Cells>& board, Findings<Cells>& findings) {
  forEachOpenCage(board, board.emptyCells(), [&](const Cage& cage, const Sum<Cells>& open) {
    Houses<Cells> met;
    for (const Cell cell : open.added) met |= board.geometry().housesOf[cell];
    for (const Digit digit : board.candidates(open.added)) {
      for (const House house :
           board.housesWith(digit, 1, (board.places(digit) & open.added).size()) & met) {
        const Cells places = board.places(digit, house);
        if (!open.added.containsAll(places)) continue;
        Combinations holding;
        for (const DigitSet digits : combinationsOf(open.added.size(), open.total)) {
          if (digits.contains(digit)) holding.add(digits);
        }
        const Fillings ways = Fillings(open.added, board).among(holding);
        ways.removeOthers(findings);
        findings.eliminate(open.added - places, digit);
        findings.report([&](StepWriter<Cells>& step) {
          step.restsOn(house, {digit});
          step.restsOn(open.added);
          introduceCage(cage, open, step);
          step.say("cage_claiming", {{"digit", digit},
                                     {"house", house},
                                     {"total", open.total},
                                     {"sums", ways.combinations()}});
        });
      }
    }
  });
}

NINEFOLD_INSTANTIATE_FOR_RULES(findLastCellsOfCages);
NINEFOLD_INSTANTIATE_FOR_RULES(findOnlyCombinations);
NINEFOLD_INSTANTIATE_FOR_RULES(findCageCandidates);
NINEFOLD_INSTANTIATE_FOR_RULES(findCagePointing);
NINEFOLD_INSTANTIATE_FOR_RULES(findCageClaiming);

}  // namespace ninefold
