#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "common/layouts/names.hpp"
#include "common/puzzle.hpp"

namespace ninefold {

using CensusProgress = std::function<void(std::size_t done, std::size_t total)>;

struct CensusRequest {
  LayoutChoice layout;
  bool insistsOnFewestClues = false;  // even where that is slow
  int threads = 1;
  CensusProgress progress = [](std::size_t, std::size_t) {};
};

struct Census {
  std::optional<std::string> grids;
  std::optional<std::string> classes;  // essentially different grids
  std::optional<int> fewestClues;
  std::map<std::string, std::string> omitted;  // the reason, by the name of each figure left out
};

Census takeCensus(const CensusRequest& request);

// The number of classic 9x9 grids, in decimal. Progress is in groups of top bands.
std::string countClassicGrids(const CensusProgress& progress);

// Whether some `clues` cells of a full grid, of at most 8x8, make a puzzle with one solution.
bool hasPuzzleWith(const Puzzle& full, int clues);

}  // namespace ninefold
