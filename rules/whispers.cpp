// Whispers: neighbours along a line are far apart in value.
#include "rules/sequences.hpp"

namespace ninefold {
namespace {

constexpr int usualStep(int size) { return (size + 1) / 2; }

Fold foldOfWhispers(const Constraint& line, const Layout& layout) {
  const int least = line.value != 0 ? line.value : usualStep(layout.size());
  return {[least](Fold::Memory& last, int digit, std::size_t place) {
    return std::abs(std::exchange(last[0], digit) - digit) >= least || place == 0;
  }};
}

constexpr ConstraintKind kWhispersKind{.name = "whispers",
                                       .noun = "whisper line",
                                       .fPuzzlesKey = "whispers",
                                       .valueNoun = "difference",
                                       .usualValue = usualStep,
                                       .site = Site::kPath,
                                       .mayRevisit = true,
                                       .glyph = Glyph::kBeadedLine,
                                       .compile = compileFold<foldOfWhispers>};
constexpr std::array kWhispersKinds{&kWhispersKind};

}  // namespace

extern constexpr Rule kWhispers{
    .name = "whispers",
    .noun = "whispers puzzle",
    .marks = "whisper lines",
    .phrases = "whispers_rule",
    .aliases = "whisper germanwhisper",
    .words = "adjacent neighbo apart differby difference grey gray colo marked",
    .kinds = kWhispersKinds,
    .percentMarked = 38,
    .shortestLine = 4,
    .longestLine = 7};

}  // namespace ninefold
