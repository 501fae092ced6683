#include "common/grid.hpp"

#include <algorithm>

namespace ninefold {

Grid Grid::fromText(std::string_view symbols) {
  Grid grid(static_cast<int>(symbols.size()));
  std::ranges::transform(symbols, grid.digits_.begin(),
                         [](char symbol) { return digitOf(symbol); });
  return grid;
}

int Grid::clueCount() const {
  std::uint16_t clues = 0;  // narrow, so that many cells are counted at once
  for (const Digit digit : digits_)
    clues = static_cast<std::uint16_t>(clues + (digit != kBlank ? 1 : 0));
  return clues;
}

std::string Grid::text() const {
  std::string symbols;
  appendTo(symbols);
  return symbols;
}

void Grid::appendTo(std::string& out) const {
  out.resize(out.size() + digits_.size());
  std::ranges::transform(digits_, out.end() - std::ssize(digits_),
                         [](Digit digit) { return symbolOf(digit); });
}

}  // namespace ninefold
