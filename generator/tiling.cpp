#include "generator/tiling.hpp"

#include <algorithm>

#include "common/layouts/shapes.hpp"

namespace ninefold {
namespace {

// Splits `size` rows into about sqrt(size) bands. Their heights differ by at most one and read the
// same from either end. The number of bands is odd exactly when `size` is.
std::vector<int> bandHeights(int size) {
  int bands = 2 + size % 2;
  while ((bands + 1) * (bands + 1) < size) bands += 2;
  std::vector<int> heights(static_cast<std::size_t>(bands), size / bands);
  const auto spare = static_cast<std::size_t>(size % bands);
  heights[heights.size() / 2] += static_cast<int>(spare % 2);
  for (std::size_t outer = 0; outer < spare / 2; ++outer) {
    ++heights[outer];
    ++heights[heights.size() - 1 - outer];
  }
  return heights;
}

}  // namespace

// Each region takes a run of cells from every row of its band. A run's width is the number of
// bands, except that one run in each row, and in each region, is sized to make up the total.
Tiling::Tiling(int size, bool isSymmetric, Random& random)
    : size_(size), isSymmetric_(isSymmetric), regionOf_(static_cast<std::size_t>(size * size)) {
  const bool isTurned = random.below(2) == 0;
  const std::vector<int> heights = bandHeights(size);
  const auto usualWidth = static_cast<int>(heights.size());
  int row = 0;
  for (const int height : heights) {
    const std::size_t first = regions_.size();
    regions_.resize(first + static_cast<std::size_t>(height));
    for (int rowsBelow = height - 1; rowsBelow >= 0; --rowsBelow, ++row) {
      const int oddStart = rowsBelow * usualWidth;
      const int oddEnd = oddStart + size - usualWidth * (height - 1);
      for (int column = 0; column < size; ++column) {
        const int place = column >= oddEnd ? rowsBelow + 1 + (column - oddEnd) / usualWidth
                                           : std::min(column / usualWidth, rowsBelow);
        const auto cell = static_cast<Cell>(isTurned ? column * size + row : row * size + column);
        regionOf_[indexOf(cell)] = first + static_cast<std::size_t>(place);
        regions_[regionOf(cell)].push_back(cell);
      }
    }
  }
}

std::optional<Cell> Tiling::neighbourOf(Cell cell, int side) const {
  const int step = side % 2 == 0 ? 1 : -1;
  const int row = static_cast<int>(cell) / size_ + (side < 2 ? step : 0);
  const int column = static_cast<int>(cell) % size_ + (side < 2 ? 0 : step);
  if (std::min(row, column) < 0 || std::max(row, column) >= size_) return std::nullopt;
  return static_cast<Cell>(row * size_ + column);
}

std::optional<Tiling::Move> Tiling::propose(Random& random) const {
  const auto one = static_cast<Cell>(random.below(size_ * size_));
  const std::optional<Cell> across = neighbourOf(one, random.below(4));
  if (!across || regionOf(*across) == regionOf(one)) return std::nullopt;

  AnyCells facing;
  for (const Cell cell : regions_[regionOf(*across)]) {
    for (int side = 0; side < 4; ++side) {
      const std::optional<Cell> back = neighbourOf(cell, side);
      if (back && back != one && regionOf(*back) == regionOf(one)) facing.insert(cell);
    }
  }
  if (facing.empty()) return std::nullopt;
  const Cell other = random.pick(facing);

  const auto imageOf = [&](Cell cell) {
    return static_cast<Cell>(size_ * size_ - 1 - static_cast<int>(cell));
  };
  if (!isSymmetric_ || imageOf(one) == other) return Move{{{{one, other}}}, 1};
  if (imageOf(one) == one || imageOf(other) == other) return std::nullopt;
  return Move{{{{one, other}, {imageOf(one), imageOf(other)}}}, 2};
}

bool Tiling::tryMove(const Move& move) {
  for (const Exchange cells : move.exchanges()) exchange(cells);
  const auto [one, other] = move.both.front();
  if (isConnected(regions_[regionOf(one)], size_) && isConnected(regions_[regionOf(other)], size_))
    return true;
  for (const Exchange cells : move.exchanges()) exchange(cells);
  return false;
}

void Tiling::exchange(Exchange cells) {
  const auto [one, other] = cells;
  std::iter_swap(std::ranges::find(regions_[regionOf(one)], one),
                 std::ranges::find(regions_[regionOf(other)], other));
  std::swap(regionOf_[indexOf(one)], regionOf_[indexOf(other)]);
}

}  // namespace ninefold
