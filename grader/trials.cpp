#include "grader/trials.hpp"

namespace ninefold {
namespace {

template <class Cells>
Board<Cells> boardAtFirstGuess(const Puzzle& puzzle, const Trace& trace) {
  Board<Cells> board(puzzle);
  for (const Round& round : trace.rounds) {
    if (round.technique == Technique::kGuess) break;
    for (const Candidate gone : round.eliminations) board.eliminate(gone);
    for (const Candidate placed : round.placements) board.place(placed);
  }
  board.placeSingles();
  return board;
}

template <class Cells>
int trialsToFill(const Board<Cells>& board) {
  const int empty = board.emptyCells().size();
  int trials = 0;
  int filled = 0;
  for (const Cell cell : board.emptyCells()) {
    for (const Digit digit : board.candidates(cell)) {
      Board<Cells> trial = board;
      trial.place({cell, digit});
      trial.placeSingles();
      ++trials;
      filled += trial.contradiction() ? empty : empty - trial.emptyCells().size();
    }
  }
  return filled == 0 ? 0 : empty * trials / filled;
}

}  // namespace

int trialsToFill(const Puzzle& puzzle, const Trace& trace) {
  return puzzle.layout->withCells(
      [&]<class Cells>() { return trialsToFill(boardAtFirstGuess<Cells>(puzzle, trace)); });
}

}  // namespace ninefold
