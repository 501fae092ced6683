// When a digit's places in one house (the base) all lie in a second (the cover), it can be removed
// from the rest of the cover. The base is a region for pointing, and a line for claiming.
#include "grader/techniques/finders.hpp"

namespace ninefold {
namespace {

struct Lock {
  Digit digit;
  House base;
  House cover;
};

template <class Cells, class Visit>
void forEachLock(const Board<Cells>& board, Locking locking, DigitSet digits, Visit visit) {
  const Geometry<Cells>& geometry = board.geometry();
  const Houses<Cells> bases = locking == Locking::kClaiming ? geometry.lines : geometry.regions;
  for (const Digit digit : digits) {
    for (int count = 2; count <= geometry.mostShared; ++count) {
      const Houses<Cells> fuller = board.housesWith(digit, count + 1, board.layout().size());
      for (const House base :
           (board.housesWith(digit, count, count) & bases).keptIf(fuller.any())) {
        Houses<Cells> covers = fuller;
        Cells places = board.places(digit, base);
        for (int left = count; left > 0; --left) covers &= geometry.housesOf[places.takeFirst()];
        for (const House cover : covers) visit(Lock{digit, base, cover});
      }
    }
  }
}

template <class Cells>
void describeLock(StepWriter<Cells>& step, const Lock& lock) {
  step.restsOn(lock.base, {lock.digit});
  step.say("locked", {{"digit", lock.digit}, {"house", lock.base}, {"other_house", lock.cover}});
}

}  // namespace

template <class Cells>
void findLockedCandidates(const Board<Cells>& board, Findings<Cells>& findings, Locking locking) {
  forEachLock(board, locking, findings.changes().digits, [&](const Lock& lock) {
    findings.eliminate(board.cellsOf(lock.cover) - board.cellsOf(lock.base), lock.digit);
    findings.report([&](auto& step) { describeLock(step, lock); });
  });
}

// Places the hidden single that a lock leaves in a house of its base's kind, and removes nothing.
template <class Cells>
void findDirectLocks(const Board<Cells>& board, Findings<Cells>& findings, Locking locking) {
  const Layout& layout = board.layout();
  forEachLock(board, locking, findings.changes().digits, [&](const Lock& lock) {
    const Cells ruledOut = board.places(lock.digit, lock.cover) - board.cellsOf(lock.base);

    for (const House house : layout.houses()) {
      const Cells places = board.places(lock.digit, house);
      const Cells left = places - ruledOut;
      if (layout.shapeOf(house).kind != layout.shapeOf(lock.base).kind) continue;
      if (left == places || left.size() != 1) continue;
      findings.place({left.first(), lock.digit});
      findings.report([&](auto& step) {
        describeLock(step, lock);
        step.restsOn(house, {lock.digit});
        step.say("one_place_left", {{"digit", lock.digit}, {"house", house}});
      });
    }
  });
}

NINEFOLD_INSTANTIATE(findLockedCandidates, Locking);
NINEFOLD_INSTANTIATE(findDirectLocks, Locking);

}  // namespace ninefold
