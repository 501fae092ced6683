// A finder reports every instance of its pattern without changing the board. It works on houses and
// never assumes 9x9, so it serves every layout. One finder covers a family of techniques, and its
// last argument chooses among them.
#pragma once

#include "grader/findings.hpp"

namespace ninefold {

template <class Cells>
void runFinder(const Board<Cells>& board, Findings<Cells>& findings, Technique technique);

// Compiles a finder, with the types of any further parameters, for each width of cell set.
#define NINEFOLD_FINDER(Cells, finder, ...) \
  template void finder(const Board<Cells>&, Findings<Cells>& __VA_OPT__(, ) __VA_ARGS__)
#define NINEFOLD_INSTANTIATE(finder, ...) NINEFOLD_FOR_WIDTHS(NINEFOLD_FINDER, finder, __VA_ARGS__)
#define NINEFOLD_INSTANTIATE_FOR_RULES(finder, ...) \
  NINEFOLD_FOR_RULE_WIDTHS(NINEFOLD_FINDER, finder, __VA_ARGS__)

// singles.cpp
template <class Cells>
void findSingles(const Board<Cells>& board, Findings<Cells>& findings, Technique kind);

// intersections.cpp
enum class Locking : std::uint8_t { kPointing, kClaiming };
template <class Cells>
void findLockedCandidates(const Board<Cells>& board, Findings<Cells>& findings, Locking locking);
template <class Cells>
void findDirectLocks(const Board<Cells>& board, Findings<Cells>& findings, Locking locking);

// leftovers.cpp
template <class Cells>
void findLeftovers(const Board<Cells>& board, Findings<Cells>& findings);

// subsets.cpp
template <class Cells>
void findNakedSubsets(const Board<Cells>& board, Findings<Cells>& findings, int size);
template <class Cells>
void findHiddenSubsets(const Board<Cells>& board, Findings<Cells>& findings, int size);
template <class Cells>
void findDirectHiddenSubsets(const Board<Cells>& board, Findings<Cells>& findings, int size);

// fish.cpp
template <class Cells>
void findFish(const Board<Cells>& board, Findings<Cells>& findings, int size);
template <class Cells>
void findFinnedFish(const Board<Cells>& board, Findings<Cells>& findings, int size);

// single_digit.cpp
enum class TurbotShape : std::uint8_t { kSkyscraper, kKite, kEmptyRectangle, kAny };
template <class Cells>
void findTurbots(const Board<Cells>& board, Findings<Cells>& findings, TurbotShape shape);

// wings.cpp
template <class Cells>
void findPivotWings(const Board<Cells>& board, Findings<Cells>& findings, int pivotSize);
template <class Cells>
void findWWings(const Board<Cells>& board, Findings<Cells>& findings);

// uniqueness.cpp
enum class DeadlyShape : std::uint8_t { kRectangle, kHiddenRectangle, kLoop };
template <class Cells>
void findDeadlyPatterns(const Board<Cells>& board, Findings<Cells>& findings, DeadlyShape shape);
template <class Cells>
void findBugPlusOne(const Board<Cells>& board, Findings<Cells>& findings);

// colouring.cpp
template <class Cells>
void findColourings(const Board<Cells>& board, Findings<Cells>& findings);

// chains.cpp
enum class ChainKind : std::uint8_t { kRemotePair, kX, kXY, kAny, kGrouped };
template <class Cells>
void findChains(const Board<Cells>& board, Findings<Cells>& findings, ChainKind kind);

// sue_de_coq.cpp
template <class Cells>
void findSueDeCoq(const Board<Cells>& board, Findings<Cells>& findings);

// almost_locked_sets.cpp
template <class Cells>
void findAlsXz(const Board<Cells>& board, Findings<Cells>& findings);
template <class Cells>
void findAlsXyWings(const Board<Cells>& board, Findings<Cells>& findings);

// forcing.cpp
enum class Forcing : std::uint8_t { kChain, kNet };
template <class Cells>
void findForcings(const Board<Cells>& board, Findings<Cells>& findings, Forcing forcing);

}  // namespace ninefold
