// Arrow: the digits along an arrow add up to the one in its circle.
#include "rules/sequences.hpp"

namespace ninefold {
namespace {

Fold foldOfArrow(const Constraint& /*arrow*/, const Layout& /*layout*/) {
  return {[](Fold::Memory& left, int digit, std::size_t place) {
            return (left[0] += place == 0 ? digit : -digit) >= 0;
          },
          [](const Fold::Memory& left) { return left[0] == 0; }};
}

std::vector<CellSum> sumOfShaft(const Constraint& arrow, const Layout& /*layout*/,
                                const Grid& written) {
  const Digit circled = written[arrow.cells.front()];
  if (circled == kBlank) return {};
  return {{{arrow.cells.begin() + 1, arrow.cells.end()}, valueOf(circled)}};
}

constexpr ConstraintKind kArrowKind{.name = "arrow",
                                    .noun = "arrow",
                                    .fPuzzlesKey = "arrow",
                                    .site = Site::kPath,
                                    .isOrdered = true,
                                    .glyph = Glyph::kArrow,
                                    .compile = compileFold<foldOfArrow>,
                                    .complement = nullptr,
                                    .sumsKnown = sumOfShaft};
constexpr std::array kArrowKinds{&kArrowKind};

}  // namespace

extern constexpr Rule kArrow{.name = "arrow",
                             .noun = "arrow puzzle",
                             .marks = "arrows",
                             .phrases = "arrow_rule",
                             .aliases = "arrow",
                             .words = "sum total addup circle grey gray colo marked",
                             .kinds = kArrowKinds,
                             .percentMarked = 36,
                             .longestLine = 4};

}  // namespace ninefold
