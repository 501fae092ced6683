#include "formats/drawing/grid_drawing.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "common/layouts/maps.hpp"
#include "formats/drawing/cage_drawing.hpp"
#include "formats/drawing/clue_drawing.hpp"
#include "formats/drawing/edge_drawing.hpp"
#include "formats/drawing/line_drawing.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

// A line, measured in cells from the top left corner of the grid.
struct Stroke {
  double fromX;
  double fromY;
  double toX;
  double toY;
};

struct CellShade {
  double tint = 0;      // the share of black
  std::string letters;  // its group in each colour map, as tints alone are hard to tell apart
};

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

// Unbroken runs of the cells' sides for which `isDrawn` holds of the places on either hand.
template <class IsDrawn>
std::vector<Stroke> strokesWhere(const Layout& layout, IsDrawn isDrawn) {
  std::vector<Stroke> strokes;
  for (const bool isAcross : {true, false}) {
    const int reach = std::max(layout.width(), layout.height());
    for (int line = 0; line <= reach; ++line) {
      const auto goesOn = [&](int along) {
        return isAcross ? isDrawn(Place{line - 1, along}, Place{line, along})
                        : isDrawn(Place{along, line - 1}, Place{along, line});
      };
      for (int start = 0, end = 0; start < reach; start = ++end) {
        while (goesOn(end)) ++end;
        if (end == start) continue;
        strokes.push_back(isAcross ? Stroke{1.0 * start, 1.0 * line, 1.0 * end, 1.0 * line}
                                   : Stroke{1.0 * line, 1.0 * start, 1.0 * line, 1.0 * end});
      }
    }
  }
  return strokes;
}

// The diagonals that are houses, broken so that they pass no digit.
std::vector<Stroke> diagonalStrokesOf(const Layout& layout) {
  constexpr double kReach = 0.18;
  const double side = layout.size();
  std::vector<Stroke> strokes;
  for (const House house : layout.regions()) {
    const HouseShape& shape = layout.shapeOf(house);
    if (shape.kind != HouseKind::kDiagonal) continue;
    const Place origin = layout.footprint().grids()[shape.grid];
    const auto across = [&](double down) {
      return origin.column + (shape.number == 1 ? down : side - down);
    };
    for (int corner = 0; corner <= layout.size(); ++corner) {
      const double top = std::max(corner - kReach, 0.02);
      const double bottom = std::min(corner + kReach, side - 0.02);
      strokes.push_back({across(top), origin.row + top, across(bottom), origin.row + bottom});
    }
  }
  return strokes;
}

// Each region takes the lightest tint that none of its neighbours has yet.
void shadeRegions(const Layout& layout, std::vector<CellShade>& shades) {
  std::map<Cell, int> tintOfCell;
  for (const House house : layout.regions()) {
    const HouseShape& shape = layout.shapeOf(house);
    if (shape.kind != HouseKind::kJigsaw) continue;
    std::set<int> taken;
    for (const Cell cell : shape.cells) {
      for (const auto& [other, tint] : tintOfCell) {
        if (std::abs(layout.rowOf(cell) - layout.rowOf(other)) +
                std::abs(layout.columnOf(cell) - layout.columnOf(other)) ==
            1)
          taken.insert(tint);
      }
    }
    int tint = 0;
    while (taken.contains(tint)) ++tint;
    constexpr double kStep = 0.06;
    for (const Cell cell : shape.cells) {
      tintOfCell[cell] = tint;
      shades[indexOf(cell)].tint = tint == 0 ? 0 : kLightestTint + kStep * (tint - 1);
    }
  }
}

// Only one kind of house is tinted. Diagonals also have their strokes, and colours their letters.
std::vector<CellShade> shadesOf(const Layout& layout, const GridStyle& style) {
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
  // A lone tinted cell would be taken for a grey square.
  if (tinted != kWindow && !layout.constraintsAt(Site::kCell).empty()) {
    for (CellShade& shade : shades) shade.tint = 0;
  } else if (style.shadesRegions && !layout.has(tinted)) {
    shadeRegions(layout, shades);
  }
  for (const Cell cell : style.highlighted) shades[indexOf(cell)].tint += kUsualTint;
  return shades;
}

// Thin lines run right across. Heavy ones go over them.
void addGridLines(const Layout& layout, const GridStyle& style, Drawing& drawing) {
  const auto add = [&](Stroke stroke, double width) {
    const auto [x, y] = style.origin;
    drawing.segments.push_back({{x + stroke.fromX * style.pitch, y + stroke.fromY * style.pitch},
                                {x + stroke.toX * style.pitch, y + stroke.toY * style.pitch},
                                width});
  };
  const Footprint& footprint = layout.footprint();
  const auto touchesCell = [&](Place one, Place other) {
    return footprint.cellAt(one) || footprint.cellAt(other);
  };
  for (const Stroke stroke : strokesWhere(layout, touchesCell)) add(stroke, style.thin);
  for (const Stroke stroke : diagonalStrokesOf(layout)) add(stroke, style.thin);

  // Where grids overlap, lighter boxes let the eye follow each grid's outline.
  const double boxWidth = layout.hasSeveralGrids() ? (style.heavy + style.thin) / 2.4 : style.heavy;
  const auto partsBoxes = [&](Place one, Place other) {
    return isFramedApart(layout, one.row, one.column, other.row, other.column);
  };
  for (const Stroke stroke : strokesWhere(layout, partsBoxes)) add(stroke, boxWidth);
  if (!layout.hasSeveralGrids()) return;
  for (const Place corner : footprint.grids()) {
    const double left = corner.column;
    const double top = corner.row;
    for (const int far : {0, layout.size()}) {
      add({left, top + far, left + layout.size(), top + far}, style.heavy);
      add({left + far, top, left + far, top + layout.size()}, style.heavy);
    }
  }
}

