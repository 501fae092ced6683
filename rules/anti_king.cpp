// Anti-king: no digit repeats a king's move away.
#include "rules/neighbours.hpp"

namespace ninefold {
namespace {

// Its other moves stay in a row or a column.
constexpr std::array kKingMoves{Move{1, 1}, Move{1, -1}};

constexpr ConstraintKind kKingsApart{
    .name = "anti_king",
    .noun = "king's rule",
    .fPuzzlesKey = "antiking",
    .compile = [](const Constraint&, const Layout& layout, Primitives& primitives) {
      keepApart(kKingMoves, layout, primitives);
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
