// What the rules between neighbours share.
#pragma once

#include <initializer_list>

#include "common/layout.hpp"

namespace ninefold {

// How far one cell is from another, down and across.
struct Move {
  int down;
  int across;
};

inline constexpr std::array kMovesToNeighbours{Move{0, 1}, Move{1, 0}};

bool areNeighbours(Cell one, Cell other, const Layout& layout);

// Every two cells that one of the moves joins.
std::vector<std::array<Cell, 2>> cellsApart(const Layout& layout, std::span<const Move> moves);

// Whether two digits go together. The value is a constraint's, with 0 for the usual one.
using Joins = bool (*)(int first, int second, int value);

// Completes the kind of a mark that stands between two neighbours.
template <Joins Test>
constexpr ConstraintKind edgeKind(ConstraintKind kind) {
  kind.site = Site::kEdge;
  kind.compile = [](const Constraint& mark, const Layout& layout, Primitives& primitives) {
    // Neighbours differ, unless they lie in two grids that only touch.
    const bool mayRepeat = !layout.shareHouse(mark.cells.front(), mark.cells.back());
    primitives.addPair(mark.cells.front(), mark.cells.back(), layout.allDigits(),
                       [&](int one, int other) {
                         return (mayRepeat || one != other) && Test(one, other, mark.value);
                       });
  };
  kind.valueOn = [](std::span<const Cell> cells, const Grid& solution) -> std::optional<int> {
    if (!Test(valueOf(solution[cells.front()]), valueOf(solution[cells.back()]), 0))
      return std::nullopt;
    return 0;
  };
  return kind;
}

// No neighbours pass the test, unless one of these kinds of mark stands between them.
void forbidUnmarked(Joins test, std::initializer_list<std::string_view> kinds, const Layout& layout,
                    Primitives& primitives);

// Cells that one of the moves joins hold different digits.
void keepApart(std::span<const Move> moves, const Layout& layout, Primitives& primitives);

// For a kind that says the same from its other end once the digits are written backwards.
std::optional<Constraint> backwards(Constraint constraint, int size);

}  // namespace ninefold
