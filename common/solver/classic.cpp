#include "common/solver/classic.hpp"

#include <algorithm>

#include "common/solver/backend.hpp"

namespace ninefold::solver {
namespace {

const Backend& backendFor([[maybe_unused]] SolverPath path = bestSolverPath()) {
#ifdef __x86_64__
  if (path != SolverPath::kPortable)
    return path == SolverPath::kAvx2 ? kAvx2Backend : kAvx512Backend;
#endif
  return kPortableBackend;
}

BandMasks masksOf(const Grid& clues, const Backend& backend) {
  BandMasks masks;
  backend.toMasks(clues.digits().data(), masks);
  return masks;
}

void eliminate(BandMasks& masks, Cell cell, Digit digit) {
  masks.at(digit, bandOf(cell)) &= ~bitOf(cell);
}

void keepOnly(BandMasks& masks, Cell cell, DigitSet digits) {
  for (const Digit digit : kAllDigits) {
    if (!digits.contains(digit)) eliminate(masks, cell, digit);
  }
}

BandMasks masksOf(const Puzzle& puzzle, const Backend& backend) {
  BandMasks masks = masksOf(puzzle.clues, backend);
  for (const Cell cell : KeyRange<Cell>(0, puzzle.pencilMarks.size()))
    keepOnly(masks, cell, puzzle.pencilMarks[indexOf(cell)]);
  return masks;
}

Grid gridOf(const BandMasks& solved, const Backend& backend) {
  Grid grid(kCells);
  backend.toDigits(solved, &grid[Cell{}]);
  return grid;
}

}  // namespace

std::uint64_t solveClassic(const Puzzle& puzzle, std::uint64_t limit, Grid& solution,
                           SolverPath path) {
  const Backend& backend = backendFor(path);
  return backend.search(masksOf(puzzle, backend), limit, [&](const BandMasks& solved) {
    backend.toDigits(solved, &solution[Cell{}]);
  });
}

std::uint64_t visitClassic(const Puzzle& puzzle, std::uint64_t limit,
                           const std::function<void(const Grid&)>& visit) {
  const Backend& backend = backendFor();
  return backend.search(masksOf(puzzle, backend), limit,
                        [&](const BandMasks& solved) { visit(gridOf(solved, backend)); });
}

bool needsMoreThanLocks(const Grid& clues) {
  return backendFor().needsGuess(masksOf(clues, backendFor()));
}

Solutions findClassicRival(const Grid& clues, const Grid& solution, std::span<const Cell> cells) {
  const Backend& backend = backendFor();
  Solutions rival;
  const SolutionVisitor keep = [&](const BandMasks& solved) {
    rival.first = gridOf(solved, backend);
  };
  BandMasks agreeing = masksOf(clues, backend);
  for (const Cell cell : cells) {
    BandMasks differing = agreeing;
    eliminate(differing, cell, solution[cell]);
    rival.count = backend.search(differing, 1, keep);
    if (rival.first) break;
    keepOnly(agreeing, cell, {solution[cell]});
  }
  return rival;
}

}  // namespace ninefold::solver
