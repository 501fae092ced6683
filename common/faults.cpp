#include "common/faults.hpp"

#include <fmt/format.h>

#include "support/text.hpp"

namespace ninefold {
namespace {

// The cells can always be divided into whole houses.
int totalOfGrid(const Layout& layout) {
  return layout.cellCount() / layout.size() * sumUpTo(layout.size());
}

// For each house, the cells and the total of the sums that lie wholly in it.
std::vector<std::pair<int, int>> sumsWithinHouses(const Layout& layout) {
  std::vector<std::pair<int, int>> within(layout.houseCount());
  for (const CellSum& sum : layout.primitives().sums()) {
    for (const House house : layout.housesOf(sum.cells.front())) {
      if (!std::ranges::includes(layout.shapeOf(house).cells, sum.cells)) continue;
      within[indexOf(house)].first += static_cast<int>(sum.cells.size());
      within[indexOf(house)].second += sum.total;
    }
  }
  return within;
}

// Empty if the clues leave a way to meet it.
std::string causeOfBreak(const Sequence& sequence, const Puzzle& puzzle) {
  const DigitSet all = puzzle.layout->allDigits();
  const Choices written = sequence.choicesBy(
      [&](Cell cell) { return puzzle.clues[cell] == kBlank ? all : DigitSet{puzzle.clues[cell]}; });
  if (sequence.rule->quickFor(written).allows(written)) return "";
  return sequence.rule->whole.allows(Choices(written.size(), all)) ? " with the clues in its cells"
                                                                   : " by any digits";
}

}  // namespace

std::optional<int> surplusOfSums(const Layout& layout) {
  std::size_t cells = 0;
  int surplus = -totalOfGrid(layout);
  for (const CellSum& sum : layout.primitives().sums()) {
    cells += sum.cells.size();
    surplus += sum.total;
  }
  return std::cmp_equal(cells, layout.cellCount()) ? std::optional(surplus) : std::nullopt;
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
    faults.push_back(fmt::format("the cages total {}, not {}", totalOfGrid(layout) + surplus,
                                 totalOfGrid(layout)));
  }
  const std::vector<std::pair<int, int>> within = sumsWithinHouses(layout);
  for (const House house : layout.houses()) {
    const auto [cells, total] = within[indexOf(house)];
    if (cells == size && total != sumUpTo(size))
      faults.push_back(fmt::format("the cages of {} total {}, not {}", layout.nameOf(house), total,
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
  const auto holding = [&](Cell cell) {
    return fmt::format("{} in {}", symbolOf(puzzle.clues[cell]), layout.nameOf(cell));
  };
  const auto addBroken = [&](const Constraint& constraint, const std::string& digits) {
    faults.push_back(fmt::format("{} cannot be met{}", layout.nameOf(constraint), digits));
  };
  for (const auto& pair : layout.primitives().pairs()) {
    const auto [clue, other] = std::pair(puzzle.clues[pair.cell], puzzle.clues[pair.other]);
    if (pair.partnersOf(layout.allDigits()).empty()) {
      if (pair.cell < pair.other) addBroken(layout.originOf(pair), " by any digits");
    } else if (clue != kBlank && other == kBlank && pair.partners[clue].empty()) {
      addBroken(layout.originOf(pair), " with " + holding(pair.cell));
    } else if (clue != kBlank && other != kBlank && pair.cell < pair.other &&
               !pair.partners[clue].contains(other)) {
      addBroken(layout.originOf(pair),
                " with " + holding(pair.cell) + " and " + holding(pair.other));
    }
  }
  for (const auto& sequence : layout.primitives().sequences()) {
    if (const std::string cause = causeOfBreak(sequence, puzzle); !cause.empty())
      addBroken(layout.originOf(sequence), cause);
  }
  // A repeat in a cage is plain to see, and is reported as a clash.
  for (const auto& group : layout.primitives().distinct()) {
    const auto [one, other] = std::pair(group.cells.front(), group.cells.back());
    if (layout.originOf(group).cells.empty() && puzzle.clues[one] != kBlank &&
        puzzle.clues[one] == puzzle.clues[other])
      addBroken(layout.originOf(group), " with " + holding(one) + " and " + holding(other));
  }
  return faults;
}

}  // namespace ninefold
