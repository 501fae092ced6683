#include "common/sums.hpp"

#include <algorithm>
#include <array>
#include <bitset>

namespace ninefold {
namespace {

constexpr std::size_t kSetsOfDigits = 1U << static_cast<unsigned>(kLargestRuleSize);

// Grows areas one house at a time, from houses of one kind.
void addJoinedAreas(const Layout& layout, HouseKind kind, int mostHouses,
                    std::vector<Area>& areas) {
  struct Member {
    House house;
    SumCells reach;  // the cells of every cage that touches it
  };
  const auto& cellsOf = layout.geometry<SumCells>().cellsOf;
  std::vector<Member> members;
  std::vector<std::pair<Area, std::size_t>> grown;  // each with a bit for each of its members
  for (const House house : layout.houses()) {
    if (layout.shapeOf(house).kind != kind) continue;
    grown.push_back({{{house}, cellsOf[house]}, std::size_t{1} << members.size()});
    SumCells& reach = members.emplace_back(Member{house, {}}).reach;
    for (const CellSum& sum : layout.primitives().sums()) {
      const SumCells cells(sum.cells);
      reach |= cells.keptIf(cells.intersects(cellsOf[house]));
    }
  }
  std::bitset<kSetsOfDigits> seen;
  for (std::size_t next = 0; next < grown.size(); ++next) {
    const auto [area, bits] = grown[next];
    if (area.houses.size() == mostHouses) break;
    for (std::size_t at = 0; at < members.size(); ++at) {
      const auto& [house, reach] = members[at];
      const std::size_t more = bits | std::size_t{1} << at;
      if (more == bits || seen[more] || !reach.intersects(area.cells)) continue;
      seen[more] = true;
      areas.push_back({area.houses.with(house), area.cells | cellsOf[house]});
      grown.emplace_back(areas.back(), more);
    }
  }
}

}  // namespace

std::span<const DigitSet> combinationsOf(int count, int total) {
  constexpr int kLargestTotal = sumUpTo(kLargestRuleSize);
  using ByTotal = std::array<std::vector<DigitSet>, kLargestTotal + 1>;
  static const auto kAll = [] {
    std::array<ByTotal, kLargestRuleSize + 1> all;
    for (std::size_t bits = 0; bits < kSetsOfDigits; ++bits) {
      DigitSet digits;
      for (const Digit digit : KeyRange<Digit>(1, kLargestRuleSize))
        digits |= DigitSet{digit}.keptIf((bits << 1U >> indexOf(digit) & 1U) != 0);
      all.at(static_cast<std::size_t>(digits.size()))
          .at(static_cast<std::size_t>(totalOf(digits)))
          .push_back(digits);
    }
    return all;
  }();
  if (count > kLargestRuleSize || total < 0 || total > kLargestTotal) return {};
  return kAll[static_cast<std::size_t>(count)][static_cast<std::size_t>(total)];
}

int totalOf(DigitSet digits) {
  int total = 0;
  for (const Digit digit : digits) total += valueOf(digit);
  return total;
}

int totalOf(const SumCells& cells, const SumBoard& board) {
  int total = 0;
  (cells - board.emptyCells()).forEach([&](Cell cell) { total += valueOf(board.digitAt(cell)); });
  return total;
}

bool areAllPeers(const SumCells& cells, const Geometry<SumCells>& geometry) {
  SumCells left = cells;
  while (left.any()) {
    const Cell cell = left.takeFirst();
    if (!geometry.peersOf[cell].containsAll(left)) return false;
  }
  return true;
}

std::vector<Sum> openSumsOf(const SumBoard& board) {
  std::vector<Sum> open;
  const auto& sums = board.layout().primitives().sums();
  open.reserve(sums.size());
  for (const CellSum& sum : sums) {
    const SumCells cells(sum.cells);
    open.push_back({cells & board.emptyCells(), {}, sum.total - totalOf(cells, board)});
  }
  return open;
}

std::vector<Area> areasOf(const Layout& layout, int mostHouses) {
  using enum HouseKind;
  std::vector<Area> areas;
  for (const House house : layout.houses())
    areas.push_back({{house}, layout.geometry<SumCells>().cellsOf[house]});
  if (mostHouses == 1) return areas;
  for (const HouseKind kind : {kRow, kColumn, kBox, kJigsaw})
    addJoinedAreas(layout, kind, mostHouses, areas);
  return areas;
}

Sum remainderOf(const Area& area, std::span<const Sum> openCages, Side side,
                const SumBoard& board) {
  Sum left{area.cells & board.emptyCells(),
           {},
           area.houses.size() * sumUpTo(board.layout().size()) - totalOf(area.cells, board)};
  for (const Sum& cage : openCages) {
    const SumCells inside = cage.added & area.cells;
    if (inside.empty()) continue;
    const SumCells outside = cage.added - inside;
    if (outside.any() &&
        (side == Side::kInside || (side == Side::kSmaller && inside.size() <= outside.size())))
      continue;
    left.added -= inside;
    left.taken |= outside;
    left.total -= cage.total;
  }
  return left;
}

}  // namespace ninefold
