// Killer: the digits in a cage all differ, and add up to its sum.
#include <algorithm>
#include <array>

#include "common/layout.hpp"
#include "common/layouts/shapes.hpp"

namespace ninefold {
namespace {

void compileCage(const Constraint& cage, const Layout& /*layout*/, Primitives& primitives) {
  primitives.add(DistinctCells{cage.cells});
  primitives.add(CellSum{cage.cells, cage.value});
}

std::optional<int> sumOfCage(std::span<const Cell> cells, const Grid& solution) {
  DigitSet digits;
  int sum = 0;
  for (const Cell cell : cells) {
    if (digits.contains(solution[cell])) return std::nullopt;
    digits.insert(solution[cell]);
    sum += valueOf(solution[cell]);
  }
  return sum;
}

std::optional<Constraint> complementOfCage(Constraint cage, int size) {
  const int whole = (size + 1) * static_cast<int>(cage.cells.size());
  cage.value = std::max(whole - std::max(cage.value, 0), 0);
  return cage;
}

std::string_view faultOfKiller(const LayoutKind& kind) {
  using enum LayoutKind::Feature;
  if (kind.size > kLargestRuleSize || !boxSizeOf(kind.size))
    return "killers are 4x4, 6x6, 8x8 or 9x9";
  const bool hasOtherHouses = kind.features.without(kDiagonal).without(kJigsaw).any();
  return hasOtherHouses ? "+killer combines only with +diagonal and +jigsaw" : "";
}

constexpr ConstraintKind kCage{.name = "cage",
                               .noun = "cage",
                               .phrase = "play_cage",
                               .fPuzzlesKey = "killercage",
                               .valueNoun = "sum",
                               .site = Site::kCage,
                               .glyph = Glyph::kDashedOutline,
                               .compile = compileCage,
                               .valueOn = sumOfCage,
                               .complement = complementOfCage};
constexpr std::array kCageKinds{&kCage};

}  // namespace

extern constexpr Rule kKiller{.name = "killer",
                              .noun = "killer",
                              .marks = "cages",
                              .phrases = "cage_rule",
                              .aliases = "cage killer",
                              .words = "sum total addup dot",
                              .kinds = kCageKinds,
                              .hasSums = true,
                              .relatesCells = false,
                              .faultWith = faultOfKiller};

}  // namespace ninefold
