// Region sum: each stretch of a line within a box has the same sum.
#include <utility>

#include "rules/sequences.hpp"

namespace ninefold {
namespace {

Fold foldOfRegionSum(const Constraint& line, const Layout& layout) {
  std::vector<bool> endsStretch;
  for (const std::vector<Cell>& stretch : stretchesOf(line.cells, layout)) {
    endsStretch.resize(endsStretch.size() + stretch.size());
    endsStretch.back() = true;
  }
  return {[endsStretch](Fold::Memory& memory, int digit, std::size_t place) {
    auto& [target, total, unused] = memory;
    total += digit;
    if (!endsStretch[place]) return target == 0 || total < target;
    if (target == 0) target = total;
    return std::exchange(total, 0) == target;
  }};
}

// One full stretch gives the sum of them all.
std::vector<CellSum> sumsOfStretches(const Constraint& line, const Layout& layout,
                                     const Grid& written) {
  std::vector<CellSum> sums;
  int total = 0;
  for (const std::vector<Cell>& stretch : stretchesOf(line.cells, layout)) {
    if (std::ranges::none_of(stretch, [&](Cell cell) { return written[cell] == kBlank; }))
      total = totalOf(stretch, written);
    sums.push_back({stretch});
  }
  for (CellSum& sum : sums) sum.total = total;
  return total == 0 ? std::vector<CellSum>() : sums;
}

bool leavesItsBox(std::span<const Cell> path, const Layout& layout) {
  return stretchesOf(path, layout).size() > 1;
}

std::string_view faultOfRegionSum(const LayoutKind& kind) {
  return kind.has(LayoutKind::Feature::kLatin) ? "+region_sum needs boxes or regions" : "";
}

constexpr ConstraintKind kRegionSumKind{.name = "region_sum",
                                        .noun = "region sum line",
                                        .fPuzzlesKey = "regionsumline",
                                        .site = Site::kPath,
                                        .glyph = Glyph::kDashedLine,
                                        .compile = compileFold<foldOfRegionSum>,
                                        .complement = nullptr,
                                        .sumsKnown = sumsOfStretches};
constexpr std::array kRegionSumKinds{&kRegionSumKind};

}  // namespace

extern constexpr Rule kRegionSum{.name = "region_sum",
                                 .noun = "region sum puzzle",
                                 .marks = "region sum lines",
                                 .phrases = "region_sum_rule",
                                 .aliases = "regionsum",
                                 .words = "sum total addup between grey gray colo marked",
                                 .kinds = kRegionSumKinds,
                                 .percentMarked = 42,
                                 .shortestLine = 4,
                                 .longestLine = 7,
                                 .isWorthDrawing = leavesItsBox,
                                 .faultWith = faultOfRegionSum};

}  // namespace ninefold
