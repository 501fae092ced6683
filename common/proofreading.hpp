#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/solver/true_candidates.hpp"
#include "common/symmetry/clue_symmetry.hpp"

namespace ninefold {

inline constexpr std::uint64_t kSolutionsCounted = 1000;

// A change to one cell.
struct Repair {
  enum class Action : std::uint8_t { kAdd, kChange, kRemove };

  Action action;
  Candidate clue;  // the new one, or the one to remove

  std::string_view actionName() const;
};

// A new value for one constraint's sum that leaves exactly one solution.
struct SumRepair {
  Constraint constraint;  // as it stands
  int sum;
};

struct SymmetryBreak {
  Symmetry symmetry;
  std::vector<Cell> cells;  // the cells that break it; both cells of a broken pair
};

struct Proofreading {
  std::vector<std::vector<Cell>> clashes;  // equal clues that are peers
  std::vector<Cell> ambiguousCells;        // where solutions differ
  TrueCandidates candidates;
  std::optional<SymmetryBreak> symmetryBreak;
  std::vector<Cell> spareClues;         // any one of them can go
  Constraints spareConstraints;         // likewise
  std::optional<bool> solutionIsRight;  // if one came with the puzzle
  std::vector<Repair> repairs;          // each leaves exactly one solution; likeliest first
  std::vector<std::string> faultsOfClues;
  std::vector<std::string> faultsOfSums;
  std::vector<SumRepair> sumRepairs;
  bool isIncomplete = false;  // some searches were too long, so the lists may lack something
};

// Seeking the clues that would mend a faulty puzzle takes most of the time.
Proofreading proofread(const Puzzle& puzzle, const std::string& claimedSolution,
                       bool seeksRepairs = true);

}  // namespace ninefold
