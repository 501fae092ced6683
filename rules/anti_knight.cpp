// Anti-knight: no digit repeats a knight's move away.
#include "rules/neighbours.hpp"

namespace ninefold {
namespace {

constexpr std::array kKnightMoves{Move{1, 2}, Move{1, -2}, Move{2, 1}, Move{2, -1}};

constexpr ConstraintKind kKnightsApart{
    .name = "anti_knight",
    .noun = "knight's rule",
    .fPuzzlesKey = "antiknight",
    .compile = [](const Constraint&, const Layout& layout, Primitives& primitives) {
      keepApart(kKnightMoves, layout, primitives);
    }};
constexpr std::array kKnightKinds{&kKnightsApart};

}  // namespace

extern constexpr Rule kAntiKnight{.name = "anti_knight",
                                  .noun = "anti-knight puzzle",
                                  .marks = "the knight's rule",
                                  .phrases = "anti_knight_rule",
                                  .aliases = "antiknight knightsmove knightmove",
                                  .words = "knight chess apart",
                                  .kinds = kKnightKinds};

}  // namespace ninefold
