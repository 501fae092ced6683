#include "common/layouts/cages.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "common/layouts/named.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

// Far past any sum that can be met, and small enough that no total overflows.
constexpr int kLargestSum = 9999;

void requireApart(const Cages& cages, const Layout& layout) {
  PerCell<NarrowCells, const Cage*> owners;
  for (const Cage& cage : cages) {
    for (const Cell cell : cage.cells) {
      const Cage* const owner = std::exchange(owners[cell], &cage);
      if (owner == &cage)
        throw Error(fmt::format("{} lists {} twice", nameOf(cage, layout), layout.nameOf(cell)));
      if (owner != nullptr) {
        throw Error(fmt::format("{} and {} overlap at {}", nameOf(*owner, layout),
                                nameOf(cage, layout), layout.nameOf(cell)));
      }
    }
  }
}

// The total of the cages in these cells. Nothing unless whole cages fill them.
std::optional<int> totalOfCagesIn(NarrowCells cells, const Layout& layout) {
  int total = 0;
  for (const Cage& cage : layout.cages()) {
    if (!cells.containsAll(NarrowCells(cage.cells))) continue;
    total += cage.sum;
    cells -= NarrowCells(cage.cells);
  }
  return cells.empty() ? std::optional(total) : std::nullopt;
}

}  // namespace

SharedLayout withCages(const SharedLayout& houses, Cages cages) {
  if (cages.empty()) return houses;
  LayoutKind name = LayoutKind::parse(houses->name());
  name.rules.insert(LayoutKind::Rule::kKiller);
  if (const std::string fault = name.fault(); !fault.empty())
    throw Error(fmt::format("there is no layout {}: {}", name.text(), fault));
  int number = 0;
  for (auto& [sum, cells] : cages) {
    ++number;
    std::ranges::sort(cells);
    if (cells.empty()) throw Error(fmt::format("cage {} has no cells", number));
    if (static_cast<int>(cells.back()) >= houses->cellCount())
      throw Error(fmt::format("cage {} has a cell outside the grid", number));
    if (std::abs(sum) > kLargestSum)
      throw Error(fmt::format("the sum of cage {} is past the limit of {}", number, kLargestSum));
  }
  std::ranges::stable_sort(cages, {}, &Cage::cells);
  requireApart(cages, *houses);
  std::vector<HouseShape> regions;
  for (const House house : houses->regions()) regions.push_back(houses->shapeOf(house));
  return std::make_shared<const Layout>(name.text(), houses->footprint(), regions,
                                        std::move(cages));
}

std::string nameOf(const Cage& cage, const Layout& layout) {
  return fmt::format("the {} cage at {}", cage.sum, layout.nameOf(cage.cells.front()));
}

std::optional<int> surplusOfCages(const Layout& layout) {
  const std::optional<int> total = totalOfCagesIn(layout.geometry<NarrowCells>().allCells, layout);
  return total ? std::optional(*total - layout.size() * sumUpTo(layout.size())) : std::nullopt;
}

std::vector<std::string> faultsOfSums(const Layout& layout) {
  std::vector<std::string> faults;
  if (!layout.isKiller()) return faults;
  const int size = layout.size();
  for (const Cage& cage : layout.cages()) {
    const auto count = static_cast<int>(cage.cells.size());
    const int most = sumUpTo(size) - sumUpTo(size - count);
    if (count > size) {
      faults.push_back(
          fmt::format("{} has more cells than there are digits", nameOf(cage, layout)));
    } else if (cage.sum < sumUpTo(count) || cage.sum > most) {
      faults.push_back(fmt::format("{} is out of range: the sum of {} is from {} to {}",
                                   nameOf(cage, layout), counted(count, "cell"), sumUpTo(count),
                                   most));
    }
  }
  if (const int surplus = surplusOfCages(layout).value_or(0); surplus != 0) {
    faults.push_back(fmt::format("the cages total {}, not {}", size * sumUpTo(size) + surplus,
                                 size * sumUpTo(size)));
  }
  for (const House house : layout.houses()) {
    const std::optional<int> total =
        totalOfCagesIn(NarrowCells(layout.shapeOf(house).cells), layout);
    if (total && *total != sumUpTo(size))
      faults.push_back(fmt::format("the cages of {} total {}, not {}", layout.nameOf(house), *total,
                                   sumUpTo(size)));
  }
  return faults;
}

}  // namespace ninefold
