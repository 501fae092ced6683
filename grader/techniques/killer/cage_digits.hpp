// Which digits can fill the cells of a sum.
#pragma once

#include <string>
#include <vector>

#include "common/sums.hpp"
#include "grader/findings.hpp"

namespace ninefold {

using Cage = Compiled<CellSum>;

// The ways to fill some empty cells from their candidates.
template <class Cells>
struct Fillings {
  std::vector<DigitSet> combinations;  // the digits of each way, with no set listed twice
  PerCell<Cells, DigitSet> digits;     // those that each cell has in any way

  // The digits that every way has.
  DigitSet required() const;
  // Eliminates each candidate of the cells that no way uses.
  void removeOthers(const Cells& cells, const Board<Cells>& board, Findings<Cells>& findings) const;
};

// For cells whose digits all differ, and make one of these combinations.
template <class Cells>
Fillings<Cells> fillingsOf(const Cells& cells, std::span<const DigitSet> combinations,
                           const Board<Cells>& board);
// For the empty cells of a cage.
template <class Cells>
Fillings<Cells> fillingsOf(const Sum<Cells>& cage, const Board<Cells>& board) {
  return fillingsOf(cage.added, combinationsOf(cage.added.size(), cage.total), board);
}
// For a few cells, of which only peers must differ.
template <class Cells>
Fillings<Cells> looseFillingsOf(const Sum<Cells>& sum, const Board<Cells>& board);

// Shows the cage, and records that the step relies on its digits. Returns its name for a sentence.
template <class Cells>
Filler restOnCage(const Cage& cage, const Sum<Cells>& open, StepWriter<Cells>& step) {
  step.restsOn(Cells(cage.cells) - open.added);
  step.showSummed(cage.cells);
  return {"cage", ConstraintIndex{cage.origin}};
}

// The same, and says to look at it.
template <class Cells>
void introduceCage(const Cage& cage, const Sum<Cells>& open, StepWriter<Cells>& step) {
  const Filler name = restOnCage(cage, open, step);
  if (open.total == cage.total) {
    step.say("cage", {name});
  } else {
    step.say("cage_rest", {name, {"total", open.total}});
  }
}

}  // namespace ninefold
