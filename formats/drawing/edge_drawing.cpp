#include "formats/drawing/edge_drawing.hpp"

#include <map>

namespace ninefold {
namespace {

// As shares of a cell.
constexpr double kDotWidth = 0.25;
constexpr double kReachOfLetter = 0.105;
constexpr double kGapBetweenMarks = 0.36;

// One place on an edge. Its marks are drawn in shares of a cell from there.
class EdgePen {
 public:
  EdgePen(Point middle, const GridStyle& style, Drawing& drawing)
      : middle_(middle), style_(style), drawing_(drawing) {}

  // The ring keeps it clear on any paper, so that the inside can have its own colour on any screen.
  void dot(bool isBlack) {
    disc(kDotWidth * style_.pitch, 1);
    disc(kDotWidth * style_.pitch - 2 * style_.markWidth(), isBlack ? 1 : 0,
         isBlack ? "#000" : "#fff");
  }

  // `way` is one cell's step towards the smaller digit.
  void sign(Point way) {
    constexpr double kDepth = 0.07;
    constexpr double kSpread = 0.125;
    const auto end = [&](double side) {
      return Point{side * kSpread * way.y - kDepth * way.x,
                   side * kSpread * way.x - kDepth * way.y};
    };
    clear();
    line({end(1), {kDepth * way.x, kDepth * way.y}, end(-1)});
  }

  void letter(bool isX) {
    constexpr double kHalfWidth = 0.8 * kReachOfLetter;
    const Point left{-kHalfWidth, -kReachOfLetter};
    const Point right{kHalfWidth, -kReachOfLetter};
    clear();
    if (isX) {
      for (const Point top : {left, right}) line({top, {-top.x, -top.y}});
    } else {
      line({left, {0, kReachOfLetter}, right});
    }
  }

  // Above the mark and to its right, where no digit reaches.
  void number(int value) {
    drawing_.texts.push_back({at({0.1, -0.1}), style_.labelShare(0.24) * style_.pitch,
                              Weight::kBold, std::to_string(value)});
  }

 private:
  Point at(Point offset) const {
    return {middle_.x + offset.x * style_.pitch, middle_.y + offset.y * style_.pitch};
  }
  void disc(double width, double share, std::string_view hue = {}) {
    drawing_.trails.push_back({{middle_}, width, share, hue});
  }
  // Takes the grid's line from behind a mark.
  void clear() { disc(0.31 * style_.pitch, 0); }

  void line(std::vector<Point> offsets) {
    for (Point& offset : offsets) offset = at(offset);
    drawing_.trails.push_back({std::move(offsets), 1.15 * style_.markWidth()});
  }

  Point middle_;
  const GridStyle& style_;
  Drawing& drawing_;
};

}  // namespace

void addEdgeMarks(const Layout& layout, const GridStyle& style, Drawing& drawing) {
  std::map<std::pair<Cell, Cell>, Constraints> byEdge;
  for (const Constraint& mark : layout.constraintsAt(Site::kEdge))
    byEdge[std::minmax(mark.cells.front(), mark.cells.back())].push_back(mark);
  for (const auto& [edge, marks] : byEdge) {
    // Marks that share an edge stand side by side along it.
    double along = -kGapBetweenMarks * static_cast<double>(marks.size() - 1) / 2;
    for (const auto& [kind, cells, value] : marks) {
      const Point from = style.middleOf(cells.front(), layout);
      const Point to = style.middleOf(cells.back(), layout);
      EdgePen pen({(from.x + to.x) / 2 + along * std::abs(to.y - from.y),
                   (from.y + to.y) / 2 + along * std::abs(to.x - from.x)},
                  style, drawing);
      if (kind->glyph == Glyph::kSign) {
        pen.sign({(to.x - from.x) / style.pitch, (to.y - from.y) / style.pitch});
      } else if (kind->glyph == Glyph::kLetterX || kind->glyph == Glyph::kLetterV) {
        pen.letter(kind->glyph == Glyph::kLetterX);
      } else {
        pen.dot(kind->glyph == Glyph::kBlackDot);
      }
      if (kind->shows(value)) pen.number(value);
      along += kGapBetweenMarks;
    }
  }
}

}  // namespace ninefold
