// The puzzles for a class's worksheets.
#pragma once

#include "formats/record.hpp"
#include "generator/batch.hpp"

namespace ninefold {

inline constexpr int kMostSheets = 1000;

struct ClassOrder {
  int sheets = 1;
  std::vector<Recipe> recipes;  // one for each puzzle of a sheet
  std::optional<Technique> taught{};
};

// A solve, and the step of it that a lesson shows.
struct WorkedExample {
  Puzzle puzzle;
  Explanation path;
  std::size_t step;
};

struct ClassSet {
  std::vector<std::vector<Record>> sheets;
  std::optional<WorkedExample> example{};  // on no sheet
};

// No puzzle comes twice, even in disguise. Of `request`, the count is not used. Throws Error if
// there are too few.
ClassSet makeClassSet(const ClassOrder& order, const Config& config, const BatchRequest& request);

}  // namespace ninefold
