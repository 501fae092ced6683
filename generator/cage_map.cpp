#include "generator/cage_map.hpp"

#include <algorithm>

#include "common/sums.hpp"
#include "rules/constraints.hpp"

namespace ninefold {
namespace {

// Printed puzzles have few larger cages, and about this share of cages beyond pairs.
constexpr int kLargestDrawnCage = 6;
constexpr int kLeastPercentBeyondPairs = 30;

}  // namespace

CageMap::CageMap(const Puzzle& full, const ConstraintKind& kind, Symmetry symmetry)
    : full_(&full), kind_(&kind), symmetry_(symmetry), members_(full.clues.digits().size()) {
  for (const Cell cell : layout().cells()) isolate(cell);
}

std::vector<Cell> CageMap::neighboursOf(Cell cell) const {
  const auto [row, column] = layout().footprint().placeOf(cell);
  std::vector<Cell> beside;
  beside.reserve(4);
  for (const Place place :
       {Place{row - 1, column}, {row, column - 1}, {row, column + 1}, {row + 1, column}}) {
    if (const std::optional<Cell> other = layout().footprint().cellAt(place))
      beside.push_back(*other);
  }
  return beside;
}

void CageMap::isolate(Cell cell) { members_[indexOf(cell)] = {cell, cell, {full_->clues[cell]}}; }

void CageMap::dissolve(Cell cell) {
  if (isLone(cell)) return;
  forEachMember(cell, [&](Cell member) { isolate(member); });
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
  if (memberAt(one).digits.intersects(memberAt(other).digits)) return false;
  const std::vector<Member> before = members_;
  std::vector<std::pair<Cell, Cell>> pairs{{one, other}};
  for (std::size_t at = 0; at < pairs.size(); ++at) {
    const auto [first, second] = pairs[at];
    const auto [own, added] = std::pair(memberAt(first), memberAt(second));
    if (own.first != added.first) {
      const DigitSet digits = own.digits | added.digits;
      if (own.digits.intersects(added.digits) || digits.size() > kLargestDrawnCage) {
        members_ = before;
        return false;
      }
      std::swap(members_[indexOf(first)].next, members_[indexOf(second)].next);
      forEachMember(first, [&, head = std::min(own.first, added.first)](Cell cell) {
        members_[indexOf(cell)] = {head, memberAt(cell).next, digits};
      });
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
  std::vector<Cell> waiting;
  for (const Cell cell : layout().cells()) {
    if (isLone(cell)) waiting.push_back(cell);
  }
  while (!waiting.empty()) {
    const Cell cell = waiting[random.below(waiting.size())];
    if (random.below(100) >= lonePercent) {
      std::vector<Cell> choices = neighboursOf(cell);
      random.shuffle(choices);
      const auto joinsAny = [&](bool mustWait) {
        return std::ranges::any_of(choices, [&](Cell other) {
          return (!mustWait || std::ranges::binary_search(waiting, other)) && join(cell, other);
        });
      };
      if (random.below(100) < growthPercent || !joinsAny(true)) joinsAny(false);
    }
    const Cell image = imagesOf(layout(), symmetry_, cell).front();
    std::erase_if(waiting,
                  [&](Cell other) { return !isLone(other) || other == cell || other == image; });
  }
}

std::vector<Cell> CageMap::misshapenCells() const {
  std::vector<Cell> lone;
  std::vector<Cell> pairs;
  std::size_t beyondPairs = 0;
  for (const Cell cell : layout().cells()) {
    if (memberAt(cell).first != cell) continue;
    const int size = memberAt(cell).digits.size();
    if (size <= 2) (size == 1 ? lone : pairs).push_back(cell);
    beyondPairs += size > 2 ? 1 : 0;
  }
  const bool hasFewPairs =
      100 * beyondPairs >= kLeastPercentBeyondPairs * (beyondPairs + pairs.size());
  return !lone.empty() || hasFewPairs ? lone : pairs;
}

int CageMap::openness() const {
  int openness = 0;
  for (const Cell cell : layout().cells()) {
    const auto [first, next, digits] = memberAt(cell);
    if (first != cell) continue;
    DigitSet possible;
    for (const DigitSet way : combinationsOf(digits.size(), totalOf(digits)))
      possible |= way.keptIf(layout().allDigits().containsAll(way));
    openness += digits.size() * possible.size();
  }
  return openness;
}

Puzzle CageMap::puzzle() const {
  Constraints constraints = layout().constraints();
  for (const Cell first : layout().cells()) {
    if (memberAt(first).first != first) continue;
    Constraint& cage = constraints.emplace_back(Constraint{kind_, {}});
    cage.cells.reserve(kLargestDrawnCage);
    forEachMember(first, [&](Cell cell) { cage.cells.push_back(cell); });
    cage.value = kind_->valueOn(cage.cells, full_->clues).value();
  }
  const Rules rules = rulesOf(constraints);
  return {Grid(layout().cellCount()), {}, layout().with(rules, std::move(constraints))};
}

}  // namespace ninefold