// A shape is darker than its cell, and far enough inside it to be told from a shaded house.
void addShapes(const Layout& layout, const GridStyle& style, Drawing& drawing) {
  const std::vector<CellShade> shades = shadesOf(layout, style);
  for (const auto& [kind, cells, value] : layout.constraintsAt(Site::kCell)) {
    const Cell cell = cells.front();
    const bool isRound = kind->glyph == Glyph::kGreyDisc;
    const double inset = isRound ? 0.08 : 0.12;
    drawing.tints.push_back({{style.origin.x + (layout.columnOf(cell) + inset) * style.pitch,
                              style.origin.y + (layout.rowOf(cell) + inset) * style.pitch},
                             (1 - 2 * inset) * style.pitch,
                             shades[indexOf(cell)].tint + kUsualTint,
                             isRound});
  }
}

// A cell's letters stand in its corners, clockwise from the top left.
void addShades(const Layout& layout, const GridStyle& style, Drawing& drawing) {
  struct Lettering {  // as shares of a cell
    double size;
    double inset;
    double upperBaseline;
    double lowerBaseline;
  };
  const Lettering lettering =
      style.leavesRoomForMarks
          ? Lettering{0.15, 0.03, 0.15, 0.96}
          : Lettering{style.labelShare(0.24), layout.has(HouseKind::kDiagonal) ? 0.22 : 0.08,
                      0.01 + style.labelShare(0.24), 0.9};
  const double pitch = style.pitch;
  const double inset = lettering.inset * pitch;
  const std::vector<CellShade> shades = shadesOf(layout, style);
  for (const Cell cell : layout.cells()) {
    const auto& [tint, letters] = shades[indexOf(cell)];
    const Point corner{style.origin.x + layout.columnOf(cell) * pitch,
                       style.origin.y + layout.rowOf(cell) * pitch};
    if (tint > 0) drawing.tints.push_back({corner, pitch, tint});
    const std::size_t perCorner = (letters.size() + 3) / 4;
    for (std::size_t place = 0; place * perCorner < letters.size(); ++place) {
      const std::string words = letters.substr(place * perCorner, perCorner);
      if (trimmed(words).empty()) continue;
      const bool isLeft = place % 3 == 0;
      const Point at{
          corner.x + (isLeft ? inset : pitch - inset),
          corner.y + (place < 2 ? lettering.upperBaseline : lettering.lowerBaseline) * pitch};
      drawing.texts.push_back({at, std::min(lettering.size * pitch, 100.0), Weight::kRegular, words,
                               isLeft ? Anchor::kStart : Anchor::kEnd});
    }
  }
}

}  // namespace

std::string symbolFor(Digit digit, const Layout& layout, const GridStyle& style) {
  if (std::ssize(style.symbols) < layout.size()) return {symbolOf(digit)};
  return style.symbols[indexOf(digit) - 1];
}

double marginOf(const Layout& layout) {
  return layout.constraintsAt(Site::kOutside).empty() ? 0 : 0.9;
}

Drawing drawingOf(const Puzzle& puzzle, const Grid* solution, const GridStyle& style) {
  const Layout& layout = *puzzle.layout;
  Drawing drawing;
  addGridLines(layout, style, drawing);
  addShades(layout, style, drawing);
  // Solutions are printed small, where constraints would only hide the digits.
  if (solution == nullptr) {
    addShapes(layout, style, drawing);
    addCages(layout, style, drawing);
    addLines(layout, style, drawing);
    addEdgeMarks(layout, style, drawing);
    addCornerClues(layout, style, drawing);
    addOutsideClues(layout, style, drawing);
  }
  for (const Cell cell : layout.cells()) {
    const Digit digit = solution != nullptr ? (*solution)[cell] : puzzle.clues[cell];
    if (digit == kBlank) continue;
    const bool isBold = solution != nullptr ? puzzle.clues[cell] != kBlank : style.hasBoldClues;
    const auto [x, y] = style.middleOf(cell, layout);
    drawing.texts.push_back({{x + style.digitShift, y + style.digitShift},
                             style.digitSize,
                             isBold ? Weight::kBold : Weight::kRegular,
                             symbolFor(digit, layout, style),
                             Anchor::kCentre});
  }
  return drawing;
}

bool isFramedApart(const Layout& layout, int row, int column, int otherRow, int otherColumn) {
  const auto frameAt = [&](int down, int across) {
    const std::optional<Cell> cell = layout.footprint().cellAt({down, across});
    if (!cell) return -1;
    return static_cast<int>(layout.frameOf(*cell).value_or(House{0}));
  };
  return frameAt(row, column) != frameAt(otherRow, otherColumn);
}

std::string svgOf(const Puzzle& puzzle, const Grid* solution, std::span<const Cell> highlighted) {
  constexpr int kPitch = 40;
  const int margin = 2 + static_cast<int>(kPitch * marginOf(*puzzle.layout));
  const int width = kPitch * puzzle.layout->width() + 2 * margin;
  const int height = kPitch * puzzle.layout->height() + 2 * margin;
  const int shown = std::min(width, 600);
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" width="{2}" height="{3}" font-family="sans-serif">)"
      R"(<rect width="{0}" height="{1}" fill="#fff"/>{4}</svg>)",
      width, height, shown, shown * height / width,
      svgElementsOf(drawingOf(puzzle, solution,
                              {.origin = {1.0 * margin, 1.0 * margin},
                               .pitch = kPitch,
                               .heavy = 3,
                               .thin = 0.7,
                               .highlighted = highlighted})));
}

}  // namespace ninefold
