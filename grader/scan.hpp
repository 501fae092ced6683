#pragma once

#include <array>
#include <cstdint>

#include "common/puzzle.hpp"
#include "grader/config/config.hpp"

namespace ninefold {

struct Trace;

// How fast each kind of single is spotted. Whole numbers, so that cells which tie do so exactly.
class ScanSpeeds {
 public:
  static constexpr std::int64_t kUnitsPerRate = 1000;
  using ByEmptyCells = std::array<std::int64_t, kLargestSize + 1>;

  ScanSpeeds(const Config& config, int size);

  TechniqueSet kinds() const { return kinds_; }
  const ByEmptyCells& of(Technique kind) const { return speeds_[kind]; }
  const ByEmptyCells& ofPencilledNaked() const { return pencilledNaked_; }

 private:
  TechniqueSet kinds_;  // those that are on the ladder and have a rate
  PerSingle<ByEmptyCells> speeds_;
  ByEmptyCells pencilledNaked_{};
};

// All but `time` are counts divided by the number of cells in the grid.
struct Scan {
  double time = 0;   // each wait, times the share of cells that were empty during it
  double stall = 0;  // cells empty when singles first ran out
  double marks = 0;  // candidates at that point, beyond two for each cell; or how open the sums are
  double pencilStall = 0;   // cells empty at the first round that needs pencil marks
  double patternStall = 0;  // cells empty at the first round beyond locked candidates
  double cageMarks = 0;  // candidates that the sums allow at the start, beyond two digits in three
};

// Models a person looking for singles. Each empty cell gains progress at the summed speeds of the
// singles that would fill it, and is filled when that reaches 10. When none is left, the trace's
// harder rounds are applied at no cost.
template <class Cells>
Scan scanForSingles(const Board<Cells>& start, const Trace& trace, const ScanSpeeds& speeds);
Scan scanForSingles(const Puzzle& puzzle, const Trace& trace, const ScanSpeeds& speeds);

}  // namespace ninefold
