// XV: the digits on either side of an X add up to 10, and those of a V to 5.
#include "rules/neighbours.hpp"

namespace ninefold {
namespace {

template <int... Totals>
constexpr bool addUpTo(int first, int second, int /*value*/) {
  return ((first + second == Totals) || ...);
}

template <int Total>
constexpr ConstraintKind numeralKind(std::string_view name, std::string_view letter, Glyph glyph) {
  return edgeKind<addUpTo<Total>>({.name = name,
                                   .noun = letter,
                                   .fPuzzlesKey = "xv",
                                   .fPuzzlesWord = letter,
                                   .glyph = glyph,
                                   .complement = [](Constraint mark, int size) {
                                     return Total == size + 1 ? std::optional(std::move(mark))
                                                              : std::nullopt;
                                   }});
}

void forbidWithoutNumeral(const Constraint& /*rule*/, const Layout& layout,
                          Primitives& primitives) {
  forbidUnmarked(addUpTo<5, 10>, {"x", "v"}, layout, primitives);
}

constexpr ConstraintKind kX = numeralKind<10>("x", "X", Glyph::kLetterX);
constexpr ConstraintKind kV = numeralKind<5>("v", "V", Glyph::kLetterV);
constexpr ConstraintKind kNotXv{.name = "non_xv",
                                .noun = "rule against unmarked fives and tens",
                                .fPuzzlesKey = "negative",
                                .fPuzzlesWord = "xv",
                                .compile = forbidWithoutNumeral,
                                .complement = nullptr};
constexpr std::array kXvKinds{&kX, &kV, &kNotXv};

constexpr std::string_view kWordsOfXv =
    "sum xsum total addup between adjacent neighbo orthogonal marked";

}  // namespace

extern constexpr Rule kXv{.name = "xv",
                          .noun = "sudoku XV",
                          .marks = "Xs and Vs",
                          .phrases = "xv_rule no_xv_rule",
                          .aliases = "xv",
                          .words = kWordsOfXv,
                          .kinds = kXvKinds,
                          .isRuleOf = [](const Constraints& all) { return hasKind(all, kNotXv); }};

extern constexpr Rule kXvPairs{.name = "xv_pairs",
                               .noun = "sudoku XV",
                               .marks = "Xs and Vs",
                               .phrases = "xv_rule some_marks_rule",
                               .aliases = "xv",
                               .words = kWordsOfXv,
                               .kinds = std::span(kXvKinds).first(2),
                               .percentMarked = 80};

}  // namespace ninefold
