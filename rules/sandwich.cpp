// Sandwich: a clue is the sum of the digits between the lowest and the highest of its line.
#include "rules/sequences.hpp"

namespace ninefold {
namespace {

Fold foldOfSandwich(const Constraint& clue, const Layout& layout) {
  return {[value = clue.value, size = layout.size()](Fold::Memory& memory, int digit, std::size_t) {
            auto& [crusts, total, unused] = memory;
            if (digit == 1 || digit == size) {
              ++crusts;
              return crusts == 1 || (crusts == 2 && total == value);
            }
            if (crusts == 1) total += digit;
            return total <= value;
          },
          [](const Fold::Memory& memory) { return memory[0] == 2; }};
}

// Nothing until both crusts are written.
std::optional<std::vector<Cell>> fillingOf(std::span<const Cell> line, const Grid& written) {
  const auto isCrust = [&](Cell cell) {
    return valueOf(written[cell]) == 1 || valueOf(written[cell]) == std::ssize(line);
  };
  if (std::ranges::count_if(line, isCrust) != 2) return std::nullopt;
  const auto first = std::ranges::find_if(line, isCrust) + 1;
  return std::vector(first, std::find_if(first, line.end(), isCrust));
}

std::optional<int> sumBetweenCrusts(std::span<const Cell> line, const Grid& solution) {
  return totalOf(fillingOf(line, solution).value(), solution);
}

std::vector<CellSum> sumOfFilling(const Constraint& clue, const Layout& /*layout*/,
                                  const Grid& written) {
  const auto filling = fillingOf(clue.cells, written);
  return filling ? std::vector<CellSum>{{*filling, clue.value}} : std::vector<CellSum>();
}

constexpr ConstraintKind kSandwichKind{.name = "sandwich",
                                       .noun = "sandwich clue",
                                       .fPuzzlesKey = "sandwichsum",
                                       .valueNoun = "sum",
                                       .site = Site::kOutside,
                                       .scope = Scope::kLineFromEitherEnd,
                                       .isOrdered = true,
                                       .glyph = Glyph::kNumber,
                                       .compile = compileFold<foldOfSandwich>,
                                       .valueOn = sumBetweenCrusts,
                                       .complement = nullptr,
                                       .sumsKnown = sumOfFilling};
constexpr std::array kSandwichKinds{&kSandwichKind};

}  // namespace

extern constexpr Rule kSandwich{.name = "sandwich",
                                .noun = "sandwich puzzle",
                                .marks = "sandwich clues",
                                .phrases = "sandwich_rule",
                                .aliases = "sandwich",
                                .words = "outside sum total addup between",
                                .kinds = kSandwichKinds};

}  // namespace ninefold
