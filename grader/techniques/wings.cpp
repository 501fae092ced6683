// Two cells of two candidates each, the pincers, one of which must hold the digit that they share.
#include "grader/techniques/finders.hpp"

namespace ninefold {
namespace {

template <class Cells>
void reportPivotWing(const Board<Cells>& board, Findings<Cells>& findings, Cell pivot,
                     const Cells& pincers) {
  const DigitSet shared = board.candidates(pincers.first()) & board.candidates(pincers.second());
  const DigitSet others =
      (board.candidates(pincers.first()) | board.candidates(pincers.second())) - shared;
  if (shared.size() != 1 || board.candidates(pivot) - shared != others) return;
  const Digit digit = shared.first();
  const Cells holders = pincers.with(pivot) & board.places(digit);
  findings.eliminate(board.geometry().commonPeers(holders), digit);
  findings.report([&](auto& step) {
    step.restsOn(pincers.with(pivot));
    step.accent(holders, shared);
    step.say("wing_pivot", {{"cell", pivot}, {"digits", board.candidates(pivot)}});
    for (const Cell pincer : pincers) {
      const Digit other = (board.candidates(pincer) - shared).first();
      step.link({pivot}, other, {pincer}, other, false);
      step.say("wing_case", {{"digit", other}, {"cell", pincer}, {"other_digit", digit}});
    }
    step.say("one_of", {{"cells", holders}, {"digits", digit}});
  });
}

template <class Cells>
void reportWWings(const Board<Cells>& board, Findings<Cells>& findings, const Cells& pincers,
                  Digit bridged) {
  const Digit digit = board.candidates(pincers.first()).without(bridged).first();
  const Cells targets = board.geometry().commonPeers(pincers) & board.places(digit);
  if (targets.empty()) return;
  for (const House house : board.housesWith(bridged, 2, 2)) {
    const Cells bridge = board.places(bridged, house);
    const Cells nearEnds = bridge & board.peersOf(pincers.first());
    const Cells farEnds = bridge & board.peersOf(pincers.second());
    if (nearEnds.empty() || farEnds.empty() || (nearEnds | farEnds) != bridge) continue;
    findings.eliminate(targets, digit);
    findings.report([&](auto& step) {
      step.restsOn(pincers);
      step.restsOn(house, {bridged});
      step.accent(pincers, {digit});
      step.link({pincers.first()}, bridged, nearEnds, bridged, false);
      step.link(nearEnds, bridged, farEnds, bridged, true);
      step.link(farEnds, bridged, {pincers.second()}, bridged, false);
      step.say("w_wing", {{"cells", pincers},
                          {"digits", DigitSet{bridged, digit}},
                          {"digit", bridged},
                          {"house", house}});
      step.say("one_of", {{"cells", pincers}, {"digits", digit}});
    });
  }
}

}  // namespace

// The pivot sees both pincers. It has their two other digits, and in an XYZ-wing the shared one.
template <class Cells>
void findPivotWings(const Board<Cells>& board, Findings<Cells>& findings, int pivotSize) {
  const Cells pairs = board.cellsWithCandidates(2, 2);
  const Cells changed = findings.changes().cells;
  for (const Cell pivot : board.cellsWithCandidates(pivotSize, pivotSize)) {
    // A pincer has one of an XY-wing's pivot digits, and two of an XYZ-wing's.
    Counts<Cells, Cells> inCommon;
    for (const Digit digit : board.candidates(pivot)) inCommon.raise(board.places(digit));
    const Cells pincers =
        pairs & board.peersOf(pivot) & inCommon.between(pivotSize - 1, pivotSize - 1);
    if (!pincers.hasSeveral() || !changed.intersects(pincers.with(pivot))) continue;
    for (const Cell first : pincers) {
      for (const Cell second : pincers.after(first)) {
        reportPivotWing(board, findings, pivot, {first, second});
      }
    }
  }
}

// The pincers have the same two candidates, and see both places of one of those in some house.
template <class Cells>
void findWWings(const Board<Cells>& board, Findings<Cells>& findings) {
  const Cells pairs = board.cellsWithCandidates(2, 2);
  for (const Cell first : pairs) {
    const DigitSet digits = board.candidates(first);
    const Cells alike = pairs & board.places(digits.first()) & board.places(digits.second());
    for (const Cell second : alike.after(first) - board.peersOf(first)) {
      for (const Digit bridged : board.candidates(first)) {
        reportWWings(board, findings, {first, second}, bridged);
      }
    }
  }
}

NINEFOLD_INSTANTIATE(findPivotWings, int);
NINEFOLD_INSTANTIATE(findWWings);

}  // namespace ninefold
