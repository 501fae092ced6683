// What a rule between two cells shows.
#include "grader/techniques/rivals.hpp"
#include "grader/techniques/rules/finders.hpp"

namespace ninefold {
namespace {

using Pair = Compiled<PairTable>;

// Whether each digit goes with just those below it, or with just those above it.
bool isOrder(const Pair& pair, DigitSet all, bool isDownwards) {
  DigitSet below;
  for (const Digit digit : all) {
    if (pair.partners[digit] != (isDownwards ? below : all.after(digit))) return false;
    below.insert(digit);
  }
  return true;
}

// Says what these digits in the one cell mean for the other, in the way that suits the rule.
template <class Cells>
void describePair(const Pair& pair, DigitSet digits, const Board<Cells>& board,
                  StepWriter<Cells>& step) {
  const DigitSet all = board.layout().allDigits();
  const Filler constraint("constraint", ConstraintIndex{pair.origin});
  const Filler cell("cell", pair.cell);
  const Filler other("other_cell", pair.other);
  step.showSummed(std::array{pair.cell, pair.other});
  if (digits != all) step.restsOn({pair.cell});
  if (isOrder(pair, all, true)) {
    step.say("pair_below", {cell, {"digit", digits.last()}, constraint, other});
  } else if (isOrder(pair, all, false)) {
    step.say("pair_above", {cell, {"digit", digits.first()}, constraint, other});
  } else if (digits == all) {
    step.say("pair_never", {constraint, {"digits", all - pair.partnersOf(all)}});
  } else if (board.layout().originOf(pair).kind->site == Site::kEverywhere) {
    const DigitSet gone = board.candidates(pair.other) - pair.partnersOf(digits);
    step.say("pair_excludes",
             {cell, {"digits", digits}, constraint, {"other_digits", gone}, other});
  } else {
    step.say("pair_joins",
             {cell, {"digits", digits}, constraint, {"other_digits", pair.partnersOf(digits)}});
  }
}

template <class Cells>
void claim(House house, Digit digit, const Board<Cells>& board, Findings<Cells>& findings) {
  const Cells places = board.places(digit, house);
  PerDigit<Cells, Cells> shared = board.allPlaces();
  for (const Cell place : places) {
    const auto rivals = rivalsOf(board, {place, digit});
    for (const Digit other : board.layout().digits()) shared[other] &= rivals[other];
  }
  for (const Digit other : board.layout().digits()) {
    for (const Cell cell : shared[other]) {
      bool needsRule = false;
      for (const Cell place : places)
        needsRule = needsRule || ruleBetween({place, digit}, {cell, other}, board.layout());
      if (!needsRule) continue;
      findings.eliminate({cell}, other);
      findings.report([&](StepWriter<Cells>& step) {
        step.restsOn(house, {digit});
        step.say("rule_claiming", {{"house", house}, {"digit", digit}, {"cells", places}});
        for (const Cell place : places) step.sayRuleBetween({place, digit}, {cell, other});
        step.say("rule_claiming_end", {{"cell", cell}, {"digit", other}});
      });
    }
  }
}

}  // namespace

template <class Cells>
void findRuleSingles(const Board<Cells>& board, Findings<Cells>& findings) {
  findSinglesOfSequences(board, findings);
  for (const Pair& pair : board.layout().primitives().pairs()) {
    const Digit digit = board.digitAt(pair.cell);
    if (digit == kBlank || pair.partners[digit].size() != 1) continue;
    const Candidate partner{pair.other, pair.partners[digit].first()};
    if (!board.has(partner)) continue;
    findings.place(partner);
    findings.report([&](StepWriter<Cells>& step) { describePair(pair, {digit}, board, step); });
  }
}

template <class Cells>
void findRuleLimits(const Board<Cells>& board, Findings<Cells>& findings) {
  findLimitsOfSequences(board, findings, false);
  for (const Pair& pair : board.layout().primitives().pairs()) {
    if (board.candidates(pair.other).empty()) continue;
    const DigitSet digits = writtenIn(pair.cell, board);
    findings.eliminate({pair.other}, board.candidates(pair.other) - pair.partnersOf(digits));
    findings.report([&](StepWriter<Cells>& step) { describePair(pair, digits, board, step); });
  }
}

template <class Cells>
void findRuleCandidates(const Board<Cells>& board, Findings<Cells>& findings) {
  findLimitsOfSequences(board, findings, true);
  for (const Pair& pair : board.layout().primitives().pairs()) {
    if (board.candidates(pair.other).empty()) continue;
    const DigitSet digits = board.digitsOpenTo(pair.cell);
    findings.eliminate({pair.other}, board.candidates(pair.other) - pair.partnersOf(digits));
    findings.report([&](StepWriter<Cells>& step) { describePair(pair, digits, board, step); });
  }
}

template <class Cells>
void findRulePointing(const Board<Cells>& board, Findings<Cells>& findings) {
  findPointingOfSequences(board, findings);
  for (const Pair& pair : board.layout().primitives().pairs()) {
    const Cells cells{pair.cell, pair.other};
    if (pair.other < pair.cell || !board.emptyCells().containsAll(cells)) continue;
    const DigitSet first = board.candidates(pair.cell);
    const DigitSet second = board.candidates(pair.other);
    for (const Digit digit : first& second) {
      if (pair.partnersOf(first.without(digit)).intersects(second.without(digit))) continue;
      findings.eliminate(board.geometry().commonPeers(cells), digit);
      findings.report([&](StepWriter<Cells>& step) {
        step.restsOn(cells);
        step.accent(cells, {digit});
        step.say(
            "rule_pointing",
            {{"constraint", ConstraintIndex{pair.origin}}, {"digit", digit}, {"cells", cells}});
      });
    }
  }
}

template <class Cells>
void findRuleClaiming(const Board<Cells>& board, Findings<Cells>& findings) {
  constexpr int kMostPlaces = 4;  // more seldom share a rival, and nobody would follow them
  for (const Digit digit : board.layout().digits()) {
    for (const House house : board.housesWith(digit, 2, kMostPlaces)) {
      claim(house, digit, board, findings);
    }
  }
}

NINEFOLD_INSTANTIATE_FOR_RULES(findRuleSingles);
NINEFOLD_INSTANTIATE_FOR_RULES(findRuleLimits);
NINEFOLD_INSTANTIATE_FOR_RULES(findRuleCandidates);
NINEFOLD_INSTANTIATE_FOR_RULES(findRulePointing);
NINEFOLD_INSTANTIATE_FOR_RULES(findRuleClaiming);

}  // namespace ninefold
