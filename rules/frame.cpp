// Frame: a clue is the sum of its line as far as the end of the first box.
#include "rules/sequences.hpp"

namespace ninefold {
namespace {

std::string_view faultOfFrame(const LayoutKind& kind) {
  using enum LayoutKind::Feature;
  return kind.has(kLatin) || kind.has(kJigsaw) ? "+frame needs boxes" : "";
}

constexpr ConstraintKind kFrameKind = totalKind({.name = "frame",
                                                 .noun = "frame clue",
                                                 .scope = Scope::kFirstBox,
                                                 .glyph = Glyph::kTickedNumber});
constexpr std::array kFrameKinds{&kFrameKind};

}  // namespace

extern constexpr Rule kFrame{.name = "frame",
                             .noun = "frame puzzle",
                             .marks = "frame clues",
                             .phrases = "frame_rule",
                             .aliases = "framesudoku sumframe",
                             .words = "outside sum total addup",
                             .kinds = kFrameKinds,
                             .faultWith = faultOfFrame};

}  // namespace ninefold
