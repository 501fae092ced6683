// What the rules share that read a list of cells in order.
#pragma once

#include "rules/neighbours.hpp"

namespace ninefold {

// The fold may depend on the constraint's kind, value, length and stretches, and on the grid's
// size.
void addSequence(const Constraint& constraint, const Fold& fold, const Layout& layout,
                 Primitives& primitives);

// For ConstraintKind::compile, where a fold says it all.
template <Fold (*FoldOf)(const Constraint&, const Layout&)>
void compileFold(const Constraint& constraint, const Layout& layout, Primitives& primitives) {
  addSequence(constraint, FoldOf(constraint, layout), layout, primitives);
}

// The parts into which the borders of boxes, or of a jigsaw's regions, cut a path.
std::vector<std::vector<Cell>> stretchesOf(std::span<const Cell> path, const Layout& layout);

int totalOf(std::span<const Cell> cells, const Grid& grid);

// Completes the kind of a clue that is the plain total of its cells.
constexpr ConstraintKind totalKind(ConstraintKind kind) {
  kind.valueNoun = "sum";
  kind.site = Site::kOutside;
  kind.isOrdered = true;
  kind.compile = [](const Constraint& clue, const Layout& layout, Primitives& primitives) {
    addSequence(clue,
                {[&](Fold::Memory& total, int digit, std::size_t) {
                   return (total[0] += digit) <= clue.value;
                 },
                 [&](const Fold::Memory& total) { return total[0] == clue.value; }},
                layout, primitives);
  };
  kind.valueOn = [](std::span<const Cell> cells, const Grid& solution) {
    return std::optional(totalOf(cells, solution));
  };
  kind.complement = [](Constraint clue, int size) {
    clue.value = (size + 1) * static_cast<int>(clue.cells.size()) - clue.value;
    return std::optional(std::move(clue));
  };
  kind.sumsKnown = [](const Constraint& clue, const Layout&, const Grid&) {
    return std::vector<CellSum>{{clue.cells, clue.value}};
  };
  return kind;
}

}  // namespace ninefold
