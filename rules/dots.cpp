// A white dot joins consecutive digits, and a black dot a digit and its double. The rules differ in
// which dots they have, and in what it means that neighbours have none.
#include "rules/neighbours.hpp"

namespace ninefold {
namespace {

constexpr bool differBy(int first, int second, int value) {
  return std::max(first, second) - std::min(first, second) == (value == 0 ? 1 : value);
}

constexpr bool haveRatio(int first, int second, int value) {
  return std::max(first, second) == std::min(first, second) * (value == 0 ? 2 : value);
}

template <Joins Test>
void forbidWithoutDot(const Constraint& /*rule*/, const Layout& layout, Primitives& primitives) {
  forbidUnmarked(Test, {"white_dot", "black_dot"}, layout, primitives);
}

constexpr ConstraintKind kWhiteDot = edgeKind<differBy>({.name = "white_dot",
                                                         .noun = "white dot",
                                                         .fPuzzlesKey = "difference",
                                                         .valueNoun = "difference",
                                                         .usualValue = [](int) { return 1; },
                                                         .glyph = Glyph::kWhiteDot});
constexpr ConstraintKind kBlackDot = edgeKind<haveRatio>({.name = "black_dot",
                                                          .noun = "black dot",
                                                          .fPuzzlesKey = "ratio",
                                                          .valueNoun = "ratio",
                                                          .usualValue = [](int) { return 2; },
                                                          .glyph = Glyph::kBlackDot,
                                                          .complement = nullptr});
constexpr ConstraintKind kNotConsecutive{.name = "non_consecutive",
                                         .noun = "rule against consecutive neighbours",
                                         .fPuzzlesKey = "nonconsecutive",
                                         .compile = forbidWithoutDot<differBy>};
constexpr ConstraintKind kNotDouble{.name = "non_double",
                                    .noun = "rule against doubles",
                                    .fPuzzlesKey = "negative",
                                    .fPuzzlesWord = "ratio",
                                    .compile = forbidWithoutDot<haveRatio>,
                                    .complement = nullptr};

constexpr std::array kKropkiKinds{&kWhiteDot, &kBlackDot, &kNotConsecutive, &kNotDouble};
constexpr std::array kConsecutiveKinds{&kWhiteDot, &kNotConsecutive};
constexpr std::array kDoublesKinds{&kBlackDot, &kNotDouble};

constexpr std::string_view kWordsOfDots =
    "dot circle between adjacent neighbo orthogonal touch differby difference ratio multipl marked";

}  // namespace

extern constexpr Rule kKropki{.name = "kropki",
                              .noun = "kropki",
                              .marks = "dots",
                              .phrases = "white_dot_rule black_dot_rule no_dot_rule",
                              .aliases = "kropki consecutive nonconsecutive",
                              .words = kWordsOfDots,
                              .kinds = kKropkiKinds,
                              .isRuleOf = [](const Constraints& all) {
                                return hasKind(all, kNotConsecutive) && hasKind(all, kNotDouble);
                              }};

extern constexpr Rule kKropkiPairs{
    .name = "kropki_pairs",
    .noun = "kropki pairs puzzle",
    .marks = "dots",
    .phrases = "white_dot_rule black_dot_rule some_marks_rule",
    .aliases = "kropki consecutive",
    .words = kWordsOfDots,
    .kinds = std::span(kKropkiKinds).first(2),
    .isRuleOf =
        [](const Constraints& all) {
          return hasKind(all, kBlackDot) && (hasKind(all, kWhiteDot) || !hasKind(all, kNotDouble));
        },
    .percentMarked = 55};

extern constexpr Rule kConsecutive{.name = "consecutive",
                                   .noun = "consecutive puzzle",
                                   .marks = "dots",
                                   .phrases = "white_dot_rule no_white_dot_rule",
                                   .aliases = "kropki consecutive nonconsecutive",
                                   .words = kWordsOfDots,
                                   .kinds = kConsecutiveKinds,
                                   .isRuleOf = [](const Constraints& all) {
                                     return hasKind(all, kNotConsecutive) &&
                                            (hasKind(all, kWhiteDot) || hasKind(all, kBlackDot));
                                   }};

extern constexpr Rule kConsecutivePairs{.name = "consecutive_pairs",
                                        .noun = "consecutive pairs puzzle",
                                        .marks = "dots",
                                        .phrases = "white_dot_rule some_marks_rule",
                                        .aliases = "kropki consecutive",
                                        .words = kWordsOfDots,
                                        .kinds = std::span(kConsecutiveKinds).first(1),
                                        .percentMarked = 70};

extern constexpr Rule kNonConsecutive{
    .name = "non_consecutive",
    .noun = "non-consecutive puzzle",
    .marks = "the rule against consecutive neighbours",
    .phrases = "non_consecutive_rule",
    .aliases = "consecutive nonconsecutive",
    .words = "adjacent neighbo orthogonal touch differby difference",
    .kinds = std::span(kConsecutiveKinds).last(1)};

extern constexpr Rule kDoubles{.name = "doubles",
                               .noun = "doubles puzzle",
                               .marks = "black dots",
                               .phrases = "black_dot_rule no_black_dot_rule",
                               .aliases = "kropki",
                               .words = kWordsOfDots,
                               .kinds = kDoublesKinds};

}  // namespace ninefold
