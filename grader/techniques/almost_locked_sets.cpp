// An almost locked set (ALS) is N cells of a house with N + 1 candidates: if it loses one digit, it
// holds all the others. A digit is restricted between two sets when all its places in one see all
// its places in the other, so that at most one of them holds it. Length is the number of cells.
#include <algorithm>
#include <vector>

#include "grader/techniques/als_index.hpp"
#include "grader/techniques/finders.hpp"

namespace ninefold {
namespace {

// Both techniques often look at the same position.
template <class Cells>
AlsIndex<Cells>& alsIndexOf(const Board<Cells>& board, Findings<Cells>& findings) {
  std::shared_ptr<AlsIndex<Cells>>& index = findings.alsIndex();
  if (!index || !index->describes(board)) index = std::make_shared<AlsIndex<Cells>>(board);
  return *index;
}

template <class Cells>
DigitSet restrictedDigits(const Board<Cells>& board, const Als<Cells>& one,
                          const Als<Cells>& other) {
  DigitSet restricted;
  for (const Digit digit : one.seenDigits & other.seenDigits)
    restricted |=
        DigitSet{digit}.keptIf(one.seen[digit].containsAll(other.cells & board.places(digit)));
  return restricted;
}

// For digits that one of the two sets must hold, removes the candidates that see both sets.
template <class Cells>
void eliminateSeenByBoth(Findings<Cells>& findings, const Als<Cells>& one, const Als<Cells>& other,
                         DigitSet digits) {
  for (const Digit digit : digits) findings.eliminate(one.seen[digit] & other.seen[digit], digit);
}

template <class Cells>
void describeSets(StepWriter<Cells>& step, std::initializer_list<const Als<Cells>*> sets) {
  char letter = 'A';
  for (const Als<Cells>* set : sets) {
    step.restsOn(set->cells);
    step.say("als_set", {{"letter", letter++}, {"cells", set->cells}, {"digits", set->digits}});
  }
}

template <class Cells>
void reportPair(Findings<Cells>& findings, const Als<Cells>& one, const Als<Cells>& other,
                DigitSet restricted) {
  const bool bothLocked = restricted.size() > 1;
  if (bothLocked) {
    eliminateSeenByBoth(findings, one, other, restricted);
    for (const Als<Cells>* set : {&one, &other}) {
      for (const Digit digit : set->digits - restricted)
        findings.eliminate(set->seen[digit], digit);
    }
  } else {
    eliminateSeenByBoth(findings, one, other, (one.digits & other.digits) - restricted);
  }
  findings.report(one.cells.size() + other.cells.size(), [&](auto& step) {
    describeSets<Cells>(step, {&one, &other});
    step.accent(other.cells, other.digits);
    for (const Digit digit : restricted) step.link(one.cells, digit, other.cells, digit, false);
    step.say(bothLocked ? "als_double" : "als_single",
             {{bothLocked ? "digits" : "digit", restricted}});
  });
}

template <class Cells>
struct Wing {
  const Als<Cells>* set;
  Digit restricted;  // with the pivot
};

template <class Cells>
void reportWings(Findings<Cells>& findings, const Als<Cells>& pivot, const Wing<Cells>& one,
                 const Wing<Cells>& other, int length) {
  if (one.restricted == other.restricted || one.set == other.set) return;
  const DigitSet shared = one.set->digits & other.set->digits;
  eliminateSeenByBoth(findings, *one.set, *other.set,
                      shared - DigitSet{one.restricted, other.restricted});
  findings.report(length, [&](auto& step) {
    describeSets<Cells>(step, {one.set, other.set, &pivot});
    step.accent(pivot.cells, pivot.digits);
    for (const Wing<Cells>& wing : {one, other}) {
      step.link(pivot.cells, wing.restricted, wing.set->cells, wing.restricted, false);
    }
    step.say("als_wing", {{"digit", one.restricted}, {"other_digit", other.restricted}});
  });
}

}  // namespace

template <class Cells>
void findAlsXz(const Board<Cells>& board, Findings<Cells>& findings) {
  AlsIndex<Cells>& index = alsIndexOf(board, findings);
  const std::vector<Als<Cells>>& sets = index.sets();
  for (std::size_t at = 0; at < sets.size() && 2 * sets[at].cells.size() <= findings.lengthLimit();
       ++at) {
    const Als<Cells>& one = index.assessed(at);
    if (!one.mayPair) continue;
    for (const Als<Cells>& other : std::span(sets).subspan(at + 1)) {
      if (one.cells.size() + other.cells.size() > findings.lengthLimit()) break;
      if (!(one.digits & other.digits).hasSeveral()) continue;
      const DigitSet restricted = restrictedDigits(board, one, other);
      if (restricted.any()) reportPair(findings, one, other, restricted);
    }
  }
}

template <class Cells>
void findAlsXyWings(const Board<Cells>& board, Findings<Cells>& findings) {
  AlsIndex<Cells>& index = alsIndexOf(board, findings);
  const std::vector<Als<Cells>>& sets = index.sets();
  std::vector<Wing<Cells>> wings;
  for (std::size_t at = 0; at < sets.size() && sets[at].cells.size() + 2 <= findings.lengthLimit();
       ++at) {
    const Als<Cells>& pivot = index.assessed(at);
    if (!pivot.mayPivot) continue;
    wings.clear();
    for (const Als<Cells>& set : sets) {
      if (pivot.cells.size() + set.cells.size() >= findings.lengthLimit()) break;
      for (const Digit digit : restrictedDigits(board, pivot, set)) wings.push_back({&set, digit});
    }
    for (auto one = wings.begin(); one != wings.end(); ++one) {
      for (auto other = one + 1; other != wings.end(); ++other) {
        const int length = pivot.cells.size() + one->set->cells.size() + other->set->cells.size();
        if (length > findings.lengthLimit()) break;
        reportWings(findings, pivot, *one, *other, length);
      }
    }
  }
}

NINEFOLD_INSTANTIATE(findAlsXz);
NINEFOLD_INSTANTIATE(findAlsXyWings);

}  // namespace ninefold
