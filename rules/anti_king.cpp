// Anti-king: no digit repeats a king's move away.
#include "rules/neighbours.hpp"

namespace ninefold {
namespace {

constexpr std::array kKingMoves{Move{1, 1}, Move{1, -1}};

constexpr ConstraintKind kKingsApart{
    .name = "anti_king",
    .noun = "king's rule",
    .fPuzzlesKey = "antiking",
    .compile = [](const Constraint&, const Layout& layout, Primitives& primitives) {
      keepApart(kKingMoves, layout, primitives);
      // Its other moves stay in a row or a column, except where two grids only touch.
      for (const auto [one, other] : cellsApart(layout, kMovesToNeighbours)) {
        if (!layout.shareHouse(one, other)) primitives.add(DistinctCells{{one, other}});
      }
    }};
constexpr std::array kKingKinds{&kKingsApart};

}  // namespace

extern constexpr Rule kAntiKing{.name = "anti_king",
                                .noun = "anti-king puzzle",
                                .marks = "the king's rule",
                                .phrases = "anti_king_rule",
                                .aliases = "antiking kingsmove kingmove",
                                .words = "chess apart touch diagonal adjacent neighbo",
                                .kinds = kKingKinds};

}  // namespace ninefold
