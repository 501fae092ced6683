// Between: the digits on a line lie strictly between those in the circles at its ends.
#include "rules/sequences.hpp"

namespace ninefold {
namespace {

Fold foldOfBetween(const Constraint& line, const Layout& /*layout*/) {
  return {[last = line.cells.size() - 1](Fold::Memory& memory, int digit, std::size_t place) {
    auto& [first, farthest, way] = memory;
    if (place == 0) {
      first = farthest = digit;
      return true;
    }
    if (place == last) return way == 0 || way * (digit - farthest) > 0;
    if (way == 0) way = digit > first ? 1 : -1;
    farthest = way * std::max(way * farthest, way * digit);
    return way * (digit - first) > 0;
  }};
}

constexpr ConstraintKind kBetweenKind{.name = "between",
                                      .noun = "between line",
                                      .fPuzzlesKey = "betweenline",
                                      .site = Site::kPath,
                                      .glyph = Glyph::kRingedLine,
                                      .compile = compileFold<foldOfBetween>};
constexpr std::array kBetweenKinds{&kBetweenKind};

}  // namespace

extern constexpr Rule kBetween{
    .name = "between",
    .noun = "between puzzle",
    .marks = "between lines",
    .phrases = "between_rule",
    .aliases = "betweenline",
    .words = "between circle greater larger smaller grey gray colo marked",
    .kinds = kBetweenKinds,
    .percentMarked = 42,
    .shortestLine = 4,
    .longestLine = 6};

}  // namespace ninefold
