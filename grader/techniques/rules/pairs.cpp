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
void describePair(const Pair& pair, DigitSet digits, const RuleBoard& board, RuleWriter& step) {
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

void claim(House house, Digit digit, const RuleBoard& board, RuleFindings& findings) {
  const RuleCells places = board.places(digit, house);
  PerDigit<RuleCells, RuleCells> shared = board.allPlaces();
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
      findings.report([&](RuleWriter& step) {
        step.restsOn(house, {digit});
        step.say("rule_claiming", {{"house", house}, {"digit", digit}, {"cells", places}});
        for (const Cell place : places) step.sayRuleBetween({place, digit}, {cell, other});
        step.say("rule_claiming_end", {{"cell", cell}, {"digit", other}});
      });
    }
  }
}

}  // namespace

void findRuleSingles(const RuleBoard& board, RuleFindings& findings) {
  findSinglesOfSequences(board, findings);
  for (const Pair& pair : board.layout().primitives().pairs()) {
    const Digit digit = board.digitAt(pair.cell);
    if (digit == kBlank || pair.partners[digit].size() != 1) continue;
    const Candidate partner{pair.other, pair.partners[digit].first()};
    if (!board.has(partner)) continue;
    findings.place(partner);
    findings.report([&](RuleWriter& step) { describePair(pair, {digit}, board, step); });
  }
}

void findRuleLimits(const RuleBoard& board, RuleFindings& findings) {
  findLimitsOfSequences(board, findings, false);
  for (const Pair& pair : board.layout().primitives().pairs()) {
    if (board.candidates(pair.other).empty()) continue;
    const DigitSet digits = writtenIn(pair.cell, board);
    findings.eliminate({pair.other}, board.candidates(pair.other) - pair.partnersOf(digits));
    findings.report([&](RuleWriter& step) { describePair(pair, digits, board, step); });
  }
}

void findRuleCandidates(const RuleBoard& board, RuleFindings& findings) {
  findLimitsOfSequences(board, findings, true);
  for (const Pair& pair : board.layout().primitives().pairs()) {
    if (board.candidates(pair.other).empty()) continue;
    const DigitSet digits = board.digitsOpenTo(pair.cell);
    findings.eliminate({pair.other}, board.candidates(pair.other) - pair.partnersOf(digits));
    findings.report([&](RuleWriter& step) { describePair(pair, digits, board, step); });
  }
}

void findRulePointing(const RuleBoard& board, RuleFindings& findings) {
  findPointingOfSequences(board, findings);
  for (const Pair& pair : board.layout().primitives().pairs()) {
    const RuleCells cells{pair.cell, pair.other};
    if (pair.other < pair.cell || !board.emptyCells().containsAll(cells)) continue;
    const DigitSet first = board.candidates(pair.cell);
    const DigitSet second = board.candidates(pair.other);
    for (const Digit digit : first& second) {
      if (pair.partnersOf(first.without(digit)).intersects(second.without(digit))) continue;
      findings.eliminate(board.geometry().commonPeers(cells), digit);
      findings.report([&](RuleWriter& step) {
        step.restsOn(cells);
        step.accent(cells, {digit});
        step.say(
            "rule_pointing",
            {{"constraint", ConstraintIndex{pair.origin}}, {"digit", digit}, {"cells", cells}});
      });
    }
  }
}

void findRuleClaiming(const RuleBoard& board, RuleFindings& findings) {
  constexpr int kMostPlaces = 4;  // more seldom share a rival, and nobody would follow them
  for (const Digit digit : board.layout().digits()) {
    for (const House house : board.housesWith(digit, 2, kMostPlaces)) {
      claim(house, digit, board, findings);
    }
  }
}

}  // namespace ninefold
