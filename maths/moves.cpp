#include "maths/moves.hpp"

#include <algorithm>
#include <numeric>
#include <span>

namespace ninefold {
namespace {

// The same for an order of rows and of columns.
std::uint64_t keyOf(std::span<const std::uint8_t> order) {
  const std::size_t first = order.front() < order.size() ? 0 : order.size();
  std::uint64_t key = 0;
  for (const std::uint8_t line : order) key = key * order.size() + line - first;
  return key;
}

}  // namespace

MoveGroup::Orders::Orders(std::size_t lines, std::size_t perBand) {
  std::vector<std::uint8_t> order(lines);
  std::iota(order.begin(), order.end(), 0);
  do {
    bool keepsBands = true;
    for (std::size_t at = 0; at < lines && keepsBands; ++at)
      keepsBands = order[at] / perBand == order[at - at % perBand] / perBand;
    if (!keepsBands) continue;
    places[keyOf(order)] = all.size();
    all.push_back(order);
  } while (std::ranges::next_permutation(order).found);
}

MoveGroup::MoveGroup(BoxSize box)
    : lines_(static_cast<std::size_t>(box.height) * static_cast<std::size_t>(box.width)),
      boxHeight_(static_cast<std::size_t>(box.height)),
      rowOrders_(lines_, boxHeight_),
      columnOrders_(lines_, lines_ / boxHeight_),
      transposes_(box.height == box.width) {}

Cell MoveGroup::imageOf(Cell cell, const Move& move) const {
  const auto [row, column] =
      std::minmax(move[indexOf(cell) / lines_], move[lines_ + indexOf(cell) % lines_]);
  return static_cast<Cell>(row * lines_ + column - lines_);
}

Move MoveGroup::operator[](std::size_t index) const {
  const std::size_t rest = index / columnOrders_.all.size();
  const std::vector<std::uint8_t>& rows = rowOrders_.all[rest % rowOrders_.all.size()];
  const std::vector<std::uint8_t>& columns = columnOrders_.all[index % columnOrders_.all.size()];
  const std::size_t rowsGoTo = rest < rowOrders_.all.size() ? 0 : lines_;
  Move move{};
  for (std::size_t at = 0; at < lines_; ++at) {
    move.at(at) = static_cast<std::uint8_t>(rowsGoTo + rows[at]);
    move.at(lines_ + at) = static_cast<std::uint8_t>(lines_ - rowsGoTo + columns[at]);
  }
  return move;
}

std::size_t MoveGroup::placeOf(const Move& move) const {
  const std::size_t rows = rowOrders_.places.at(keyOf(std::span(move).first(lines_)));
  const std::size_t columns =
      columnOrders_.places.at(keyOf(std::span(move).subspan(lines_, lines_)));
  return (move[0] < lines_ ? rows : rowOrders_.all.size() + rows) * columnOrders_.all.size() +
         columns;
}

// Swaps of neighbouring lines in the first band, and of neighbouring bands, make every other move.
std::vector<Move> MoveGroup::generators() const {
  std::vector<Move> swaps;
  for (const std::size_t first : {std::size_t{0}, lines_}) {
    const std::size_t perBand = first == 0 ? boxHeight_ : lines_ / boxHeight_;
    const auto addSwap = [&](std::size_t from, std::size_t count) {
      const auto lines = std::span(swaps.emplace_back((*this)[0])).subspan(first + from);
      std::ranges::swap_ranges(lines.first(count), lines.subspan(count, count));
    };
    for (std::size_t line = 0; line + 1 < perBand; ++line) addSwap(line, 1);
    for (std::size_t line = 0; line + perBand < lines_; line += perBand) addSwap(line, perBand);
    if (transposes_) {
      swaps.push_back((*this)[size() / 2]);
      break;
    }
  }
  return swaps;
}

std::vector<MoveClass> MoveGroup::classes() const {
  const std::vector<Move> swaps = generators();
  std::vector<bool> isSeen(size());
  std::vector<MoveClass> found;
  for (std::size_t first = 0; first < size(); ++first) {
    if (isSeen[first]) continue;
    isSeen[first] = true;
    std::vector<Move> members{(*this)[first]};
    for (std::size_t at = 0; at < members.size(); ++at) {
      for (const Move& swap : swaps) {
        Move relabelled{};
        for (std::size_t line = 0; line < 2 * lines_; ++line)
          relabelled.at(swap[line]) = swap[members[at][line]];
        const std::size_t place = placeOf(relabelled);
        if (!isSeen[place]) members.push_back(relabelled);
        isSeen[place] = true;
      }
    }
    found.push_back({members.front(), members.size()});
  }
  return found;
}

std::vector<Move> MoveGroup::commutingWith(const Move& move) const {
  std::vector<Move> found;
  for (std::size_t index = 0; index < size(); ++index) {
    const Move other = (*this)[index];
    std::size_t line = 0;
    while (line < 2 * lines_ && other[move[line]] == move[other[line]]) ++line;
    if (line == 2 * lines_) found.push_back(other);
  }
  return found;
}

}  // namespace ninefold
