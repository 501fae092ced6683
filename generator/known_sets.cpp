#include "generator/known_sets.hpp"

#include <algorithm>

namespace ninefold {
namespace {

constexpr std::size_t kMostKnownSets = 400;

}  // namespace

KnownSets::KnownSets(const Layout& layout, const Grid& solution) {
  if (!layout.isClassic()) return;
  classic_.reserve(kMostKnownSets);
  const Geometry<NarrowCells>& geometry = layout.geometry<NarrowCells>();
  PerDigit<NarrowCells, NarrowCells> holders;
  for (const Cell cell : layout.cells()) holders[solution[cell]].insert(cell);
  for (const Digit one : layout.digits()) {
    for (const Digit other : layout.allDigits().after(one)) {
      for (NarrowCells rest = holders[one] | holders[other]; rest.any();) {
        const NarrowCells before = rest;
        for (NarrowCells next{rest.first()}; next.any();) {
          const Cell cell = next.first();
          rest.erase(cell);
          next = (next | geometry.peersOf[cell]) & rest;
        }
        classic_.push_back(before - rest);
      }
    }
  }
}

bool KnownSets::anyLacksClue(Cell cleared, const AnyCells& given) const {
  const auto clues = given.resized<NarrowCells>();
  const auto [first, last] = others_.equal_range(cleared);
  return std::ranges::any_of(classic_,
                             [&](const NarrowCells& set) { return !set.intersects(clues); }) ||
         std::any_of(first, last,
                     [&](const auto& known) { return !known.second.intersects(given); });
}

void KnownSets::add(Cell cleared, const AnyCells& set) {
  if (classic_.empty()) {
    others_.emplace(cleared, set);
    return;
  }
  // Small sets are the likeliest to lose their last clue again.
  if (classic_.size() >= kMostKnownSets) {
    std::ranges::stable_sort(classic_, {}, &NarrowCells::size);
    classic_.resize(kMostKnownSets / 2);
  }
  classic_.push_back(set.resized<NarrowCells>());
}

}  // namespace ninefold
