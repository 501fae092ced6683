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

// "1+2+6 or 1+3+5". A long list is cut short.
std::string sumsText(std::span<const DigitSet> combinations);

// Says "the 17 cage at r1c1", and what it still needs if it is partly filled.
void introduceCage(const Cage& cage, const Sum& open, const SumBoard& board, SumWriter& step);

}  // namespace ninefold
