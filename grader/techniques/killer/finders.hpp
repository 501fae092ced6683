// The finders of techniques that need cages.
#pragma once

#include "grader/techniques/killer/cage_digits.hpp"
#include "support/range.hpp"

namespace ninefold {

// cages.cpp
void findLastCellsOfCages(const SumBoard& board, SumFindings& findings);
void findOnlyCombinations(const SumBoard& board, SumFindings& findings);
void findCageCandidates(const SumBoard& board, SumFindings& findings);
void findCagePointing(const SumBoard& board, SumFindings& findings);
void findCageClaiming(const SumBoard& board, SumFindings& findings);

// rule_of_45.cpp
enum class Reach : std::uint8_t { kOneHouse, kSeveralHouses, kAny };
void findLoneRemainders(const SumBoard& board, SumFindings& findings, Reach reach);
void findHiddenCages(const SumBoard& board, SumFindings& findings, Reach reach);
void findDifferences(const SumBoard& board, SumFindings& findings);

// killer_subsets.cpp
void findKillerSubsets(const SumBoard& board, SumFindings& findings, int size);

}  // namespace ninefold
