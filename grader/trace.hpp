#pragma once

#include <vector>

#include "common/puzzle.hpp"
#include "grader/scan.hpp"
#include "grader/step.hpp"

namespace ninefold {

// One round of the ladder, or one guess.
struct Round {
  Technique technique{};
  int emptyCells = 0;  // before it
  int count = 1;       // for singles, the cells filled
  int length = 0;      // for chains, almost locked sets and forcing

  // Left out for singles, which are quicker to find again than to store.
  std::vector<Candidate> eliminations{};
  std::vector<Candidate> placements{};

  std::vector<Step> steps{};  // only on request
};

// The way from a puzzle to its solution. Branches that were taken back leave only their counts.
struct Trace {
  std::vector<Round> rounds;
  int guesses = 0;
  int backtracks = 0;
  AnyCells unsolved;  // where the ladder stalled and guessing was not allowed
  Scan scan;          // only on request, and if it was solved
};

struct ReplayOptions {
  bool mayGuess = true;
  bool describesSteps = false;
  const ScanSpeeds* scanSpeeds = nullptr;
};

// Solves a puzzle in rounds, guessing where no technique applies. It must have one solution. The
// trace is the same for every disguise of the puzzle, apart from the names of cells and digits.
Trace replay(const Puzzle& puzzle, const Ladder& ladder, ReplayOptions options = {});

}  // namespace ninefold
