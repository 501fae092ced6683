#include "maths/census.hpp"

#include <algorithm>
#include <atomic>
#include <unordered_set>

#include <fmt/format.h>

#include "common/solver/solver.hpp"
#include "common/symmetry/puzzle_graph.hpp"
#include "maths/hitting.hpp"
#include "support/error.hpp"
#include "support/pipeline.hpp"

namespace ninefold {
namespace {

constexpr int kLargestListedSize = 6;

// Rows that can be swapped give equivalent grids, so keep only those sorted by their first digits.
std::vector<std::pair<Cell, Cell>> cellsToOrder(const Layout& layout) {
  std::vector<std::pair<Cell, Cell>> pairs;
  if (layout.hasSeveralGrids()) return pairs;
  for (int upper = 1; upper < layout.size(); ++upper) {
    for (int lower = upper + 1; lower < layout.size(); ++lower) {
      if (layout.areTwins(static_cast<House>(upper), static_cast<House>(lower)))
        pairs.emplace_back(layout.cellAt(upper, 0), layout.cellAt(lower, 0));
    }
  }
  return pairs;
}

std::vector<Puzzle> oneOfEachClass(const std::vector<Puzzle>& grids, int threads) {
  std::vector<Fingerprint> fingerprints(grids.size());
  forEachIndex(threads, grids.size(),
               [&](std::size_t at) { fingerprints[at] = PuzzleGraph(grids[at]).fingerprint(); });
  std::unordered_set<Fingerprint, Fingerprint::Hash> seen;
  std::vector<Puzzle> different;
  for (std::size_t at = 0; at < grids.size(); ++at) {
    if (seen.insert(fingerprints[at]).second) different.push_back(grids[at]);
  }
  return different;
}

int fewestCluesOf(const std::vector<Puzzle>& grids, const CensusRequest& request) {
  for (int clues = request.layout.base->size() - 1;; ++clues) {
    std::atomic<bool> isEnough = false;
    std::atomic<std::size_t> done = 0;
    forEachIndex(request.threads, grids.size(), [&](std::size_t at) {
      if (!isEnough && !puzzlesOfGrid(grids[at], {.clues = clues, .most = 1}).puzzles.empty())
        isEnough = true;
      request.progress(++done, grids.size());
    });
    if (isEnough) return clues;
  }
}

Census censusByListing(const CensusRequest& request) {
  const SharedLayout& layout = request.layout.base;
  const auto pairs = cellsToOrder(*layout);
  std::vector<Puzzle> grids;
  std::uint64_t count =
      visitSolutions(withFirstRowInOrder(layout), UINT64_MAX, [&](const Grid& grid) {
        if (std::ranges::all_of(pairs,
                                [&](auto cells) { return grid[cells.first] < grid[cells.second]; }))
          grids.push_back({grid, {}, layout});
      }).found;
  for (const Digit digit : layout->digits()) count *= indexOf(digit);

  grids = oneOfEachClass(grids, request.threads);
  const bool isSlow = layout->size() == kLargestListedSize && layout->name() != "6x6";
  Census census{std::to_string(count), std::to_string(grids.size()), {}, {}};
  if (grids.empty()) {
    census.omitted["fewest_clues"] = "the layout has no grid";
  } else if (isSlow && !request.insistsOnFewestClues) {
    census.omitted["fewest_clues"] =
        "it may be slow on this layout; ask for it with --fewest-clues";
  } else {
    census.fewestClues = fewestCluesOf(grids, request);
  }
  return census;
}

Census censusWithoutBurnside(const CensusRequest& request) {
  const auto& [layout, drawsJigsaws, rules] = request.layout;
  if (!rules.empty())
    throw Error(fmt::format("a census counts full grids, which have no {}; leave out +{}",
                            rules.front()->marks, rules.front()->name));
  if (layout->cellCount() <= kLargestListedSize * kLargestListedSize && !drawsJigsaws)
    return censusByListing(request);

  const std::string reason =
      drawsJigsaws
          ? "it depends on the regions; give --layout a file"
          : fmt::format("it takes a list of the grids, which is out of reach above {0}x{0}",
                        kLargestListedSize);
  Census census{{}, {}, {}, {{"classes", reason}, {"fewest_clues", reason}}};
  if (layout->isClassic()) {
    census.grids = fmt::to_string(countClassicGrids(request.progress));
    census.omitted["classes"] = "it takes some seconds; ask for it with --classes";
  } else {
    census.omitted["grids"] =
        drawsJigsaws
            ? reason
            : fmt::format("above {0}x{0}, only classic 9x9 can be counted", kLargestListedSize);
  }
  return census;
}

}  // namespace

Census takeCensus(const CensusRequest& request) {
  Census census = censusWithoutBurnside(request);
  if (!request.wantsBurnside ||
      std::ranges::count(std::array{"4x4", "6x6", "9x9"}, request.layout.name()) == 0)
    return census;
  census.burnside = countClasses(*request.layout.base, request.threads, request.progress);
  census.classes = std::to_string(census.burnside->classes);
  census.omitted.erase("classes");
  return census;
}

}  // namespace ninefold
