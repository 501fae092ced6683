// Quadruple: the four cells round a circle hold its digits. Its value is those digits in rising
// order, read as a number.
#include "rules/sequences.hpp"

namespace ninefold {
namespace {

int numberOf(std::string digits) {
  std::ranges::sort(digits);
  return std::stoi(digits);
}

Fold foldOfQuadruple(const Constraint& circle, const Layout& /*layout*/) {
  return {[all = circle.value](Fold::Memory& wanted, int digit, std::size_t place) {
            std::string left = std::to_string(place == 0 ? all : wanted[0]);
            if (const std::size_t at = left.find(std::to_string(digit)); at != std::string::npos)
              left[at] = '0';
            wanted[0] = numberOf(left);
            return true;
          },
          [](const Fold::Memory& wanted) { return wanted[0] == 0; }};
}

std::optional<int> digitsRound(std::span<const Cell> cells, const Grid& solution) {
  std::string digits;
  for (const Cell cell : cells) digits += symbolOf(solution[cell]);
  return numberOf(digits);
}

std::optional<Constraint> complementOfQuadruple(Constraint circle, int size) {
  std::string digits = std::to_string(circle.value);
  for (char& digit : digits) digit = static_cast<char>('0' + size + 1 - (digit - '0'));
  circle.value = numberOf(digits);
  return circle;
}

constexpr ConstraintKind kQuadrupleKind{.name = "quadruple",
                                        .noun = "quadruple",
                                        .fPuzzlesKey = "quadruple",
                                        .valueNoun = "digits",
                                        .site = Site::kCorner,
                                        .glyph = Glyph::kCircledDigits,
                                        .compile = compileFold<foldOfQuadruple>,
                                        .valueOn = digitsRound,
                                        .complement = complementOfQuadruple};
constexpr std::array kQuadrupleKinds{&kQuadrupleKind};

}  // namespace

extern constexpr Rule kQuadruple{.name = "quadruple",
                                 .noun = "quadruple puzzle",
                                 .marks = "quadruples",
                                 .phrases = "quadruple_rule",
                                 .aliases = "quadruplesudoku",
                                 .words = "circle touch adjacent",
                                 .kinds = kQuadrupleKinds,
                                 .percentMarked = 48};

}  // namespace ninefold
