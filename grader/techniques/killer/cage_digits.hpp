// Which digits can fill the cells of a sum.
#pragma once

#include <string>
#include <vector>

#include "common/sums.hpp"
#include "grader/findings.hpp"

namespace ninefold {

using SumFindings = Findings<SumCells>;
using SumWriter = StepWriter<SumCells>;
using Cage = Compiled<CellSum>;

// The ways to fill some empty cells from their candidates.
struct Fillings {
  std::vector<DigitSet> combinations;  // the digits of each way, with no set listed twice
  PerCell<SumCells, DigitSet> digits;  // those that each cell has in any way

  // The digits that every way has.
  DigitSet required() const;
  // Eliminates each candidate of the cells that no way uses.
  void removeOthers(const SumCells& cells, const SumBoard& board, SumFindings& findings) const;
};

// For cells whose digits all differ, and make one of these combinations.
Fillings fillingsOf(const SumCells& cells, std::span<const DigitSet> combinations,
                    const SumBoard& board);
// For the empty cells of a cage.
Fillings fillingsOf(const Sum& cage, const SumBoard& board);
// For a few cells, of which only peers must differ.
Fillings looseFillingsOf(const Sum& sum, const SumBoard& board);

// Shows the cage, and records that the step relies on its digits. Returns its name for a sentence.
Filler restOnCage(const Cage& cage, const Sum& open, SumWriter& step);

// The same, and says to look at it.
void introduceCage(const Cage& cage, const Sum& open, SumWriter& step);

}  // namespace ninefold
