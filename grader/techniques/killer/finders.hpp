// The finders of techniques that need cages.
#pragma once

#include "grader/techniques/killer/cage_digits.hpp"
#include "support/range.hpp"

namespace ninefold {

// cages.cpp
void findLastCellsOfCages(const KillerBoard& board, KillerFindings& findings);
void findOnlyCombinations(const KillerBoard& board, KillerFindings& findings);
void findCageCandidates(const KillerBoard& board, KillerFindings& findings);
void findCagePointing(const KillerBoard& board, KillerFindings& findings);
void findCageClaiming(const KillerBoard& board, KillerFindings& findings);

// rule_of_45.cpp
enum class Reach : std::uint8_t { kOneHouse, kSeveralHouses, kAny };
void findLoneRemainders(const KillerBoard& board, KillerFindings& findings, Reach reach);
void findHiddenCages(const KillerBoard& board, KillerFindings& findings, Reach reach);
void findDifferences(const KillerBoard& board, KillerFindings& findings);

// killer_subsets.cpp
void findKillerSubsets(const KillerBoard& board, KillerFindings& findings, int size);

}  // namespace ninefold
