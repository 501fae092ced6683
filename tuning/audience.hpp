#pragma once

#include <functional>
#include <string>
#include <vector>

#include "formats/entry.hpp"
#include "formats/notation.hpp"
#include "grader/score.hpp"
#include "support/io/input.hpp"
#include "tuning/statistics.hpp"

namespace ninefold::tuning {

// One puzzle, and how hard people found it.
struct Observation {
  Puzzle puzzle;
  Source source;
  double target = 0;  // a time, or a label's index in --order
  int rows = 1;       // how many were merged into it
  Trace trace{};
  Effort effort{};  // under the starting configuration
  double startScore = 0;
};

// The observations of one file, and of one kind of puzzle: those with sums, or those without.
struct Audience {
  std::string name;
  std::string column;
  double weight = 1;  // how much each of its puzzles counts, beside other audiences'
  std::vector<Observation> observations{};
  // The file's other kind is the audience before this, and their times are in one unit.
  bool isSecondKind = false;

  // These speak of the whole file, so only its first audience has them.
  int skippedRows = 0;
  int hintedRows = 0;     // left out, but no fault
  std::string caution{};  // about how its times were read
  std::string leftOut{};  // why the other kind has no audience

  bool hasSums() const { return observations.front().puzzle.layout->hasSums(); }
  Values targets() const;
  Values startScores() const;
};

struct DataRequest {
  std::string column;
  std::vector<std::string> labels;  // easiest first; none if the column holds times
  int threads = 1;
  std::function<void(const Source&, const std::string& cause)> onSkip;
  ReadOptions reading{};
};

// One for each kind of puzzle that can be fitted, the commoner first. Rows about one puzzle,
// disguised or not, become one observation. Throws Error if the column is missing or neither kind
// has enough rows that can be used.
std::vector<Audience> readAudiences(Input input, const DataRequest& request, const Config& config);

}  // namespace ninefold::tuning
