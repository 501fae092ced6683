#pragma once

#include "grader/trace.hpp"

namespace ninefold {

// The length of a guess: how little trying a candidate tells the solver, where the trace first
// guesses. It is the number of empty cells, divided by the number that one candidate and the
// singles after it fill on average. A trial that meets a contradiction counts as filling them all.
int trialsToFill(const Puzzle& puzzle, const Trace& trace);

}  // namespace ninefold
