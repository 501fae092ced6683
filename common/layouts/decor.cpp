#include "common/layouts/decor.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/layouts/maps.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

// Newsprint drops a lighter tint, and spreads a darker one until a digit on it is hard to read.
constexpr double kLightestTint = 0.1;
constexpr double kUsualTint = 0.18;
constexpr double kDarkestTint = 0.34;

// A map that covers the grid leaves its first group white.
double tintOf(char letter, char lastLetter, bool coversGrid) {
  const char firstTinted = coversGrid ? 'B' : 'A';
  if (letter < firstTinted) return 0;
  if (lastLetter == firstTinted) return kUsualTint;
  return kLightestTint +
         (kDarkestTint - kLightestTint) * (letter - firstTinted) / (lastLetter - firstTinted);
}

void addColours(const Map& map, bool isTinted, std::vector<CellShade>& shades) {
  const char lastLetter = std::ranges::max(map.letters);
  const bool coversGrid = map.letters.find('.') == std::string::npos;
  const std::string lower = lowercase(map.letters);
  for (std::size_t cell = 0; cell < shades.size(); ++cell) {
    shades[cell].letters += lower[cell] == '.' ? ' ' : lower[cell];
    if (isTinted) shades[cell].tint = tintOf(map.letters[cell], lastLetter, coversGrid);
  }
}

}  // namespace

bool isFramedApart(const Layout& layout, int row, int column, int otherRow, int otherColumn) {
  const auto frameAt = [&](int down, int across) {
    if (std::min(down, across) < 0 || std::max(down, across) >= layout.size()) return -1;
    for (const House house : layout.housesOf(layout.cellAt(down, across))) {
      if (layout.shapeOf(house).isFramed()) return static_cast<int>(house);
    }
    return 0;
  };
  return frameAt(row, column) != frameAt(otherRow, otherColumn);
}

std::vector<Stroke> bordersOf(const Layout& layout) {
  std::vector<Stroke> borders;
  for (const bool isAcross : {true, false}) {
    for (int line = 0; line <= layout.size(); ++line) {
      const auto isHeavy = [&](int along) {
        return isAcross ? isFramedApart(layout, line - 1, along, line, along)
                        : isFramedApart(layout, along, line - 1, along, line);
      };
      for (int start = 0, end = 0; start < layout.size(); start = ++end) {
        while (isHeavy(end)) ++end;
        if (end == start) continue;
        borders.push_back(isAcross ? Stroke{1.0 * start, 1.0 * line, 1.0 * end, 1.0 * line}
                                   : Stroke{1.0 * line, 1.0 * start, 1.0 * line, 1.0 * end});
      }
    }
  }
  return borders;
}

std::vector<Stroke> diagonalStrokesOf(const Layout& layout) {
  constexpr double kReach = 0.18;
  const double side = layout.size();
  std::vector<Stroke> strokes;
  for (const House house : layout.regions()) {
    const HouseShape& shape = layout.shapeOf(house);
    if (shape.kind != HouseKind::kDiagonal) continue;
    const auto across = [&](double down) { return shape.number == 1 ? down : side - down; };
    for (int corner = 0; corner <= layout.size(); ++corner) {
      const double top = std::max(corner - kReach, 0.02);
      const double bottom = std::min(corner + kReach, side - 0.02);
      strokes.push_back({across(top), top, across(bottom), bottom});
    }
  }
  return strokes;
}

std::string svgPathOf(const std::vector<Stroke>& strokes, double cellSide) {
  std::string path;
  for (const auto [fromX, fromY, toX, toY] : strokes) {
    path += fmt::format("M{:g} {:g}L{:g} {:g}", fromX * cellSide, fromY * cellSide, toX * cellSide,
                        toY * cellSide);
  }
  return path;
}

// Only one kind of house is tinted. Diagonals also have their strokes, and colours their letters.
std::vector<CellShade> shadesOf(const Layout& layout) {
  using enum HouseKind;
  const HouseKind tinted = layout.has(kWindow)   ? kWindow
                           : layout.has(kColour) ? kColour
                                                 : kDiagonal;
  std::vector<CellShade> shades(static_cast<std::size_t>(layout.cellCount()));
  for (const Map& map : mapsOf(layout)) {
    if (map.kind == kColour) {
      addColours(map, tinted == kColour && shades.front().letters.empty(), shades);
    } else if (map.kind == tinted) {
      for (std::size_t cell = 0; cell < shades.size(); ++cell) {
        if (map.letters[cell] != '.') shades[cell].tint = kUsualTint;
      }
    }
  }
  return shades;
}

}  // namespace ninefold
