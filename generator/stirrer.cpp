#include "generator/stirrer.hpp"

#include <utility>

namespace ninefold {

Stirrer::Stirrer(const Layout& layout, Grid full) : size_(layout.size()), grid_(std::move(full)) {
  for (const Cell cell : layout.cells()) {
    const std::span<const House> houses = layout.housesOf(cell);
    housesOf_.emplace_back(houses.begin(), houses.end());
    for (const House house : houses) holders_[house][grid_[cell]] = cell;
  }
}

bool Stirrer::trade(Random& random) {
  const auto start = static_cast<Cell>(random.below(size_ * size_));
  const int partner = (valueOf(grid_[start]) + random.below(size_ - 1)) % size_ + 1;
  tradedDigits_ = {grid_[start], static_cast<Digit>(partner)};
  traded_.assign(1, start);

  AnyCells reached{start};
  for (std::size_t at = 0; at < traded_.size(); ++at) {
    const Digit other = tradedDigits_.without(grid_[traded_[at]]).first();
    for (const House house : housesOf_[indexOf(traded_[at])]) {
      const Cell dragged = holders_[house][other];
      if (!reached.contains(dragged)) traded_.push_back(dragged);
      reached.insert(dragged);
    }
  }
  if (std::ssize(traded_) == 2L * size_) return false;
  swapTraded();
  return true;
}

void Stirrer::swapTraded() {
  for (const Cell cell : traded_) {
    grid_[cell] = tradedDigits_.without(grid_[cell]).first();
    for (const House house : housesOf_[indexOf(cell)]) holders_[house][grid_[cell]] = cell;
  }
}

void Stirrer::exchangeRegions(Cell one, Cell other) {
  constexpr std::size_t kAfterRowAndColumn = 2;
  House& first = housesOf_[indexOf(one)][kAfterRowAndColumn];
  House& second = housesOf_[indexOf(other)][kAfterRowAndColumn];
  std::swap(holders_[first][grid_[one]], holders_[second][grid_[other]]);
  std::swap(first, second);
}

}  // namespace ninefold
