#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/puzzle.hpp"
#include "rules/layout_choice.hpp"

namespace ninefold {

using CensusProgress = std::function<void(std::size_t done, std::size_t total)>;

struct CensusRequest {
  LayoutChoice layout;
  bool insistsOnFewestClues = false;  // even where that is slow
  bool wantsBurnside = false;         // to count the classes of a plain layout
  int threads = 1;
  CensusProgress progress = [](std::size_t, std::size_t) {};
};

// A class of moves, each of which fixes some grids up to renumbering.
struct FixingClass {
  std::uint64_t moves = 0;
  std::uint64_t grids = 0;  // not counting renumberings

  // One of the moves: where each row and each column goes. If it transposes, rows become columns.
  std::string rows{};
  std::string columns{};
  bool transposes = false;
};

struct ClassCount {
  std::uint64_t classes = 0;
  std::size_t moves = 0;
  std::size_t moveClasses = 0;
  std::vector<FixingClass> fixing{};
};

struct Census {
  std::optional<std::string> grids;
  std::optional<std::string> classes;  // essentially different grids
  std::optional<int> fewestClues;
  std::map<std::string, std::string> omitted;  // the reason, by the name of each figure left out
  std::optional<ClassCount> burnside{};
};

Census takeCensus(const CensusRequest& request);

// Progress is in groups of top bands.
__uint128_t countClassicGrids(const CensusProgress& progress);

// For plain 4x4, 6x6 and 9x9. Progress is in classes of moves.
ClassCount countClasses(const Layout& layout, int threads, const CensusProgress& progress);

}  // namespace ninefold
