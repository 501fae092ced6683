// Little killer: a clue is the sum of the diagonal that it points along. Digits there may repeat.
#include "rules/sequences.hpp"

namespace ninefold {
namespace {

constexpr ConstraintKind kLittleKillerKind = totalKind({.name = "little_killer",
                                                        .noun = "little killer clue",
                                                        .fPuzzlesKey = "littlekillersum",
                                                        .scope = Scope::kDiagonal,
                                                        .glyph = Glyph::kPointingNumber});
constexpr std::array kLittleKillerKinds{&kLittleKillerKind};

}  // namespace

extern constexpr Rule kLittleKiller{.name = "little_killer",
                                    .noun = "little killer",
                                    .marks = "little killer clues",
                                    .phrases = "little_killer_rule",
                                    .aliases = "littlekiller",
                                    .words = "outside sum total addup killer arrow diagonal marked",
                                    .kinds = kLittleKillerKinds};

}  // namespace ninefold
