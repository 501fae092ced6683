// Skyscraper: a clue counts the digits of its line that are higher than all before them.
#include "rules/sequences.hpp"

namespace ninefold {
namespace {

Fold foldOfSkyscrapers(const Constraint& clue, const Layout& /*layout*/) {
  return {[value = clue.value](Fold::Memory& memory, int digit, std::size_t) {
            auto& [seen, highest, unused] = memory;
            if (digit > highest) ++seen;
            highest = std::max(highest, digit);
            return seen <= value;
          },
          [value = clue.value](const Fold::Memory& memory) { return memory[0] == value; }};
}

std::optional<int> countSeen(std::span<const Cell> line, const Grid& solution) {
  int seen = 0;
  Digit highest = kBlank;
  for (const Cell cell : line) {
    if (solution[cell] > highest) ++seen;
    highest = std::max(highest, solution[cell]);
  }
  return seen;
}

constexpr ConstraintKind kSkyscraperKind{.name = "skyscraper",
                                         .noun = "skyscraper clue",
                                         .fPuzzlesKey = "skyscraper",
                                         .valueNoun = "count",
                                         .site = Site::kOutside,
                                         .isOrdered = true,
                                         .glyph = Glyph::kBoxedNumber,
                                         .compile = compileFold<foldOfSkyscrapers>,
                                         .valueOn = countSeen,
                                         .complement = nullptr};
constexpr std::array kSkyscraperKinds{&kSkyscraperKind};

}  // namespace

extern constexpr Rule kSkyscraper{.name = "skyscraper",
                                  .noun = "skyscraper puzzle",
                                  .marks = "skyscraper clues",
                                  .phrases = "skyscraper_rule",
                                  .aliases = "skyscrapersudoku",
                                  .words = "skyscraper outside greater larger smaller",
                                  .kinds = kSkyscraperKinds};

}  // namespace ninefold
