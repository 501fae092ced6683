#include "formats/drawing/clue_drawing.hpp"

#include <map>

#include "formats/drawing/line_drawing.hpp"
#include "rules/rays.hpp"

namespace ninefold {
namespace {

// `unit` is a cell's side, or less where clues share a place.
void drawOutsideClue(const Constraint& clue, Move move, Point middle, double unit, double lineWidth,
                     Drawing& drawing) {
  const auto at = [&](double across, double down) {
    return Point{middle.x + across * unit, middle.y + down * unit};
  };
  const auto along = [&](double share) { return at(share * move.across, share * move.down); };
  const auto line = [&](std::vector<Point> points) {
    drawing.trails.push_back({std::move(points), lineWidth});
  };
  const auto number = [&](Point place, double size) {
    drawing.texts.push_back(
        {place, size * unit, Weight::kRegular, std::to_string(clue.value), Anchor::kCentre});
  };
  const Glyph glyph = clue.kind->glyph;
  if (glyph == Glyph::kBoxedNumber) {
    constexpr double kHalf = 0.3;
    line({at(-kHalf, -kHalf), at(kHalf, -kHalf), at(kHalf, kHalf), at(-kHalf, kHalf),
          at(-kHalf, -kHalf)});
    number(middle, 0.48);
  } else if (glyph == Glyph::kCircledNumber) {
    line(circleRound(middle, 0.36 * unit));
    number(middle, 0.44);
  } else if (glyph == Glyph::kTickedNumber) {
    line({along(0.31), along(0.47)});
    number(along(-0.05), 0.48);
  } else if (glyph == Glyph::kPointingNumber) {
    line({along(0.2), along(0.42)});
    line(arrowHead(middle, along(0.42), 0.17 * unit));
    number(along(-0.07), 0.44);
  } else {
    number(middle, 0.52);
  }
}

}  // namespace

void addCornerClues(const Layout& layout, const GridStyle& style, Drawing& drawing) {
  const double size = std::min(style.labelShare(0.22), 0.27) * style.pitch;
  std::map<Cell, std::string> digitsAt;
  for (const auto& [kind, cells, value] : layout.constraintsAt(Site::kCorner))
    digitsAt[cells.front()] = std::to_string(value);
  for (const auto& [cell, digits] : digitsAt) {
    const auto [left, top] = style.middleOf(cell, layout);
    const Point corner{left + style.pitch / 2, top + style.pitch / 2};
    drawing.trails.push_back({{corner}, 2.45 * size});
    drawing.trails.push_back({{corner}, 2.45 * size - 2 * style.markWidth(), 0});
    const std::size_t firstRow = digits.size() > 2 ? 2 : digits.size();
    const double rise = digits.size() > 2 ? 0.44 * size : 0;
    drawing.texts.push_back({{corner.x, corner.y - rise},
                             size,
                             Weight::kRegular,
                             digits.substr(0, firstRow),
                             Anchor::kCentre});
    if (rise > 0)
      drawing.texts.push_back({{corner.x, corner.y + rise},
                               size,
                               Weight::kRegular,
                               digits.substr(firstRow),
                               Anchor::kCentre});
  }
}

void addOutsideClues(const Layout& layout, const GridStyle& style, Drawing& drawing) {
  std::map<std::pair<int, int>, std::vector<std::pair<Move, Constraint>>> byPlace;
  for (const Constraint& clue : layout.constraintsAt(Site::kOutside)) {
    const Ray ray = rayOf(clue, layout).value();
    byPlace[{ray.clue.row, ray.clue.column}].emplace_back(ray.move, clue);
  }
  for (auto& [place, clues] : byPlace) {
    const auto [row, column] = place;
    // Clues that share a place stand side by side, each on the side that it points to.
    const bool goAcross = row < 0 || row == layout.size();
    std::ranges::stable_sort(
        clues, {}, [&](const auto& one) { return goAcross ? one.first.across : one.first.down; });
    const auto count = static_cast<double>(clues.size());
    double offset = 0.5 / count;
    for (const auto& [move, clue] : clues) {
      const Point middle{style.origin.x + (column + (goAcross ? offset : 0.5)) * style.pitch,
                         style.origin.y + (row + (goAcross ? 0.5 : offset)) * style.pitch};
      drawOutsideClue(clue, move, middle, std::min(1.0, 1.35 / count) * style.pitch,
                      style.markWidth(), drawing);
      offset += 1 / count;
    }
  }
}

}  // namespace ninefold
