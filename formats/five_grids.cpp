#include "formats/five_grids.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "common/layouts/named.hpp"
#include "common/solver/solver.hpp"

namespace ninefold {
namespace {

// For each grid of the samurai, which of the five entries it is.
using Seating = std::array<std::size_t, kGridsOfSamurai>;

constexpr int kFewestCluesOfGrid = 8;
constexpr std::int64_t kPatienceOfJoining = 2000;

// Nothing if two grids differ where they overlap.
std::optional<Grid> overlaid(std::span<const Grid> grids, const Seating& seating) {
  static const auto kCellsOfGrids = [] {
    const Footprint& footprint = samuraiFootprint();
    std::vector<std::vector<Cell>> all;
    for (const Place grid : footprint.grids()) all.push_back(footprint.cellsOf(grid));
    return all;
  }();
  Grid whole(samuraiFootprint().cellCount());
  AnyCells covered;
  for (std::size_t seat = 0; seat < seating.size(); ++seat) {
    const Grid& grid = grids[seating.at(seat)];
    for (const Cell own : grid.cells()) {
      const Cell cell = kCellsOfGrids[seat][indexOf(own)];
      if (covered.contains(cell) && whole[cell] != grid[own]) return std::nullopt;
      covered.insert(cell);
      whole[cell] = grid[own];
    }
  }
  return whole;
}

// Whether each corner box of the centre is the facing corner of another grid. Nearly any five
// puzzles fail this within a few cells.
bool canBeCentre(const Entry& centre, std::span<const Entry> five) {
  constexpr std::size_t kLastCorner = 60;
  return std::ranges::all_of(
      std::array<std::size_t, 4>{0, 6, 54, kLastCorner}, [&](std::size_t corner) {
        return std::ranges::any_of(five, [&](const Entry& other) {
          return &other != &centre &&
                 std::ranges::all_of(
                     std::array<std::size_t, 9>{0, 1, 2, 9, 10, 11, 18, 19, 20},
                     [&](std::size_t at) {
                       return centre.puzzle->clues.digits()[corner + at] ==
                              other.puzzle->clues.digits()[kLastCorner - corner + at];
                     });
        });
      });
}

std::optional<Entry> samuraiOf(std::span<const Entry> five) {
  const auto isClassic = [](const Entry& one) {
    return one.puzzle && one.puzzle->layout->isClassic() && !one.stored;
  };
  if (!std::ranges::all_of(five, isClassic) ||
      std::ranges::none_of(five, [&](const Entry& one) { return canBeCentre(one, five); }))
    return std::nullopt;
  std::vector<Grid> clues;
  std::vector<Grid> solutions;
  for (const Entry& one : five) {
    if (one.puzzle->clues.clueCount() < kFewestCluesOfGrid) return std::nullopt;
    clues.push_back(one.puzzle->clues);
    if (one.claimedSolution.size() == one.puzzle->clues.digits().size())
      solutions.push_back(Grid::fromText(one.claimedSolution));
  }
  Seating seating{};
  std::iota(seating.begin(), seating.end(), 0);
  do {
    const std::optional<Grid> whole = overlaid(clues, seating);
    if (!whole) continue;
    const Puzzle samurai{*whole, {}, layoutNamed(kindOf(samuraiFootprint()))};
    const Solutions found = solve(samurai, 2, {.patience = kPatienceOfJoining});
    if (found.count != 1 || found.gaveUp) continue;
    const std::optional<Grid> claimed =
        solutions.size() == five.size() ? overlaid(solutions, seating) : std::nullopt;
    return Entry{.puzzle = samurai,
                 .source = five.front().source,
                 .fields = five.front().fields,
                 .claimedSolution = claimed.value_or(Grid()).text()};
  } while (std::ranges::next_permutation(seating).found);
  return std::nullopt;
}

}  // namespace

void joinSamurais(Entries& entries, std::size_t first, std::size_t fresh) {
  for (std::size_t end = std::max(fresh + 1, first + kGridsOfSamurai); end <= entries.size();
       ++end) {
    const auto last = entries.begin() + static_cast<std::ptrdiff_t>(end);
    const auto start = last - kGridsOfSamurai;
    if (std::optional<Entry> samurai = samuraiOf({start, last})) {
      *start = std::move(*samurai);
      entries.erase(start + 1, last);
    }
  }
}

}  // namespace ninefold
