// Greater-than: a sign between two neighbours opens towards the greater digit.
#include "rules/neighbours.hpp"

namespace ninefold {
namespace {

constexpr bool isGreater(int first, int second, int /*value*/) { return first > second; }

constexpr ConstraintKind kGreater = edgeKind<isGreater>({.name = "greater",
                                                         .noun = "sign",
                                                         .isOrdered = true,
                                                         .glyph = Glyph::kSign,
                                                         .complement = backwards});
constexpr std::array kSignKinds{&kGreater};

}  // namespace

extern constexpr Rule kGreaterThan{
    .name = "greater_than",
    .noun = "greater-than puzzle",
    .marks = "signs",
    .phrases = "greater_than_rule",
    .aliases = "greaterthan lessthan inequalit futoshiki",
    .words = "greater larger smaller between adjacent neighbo orthogonal",
    .kinds = kSignKinds};

}  // namespace ninefold
