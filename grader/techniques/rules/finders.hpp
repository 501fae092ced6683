// The techniques for rules that relate cells. They know the primitives, and a step's words name the
// constraint.
#pragma once

#include "grader/findings.hpp"

namespace ninefold {

// No grid with rules is larger than 9x9, so one width of cell set serves.
using RuleCells = NarrowCells;
using RuleBoard = Board<RuleCells>;
using RuleFindings = Findings<RuleCells>;
using RuleWriter = StepWriter<RuleCells>;

// From a constraint and the digits that are written: a cell's one digit, and the digits that it
// cannot have.
void findRuleSingles(const RuleBoard& board, RuleFindings& findings);
void findRuleLimits(const RuleBoard& board, RuleFindings& findings);

// The same from candidates.
void findRuleCandidates(const RuleBoard& board, RuleFindings& findings);

// A digit that a constraint's cells must hold goes nowhere that sees all its places there.
void findRulePointing(const RuleBoard& board, RuleFindings& findings);

// What every place for a digit in a house rules out is false.
void findRuleClaiming(const RuleBoard& board, RuleFindings& findings);

// The sums that are known within a house leave a total for its other cells.
void findRuleTotals(const RuleBoard& board, RuleFindings& findings);

// The part of forcing_net that applies whole constraints, for when links between cells fail.
void findRuleNets(const RuleBoard& board, RuleFindings& findings);

// The parts of those above that read sequences.
void findSinglesOfSequences(const RuleBoard& board, RuleFindings& findings);
void findLimitsOfSequences(const RuleBoard& board, RuleFindings& findings, bool usesCandidates);
void findPointingOfSequences(const RuleBoard& board, RuleFindings& findings);

// Without pencil marks, an empty cell may hold anything.
inline DigitSet writtenIn(Cell cell, const RuleBoard& board) {
  return board.digitAt(cell) == kBlank ? board.layout().allDigits() : DigitSet{board.digitAt(cell)};
}

}  // namespace ninefold
