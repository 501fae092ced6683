#include "grader/explain/pencil_grid.hpp"

namespace ninefold {

PencilGrid::PencilGrid(const Puzzle& puzzle)
    : layout_(puzzle.layout), digits_(puzzle.clues), candidates_(puzzle.pencilMarks) {
  candidates_.resize(digits_.digits().size(), layout_->allDigits());
  for (const AllowedDigits& allowed : layout_->primitives().allowed())
    candidates_[indexOf(allowed.cell)] &= allowed.digits;
  for (const Cell cell : layout_->cells()) {
    if (digits_[cell] != kBlank) place({cell, digits_[cell]});
  }
}

void PencilGrid::apply(const Step& step) {
  for (const auto [cell, digit] : step.eliminations) candidates_[indexOf(cell)].erase(digit);
  for (const Candidate placed : step.placements) place(placed);
}

void PencilGrid::place(Candidate placed) {
  digits_[placed.cell] = placed.digit;
  candidates_[indexOf(placed.cell)] = {};
  layout_->withCells([&]<class Cells>() {
    for (const Cell peer : layout_->geometry<Cells>().peersOf[placed.cell])
      candidates_[indexOf(peer)].erase(placed.digit);
  });
}

}  // namespace ninefold
