#include "generator/cage_map.hpp"

#include <algorithm>

#include "rules/constraints.hpp"

namespace ninefold {
namespace {

// Printed puzzles have few larger cages, and about this share of cages beyond pairs.
constexpr int kLargestDrawnCage = 6;
constexpr int kLeastPercentBeyondPairs = 30;

}  // namespace

CageMap::CageMap(const Puzzle& full, const ConstraintKind& kind, Symmetry symmetry)
    : full_(&full), kind_(&kind), symmetry_(symmetry) {
  for (const Cell cell : layout().cells()) cageOf_[cell] = {cell};
}

SumCells CageMap::neighboursOf(Cell cell) const {
  const int row = layout().rowOf(cell);
  const int column = layout().columnOf(cell);
  SumCells beside;
  for (const int step : {-1, 1}) {
    const auto moved = [&](int line) { return std::clamp(line + step, 0, layout().size() - 1); };
    beside |= {layout().cellAt(moved(row), column), layout().cellAt(row, moved(column))};
  }
  return beside.without(cell);
}

void CageMap::dissolve(Cell cell) {
  const SumCells cage = cageOf_[cell];
  if (!cage.hasSeveral()) return;
  for (const Cell member : cage) cageOf_[member] = {member};
  for (const Cell image : imagesOf(layout(), symmetry_, cell)) dissolve(image);
}

void CageMap::dissolveAround(Cell cell, Random& random) {
  dissolve(cell);
  for (const Cell neighbour : neighboursOf(cell)) {
    if (random.below(2) == 0) dissolve(neighbour);
  }
}

// Joins the two cells' cages, and those of their images. False, with no change, if it may not.
bool CageMap::join(Cell one, Cell other) {
  const auto before = cageOf_;
  std::vector<std::pair<Cell, Cell>> pairs{{one, other}};
  for (std::size_t at = 0; at < pairs.size(); ++at) {
    const auto [first, second] = pairs[at];
    const SumCells joined = cageOf_[first] | cageOf_[second];
    DigitSet digits;
    for (const Cell cell : joined) {
      digits.insert(full_->clues[cell]);
      cageOf_[cell] = joined;
    }
    if (digits.size() < joined.size() || joined.size() > kLargestDrawnCage) {
      cageOf_ = before;
      return false;
    }
    for (const std::size_t move : {0U, 1U}) {
      const std::pair image(imagesOf(layout(), symmetry_, first).at(move),
                            imagesOf(layout(), symmetry_, second).at(move));
      if (std::ranges::count(pairs, image) == 0) pairs.push_back(image);
    }
  }
  return true;
}

void CageMap::grow(int growthPercent, int lonePercent, Random& random) {
  for (SumCells waiting = loneCells(); waiting.any();) {
    const Cell cell = random.pick(waiting);
    if (random.below(100) >= lonePercent) {
      SumCells choices = neighboursOf(cell);
      const SumCells preferred = waiting.keptIf(random.below(100) >= growthPercent);
      while (choices.any()) {
        const Cell other =
            random.pick(choices.intersects(preferred) ? choices & preferred : choices);
        if (join(cell, other)) break;
        choices.erase(other);
      }
    }
    waiting &= loneCells();
    waiting -= {cell, imagesOf(layout(), symmetry_, cell).front()};
  }
}

SumCells CageMap::loneCells() const {
  SumCells lone;
  for (const Cell cell : layout().cells())
    lone |= cageOf_[cell].keptIf(!cageOf_[cell].hasSeveral());
  return lone;
}

bool CageMap::looksPrinted() const {
  int cages = 0;
  int beyondPairs = 0;
  for (const Cell cell : layout().cells()) {
    if (cageOf_[cell].first() != cell) continue;
    ++cages;
    beyondPairs += cageOf_[cell].size() > 2 ? 1 : 0;
  }
  return loneCells().empty() && 100 * beyondPairs >= kLeastPercentBeyondPairs * cages;
}

int CageMap::openness() const {
  int openness = 0;
  for (const Cell first : layout().cells()) {
    const SumCells& cage = cageOf_[first];
    if (cage.first() != first) continue;
    DigitSet digits;
    for (const Cell cell : cage) digits.insert(full_->clues[cell]);
    DigitSet possible;
    for (const DigitSet way : combinationsOf(cage.size(), totalOf(digits)))
      possible |= way.keptIf(layout().allDigits().containsAll(way));
    openness += cage.size() * possible.size();
  }
  return openness;
}

Puzzle CageMap::puzzle() const {
  Constraints constraints = layout().constraints();
  for (const Cell first : layout().cells()) {
    if (cageOf_[first].first() != first) continue;
    Constraint& cage = constraints.emplace_back(Constraint{kind_, {}});
    for (const Cell cell : cageOf_[first]) cage.cells.push_back(cell);
    cage.value = kind_->valueOn(cage.cells, full_->clues).value();
  }
  return {Grid(layout().cellCount()), {}, withConstraints(full_->layout, std::move(constraints))};
}

}  // namespace ninefold
