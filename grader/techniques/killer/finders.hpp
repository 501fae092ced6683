// The finders of techniques that need cages.
#pragma once

#include "grader/techniques/finders.hpp"
#include "grader/techniques/killer/fillings.hpp"
#include "support/range.hpp"

namespace ninefold {

// cages.cpp
template <class Cells>
void findLastCellsOfCages(const Board<Cells>& board, Findings<Cells>& findings);
template <class Cells>
void findOnlyCombinations(const Board<Cells>& board, Findings<Cells>& findings);
template <class Cells>
void findCageCandidates(const Board<Cells>& board, Findings<Cells>& findings);
template <class Cells>
void findCagePointing(const Board<Cells>& board, Findings<Cells>& findings);
template <class Cells>
void findCageClaiming(const Board<Cells>& board, Findings<Cells>& findings);

// rule_of_45.cpp
enum class Reach : std::uint8_t { kOneHouse, kSeveralHouses, kAny };
template <class Cells>
void findLoneRemainders(const Board<Cells>& board, Findings<Cells>& findings, Reach reach);
template <class Cells>
void findHiddenCages(const Board<Cells>& board, Findings<Cells>& findings, Reach reach);
template <class Cells>
void findDifferences(const Board<Cells>& board, Findings<Cells>& findings);

// killer_subsets.cpp
template <class Cells>
void findKillerSubsets(const Board<Cells>& board, Findings<Cells>& findings, int size);

}  // namespace ninefold
