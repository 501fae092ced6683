// The techniques for rules that relate cells. They know the primitives, and a step's words name the
// constraint.
#pragma once

#include "grader/techniques/finders.hpp"

namespace ninefold {

// From a constraint and the digits that are written: a cell's one digit, and the digits that it
// cannot have.
template <class Cells>
void findRuleSingles(const Board<Cells>& board, Findings<Cells>& findings);
template <class Cells>
void findRuleLimits(const Board<Cells>& board, Findings<Cells>& findings);

// The same from candidates.
template <class Cells>
void findRuleCandidates(const Board<Cells>& board, Findings<Cells>& findings);

// A digit that a constraint's cells must hold goes nowhere that sees all its places there.
template <class Cells>
void findRulePointing(const Board<Cells>& board, Findings<Cells>& findings);

// What every place for a digit in a house rules out is false.
template <class Cells>
void findRuleClaiming(const Board<Cells>& board, Findings<Cells>& findings);

// The sums that are known within a house leave a total for its other cells.
template <class Cells>
void findRuleTotals(const Board<Cells>& board, Findings<Cells>& findings);

// The part of forcing_net that applies whole constraints, for when links between cells fail.
template <class Cells>
void findRuleNets(const Board<Cells>& board, Findings<Cells>& findings);

// The parts of those above that read sequences.
template <class Cells>
void findSinglesOfSequences(const Board<Cells>& board, Findings<Cells>& findings);
template <class Cells>
void findLimitsOfSequences(const Board<Cells>& board, Findings<Cells>& findings,
                           bool usesCandidates);
template <class Cells>
void findPointingOfSequences(const Board<Cells>& board, Findings<Cells>& findings);

// Without pencil marks, an empty cell may hold anything.
template <class Cells>
DigitSet writtenIn(Cell cell, const Board<Cells>& board) {
  return board.digitAt(cell) == kBlank ? board.layout().allDigits() : DigitSet{board.digitAt(cell)};
}

}  // namespace ninefold
