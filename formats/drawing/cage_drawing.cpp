#include "formats/drawing/cage_drawing.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "common/layouts/shapes.hpp"

namespace ninefold {
namespace {

// Lengths are shares of a cell.
constexpr double kInset = 0.1;
constexpr double kDashPeriod = 0.125;
constexpr double kSumSize = 0.27;
constexpr double kSumSizeAmongMarks = 0.19;
constexpr double kSumMargin = 0.07;

// Of the size of the type.
constexpr double kDigitWidth = 0.6;
constexpr double kDigitHeight = 0.74;

bool isOutlined(const Constraint& one) { return one.kind->glyph == Glyph::kDashedOutline; }

// The cage's place in the list. It is -1 outside the grid, and -2 for a cell with no cage.
std::ptrdiff_t cageAt(const Layout& layout, int row, int column) {
  const std::optional<Cell> cell = layout.footprint().cellAt({row, column});
  if (!cell) return -1;
  const Constraints& all = layout.constraints();
  const auto found = std::ranges::find_if(all, [&](const Constraint& one) {
    return isOutlined(one) && std::ranges::binary_search(one.cells, *cell);
  });
  return found == all.end() ? -2 : found - all.begin();
}

// The part of a cage's outline that one cell holds.
class CellOutline {
 public:
  // `clearing` is the far corner of the room that a label takes.
  CellOutline(const Layout& layout, Cell cell, Point clearing, const GridStyle& style)
      : layout_(layout),
        row_(layout.rowOf(cell)),
        column_(layout.columnOf(cell)),
        clearing_(clearing),
        style_(style) {}

  // `side` is -1 for the top or the left, and 1 for the bottom or the right.
  void addSide(bool isAcross, int side, Drawing& drawing) const {
    const auto continuesAt = [&](int along, int out) {
      return !isCagedApart(layout_, row_, column_, row_ + (isAcross ? out : along),
                           column_ + (isAcross ? along : out));
    };
    if (continuesAt(0, side)) return;
    // It stops short at an outer corner, and runs on into the next cell at an inner one.
    const auto overhang = [&](int end) {
      if (!continuesAt(end, 0)) return -kInset;
      return continuesAt(end, side) ? kInset : 0;
    };
    const double offset = side < 0 ? kInset : 1 - kInset;
    double from = -overhang(-1);
    if (offset < (isAcross ? clearing_.y : clearing_.x))
      from = std::max(from, isAcross ? clearing_.x : clearing_.y);
    const auto pointAt = [&](double along) {
      return Point{style_.origin.x + (column_ + (isAcross ? along : offset)) * style_.pitch,
                   style_.origin.y + (row_ + (isAcross ? offset : along)) * style_.pitch};
    };
    const double to = 1 + overhang(1);
    const int gaps = std::max(1, static_cast<int>(std::lround((to - from) / kDashPeriod)));
    drawing.segments.push_back({pointAt(from), pointAt(to), width(), gaps});
  }

 private:
  double width() const { return std::max(style_.thin, 0.015 * style_.pitch); }

  const Layout& layout_;
  int row_;
  int column_;
  Point clearing_;
  const GridStyle& style_;
};

}  // namespace

std::vector<CageLabel> labelsOf(const Constraint& cage, const Layout& layout) {
  const auto isInParts = [&](const Constraint& other) {
    return isOutlined(other) && connectedPartsOf(other.cells, layout.footprint()).size() > 1;
  };
  std::string letter;
  if (isInParts(cage)) {
    constexpr std::string_view kLetters = "abcdefghjkmnpqrstuvwxyzABCDEFGHJKLMNPQRTU";
    const Constraints& all = layout.constraints();

    // On grids that overlap the letters may run out, and are then doubled.
    const auto place = static_cast<std::size_t>(
        std::count_if(all.begin(), std::ranges::find(all, cage), isInParts));
    letter.assign(1 + place / kLetters.size(), kLetters[place % kLetters.size()]);
  }
  std::vector<CageLabel> labels;
  for (const std::vector<Cell>& part : connectedPartsOf(cage.cells, layout.footprint()))
    labels.push_back({part.front(), (labels.empty() ? std::to_string(cage.value) : "") + letter});
  return labels;
}

void addCages(const Layout& layout, const GridStyle& style, Drawing& drawing) {
  const double size = style.labelShare(style.leavesRoomForMarks ? kSumSizeAmongMarks : kSumSize);
  const double baseline = kSumMargin + kDigitHeight * size;
  for (const Constraint& cage : layout.constraints()) {
    if (!isOutlined(cage)) continue;
    std::map<Cell, Point> clearings;
    for (const auto& [cell, words] : labelsOf(cage, layout)) {
      clearings[cell] = {2 * kSumMargin + kDigitWidth * size * static_cast<double>(words.size()),
                         baseline + kSumMargin};
      drawing.texts.push_back({{style.origin.x + (layout.columnOf(cell) + kSumMargin) * style.pitch,
                                style.origin.y + (layout.rowOf(cell) + baseline) * style.pitch},
                               size * style.pitch,
                               Weight::kRegular,
                               words});
    }
    for (const Cell cell : cage.cells) {
      const CellOutline outline(layout, cell, clearings[cell], style);
      for (const int side : {-1, 1}) {
        outline.addSide(true, side, drawing);
        outline.addSide(false, side, drawing);
      }
    }
  }
}

bool isCagedApart(const Layout& layout, int row, int column, int otherRow, int otherColumn) {
  return cageAt(layout, row, column) != cageAt(layout, otherRow, otherColumn);
}

}  // namespace ninefold
