// Odd/even: a circle holds an odd digit, and a square an even one.
#include <array>

#include "common/layout.hpp"
#include "rules/table.hpp"

namespace ninefold {
namespace {

// `Remainder` is what is left when the digit is halved.
template <int Remainder>
constexpr ConstraintKind parityKind(std::string_view name, std::string_view noun,
                                    std::string_view phrase, Glyph glyph) {
  return {.name = name,
          .noun = noun,
          .phrase = phrase,
          .fPuzzlesKey = name,
          .site = Site::kCell,
          .glyph = glyph,
          .compile =
              [](const Constraint& mark, const Layout& layout, Primitives& primitives) {
                DigitSet digits;
                for (const Digit digit : layout.digits()) {
                  if (valueOf(digit) % 2 == Remainder) digits.insert(digit);
                }
                primitives.add(AllowedDigits{mark.cells.front(), digits});
              },
          .valueOn = [](std::span<const Cell> cells, const Grid& solution) -> std::optional<int> {
            if (valueOf(solution[cells.front()]) % 2 != Remainder) return std::nullopt;
            return 0;
          },
          .complement = [](Constraint mark, int size) -> std::optional<Constraint> {
            mark.kind = &constraintKindNamed((size + 1 - Remainder) % 2 == 1 ? "odd" : "even");
            return mark;
          }};
}

constexpr ConstraintKind kOdd = parityKind<1>("odd", "odd cell", "odd_mark", Glyph::kGreyDisc);
constexpr ConstraintKind kEven =
    parityKind<0>("even", "even cell", "even_mark", Glyph::kGreySquare);
constexpr std::array kParityKinds{&kOdd, &kEven};

}  // namespace

extern constexpr Rule kOddEven{.name = "odd_even",
                               .noun = "odd/even puzzle",
                               .marks = "odd and even cells",
                               .phrases = "odd_even_rule",
                               .aliases = "oddeven evenodd",
                               .words = "circle odd even shade grey gray colo marked",
                               .kinds = kParityKinds,
                               .relatesCells = false,
                               .percentMarked = 40};

}  // namespace ninefold
