#include "common/faults.hpp"

#include <fmt/format.h>

#include "support/text.hpp"

namespace ninefold {
namespace {

// The total of the sums in these cells. Nothing unless whole sums fill them.
std::optional<int> totalOfSumsIn(NarrowCells cells, const Layout& layout) {
  int total = 0;
  for (const CellSum& sum : layout.primitives().sums()) {
    if (!cells.containsAll(NarrowCells(sum.cells))) continue;
    total += sum.total;
    cells -= NarrowCells(sum.cells);
  }
  return cells.empty() ? std::optional(total) : std::nullopt;
}

}  // namespace

std::optional<int> surplusOfSums(const Layout& layout) {
  const std::optional<int> total = totalOfSumsIn(layout.geometry<NarrowCells>().allCells, layout);
  return total ? std::optional(*total - layout.size() * sumUpTo(layout.size())) : std::nullopt;
}

std::vector<std::string> faultsOfSums(const Layout& layout) {
  std::vector<std::string> faults;
  if (!layout.hasSums()) return faults;
  const int size = layout.size();
  for (const auto& sum : layout.primitives().sums()) {
    const auto name = [&] { return layout.nameOf(layout.originOf(sum)); };
    const auto count = static_cast<int>(sum.cells.size());
    const int most = sumUpTo(size) - sumUpTo(size - count);
    if (count > size) {
      faults.push_back(name() + " has more cells than there are digits");
    } else if (sum.total < sumUpTo(count) || sum.total > most) {
      faults.push_back(fmt::format("{} is out of range: the sum of {} is from {} to {}", name(),
                                   counted(count, "cell"), sumUpTo(count), most));
    }
  }
  if (const int surplus = surplusOfSums(layout).value_or(0); surplus != 0) {
    faults.push_back(fmt::format("the cages total {}, not {}", size * sumUpTo(size) + surplus,
                                 size * sumUpTo(size)));
  }
  for (const House house : layout.houses()) {
    const std::optional<int> total =
        totalOfSumsIn(NarrowCells(layout.shapeOf(house).cells), layout);
    if (total && *total != sumUpTo(size))
      faults.push_back(fmt::format("the cages of {} total {}, not {}", layout.nameOf(house), *total,
                                   sumUpTo(size)));
  }
  return faults;
}

std::vector<std::string> faultsOfClues(const Puzzle& puzzle) {
  const Layout& layout = *puzzle.layout;
  std::vector<std::string> faults;
  for (const auto& allowed : layout.primitives().allowed()) {
    const Digit clue = puzzle.clues[allowed.cell];
    if (clue != kBlank && !allowed.digits.contains(clue))
      faults.push_back(
          fmt::format("{} holds {}", layout.nameOf(layout.originOf(allowed)), symbolOf(clue)));
  }
  return faults;
}

}  // namespace ninefold
