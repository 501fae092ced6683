#include "generator/known_sets.hpp"

#include <algorithm>

namespace ninefold {
namespace {

constexpr std::size_t kMostKnownSets = 400;

template <class Cells>
void addSetsOfTwoDigits(const Layout& layout, const Grid& solution,
                        std::vector<NarrowCells>& sets) {
  const Geometry<Cells>& geometry = layout.geometry<Cells>();
  PerDigit<Cells, Cells> holders;
  for (const Cell cell : layout.cells()) holders[solution[cell]].insert(cell);
  for (const Digit one : layout.digits()) {
    for (const Digit other : layout.allDigits().after(one)) {
      for (Cells rest = holders[one] | holders[other]; rest.any();) {
        const Cells before = rest;
        for (Cells next{rest.first()}; next.any();) {
          const Cell cell = next.first();
          rest.erase(cell);
          next = (next | geometry.peersOf[cell]) & rest;
        }
        sets.push_back((before - rest).template resized<NarrowCells>());
      }
    }
  }
}

}  // namespace

KnownSets::KnownSets(const Layout& layout, const Grid& solution) {
  // Swapping two digits may break a constraint.
  if (solution.digits().size() > NarrowCells::kCapacity || layout.isConstrained()) return;
  sets_.reserve(kMostKnownSets);
  layout.withCells([&]<class Cells>() { addSetsOfTwoDigits<Cells>(layout, solution, sets_); });
}

bool KnownSets::anyLacksClue(const AnyCells& given) const {
  const auto clues = given.resized<NarrowCells>();
  return std::ranges::any_of(sets_,
                             [&](const NarrowCells& cells) { return !cells.intersects(clues); });
}

void KnownSets::addDifference(const Grid& solution, const Grid& rival) {
  if (sets_.empty()) return;
  // Small sets are the likeliest to lose their last clue again.
  if (sets_.size() >= kMostKnownSets) {
    std::ranges::sort(sets_, {}, &NarrowCells::size);
    sets_.resize(kMostKnownSets / 2);
  }
  NarrowCells differing;
  for (const Cell cell : rival.cells())
    differing |= NarrowCells{cell}.keptIf(rival[cell] != solution[cell]);
  sets_.push_back(differing);
}

}  // namespace ninefold
