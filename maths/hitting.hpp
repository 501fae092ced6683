#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "common/puzzle.hpp"

namespace ninefold {

struct PuzzleQuest {
  int clues = 0;
  Grid kept{};                  // clues that every puzzle must have, if any
  std::size_t most = SIZE_MAX;  // the search stops at this many
  int threads = 1;

  // Both run on any thread.
  std::function<bool()> shouldStop = [] { return false; };
  std::function<void(std::size_t done, std::size_t total)> progress = [](std::size_t, std::size_t) {
  };
};

struct PuzzlesOfGrid {
  std::vector<Grid> puzzles;  // in ascending order
  bool isComplete = true;
};

// Every puzzle of exactly so many clues whose one solution is this full grid. Throws Error above
// 11x11, or if a kept clue is not the grid's.
PuzzlesOfGrid puzzlesOfGrid(const Puzzle& full, const PuzzleQuest& quest);

}  // namespace ninefold
