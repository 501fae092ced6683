// X-sums: a clue is the sum of the first X digits of its line, where X is the first.
#include "rules/sequences.hpp"

namespace ninefold {
namespace {

Fold foldOfXSum(const Constraint& clue, const Layout& /*layout*/) {
  return {[value = clue.value](Fold::Memory& memory, int digit, std::size_t place) {
    auto& [cellsLeft, total, unused] = memory;
    if (place == 0) cellsLeft = digit;
    if (cellsLeft == 0) return true;
    total += digit;
    --cellsLeft;
    return cellsLeft == 0 ? total == value : total < value;
  }};
}

std::span<const Cell> firstX(std::span<const Cell> line, const Grid& written) {
  return line.first(indexOf(written[line.front()]));
}

std::optional<int> sumOfFirstX(std::span<const Cell> line, const Grid& solution) {
  return totalOf(firstX(line, solution), solution);
}

std::vector<CellSum> sumOnceXIsKnown(const Constraint& clue, const Layout& /*layout*/,
                                     const Grid& written) {
  const std::span<const Cell> cells = firstX(clue.cells, written);
  if (cells.empty()) return {};
  return {{{cells.begin(), cells.end()}, clue.value}};
}

constexpr ConstraintKind kXSumsKind{.name = "x_sum",
                                    .noun = "X-sum",
                                    .fPuzzlesKey = "xsum",
                                    .valueNoun = "sum",
                                    .site = Site::kOutside,
                                    .isOrdered = true,
                                    .glyph = Glyph::kCircledNumber,
                                    .compile = compileFold<foldOfXSum>,
                                    .valueOn = sumOfFirstX,
                                    .complement = nullptr,
                                    .sumsKnown = sumOnceXIsKnown};
constexpr std::array kXSumsKinds{&kXSumsKind};

}  // namespace

extern constexpr Rule kXSums{.name = "x_sums",
                             .noun = "puzzle with X-sums",
                             .marks = "X-sums",
                             .phrases = "x_sum_rule",
                             .aliases = "xsum",
                             .words = "outside sum total addup circle adjacent",
                             .kinds = kXSumsKinds};

}  // namespace ninefold
