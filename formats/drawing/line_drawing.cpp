#include "formats/drawing/line_drawing.hpp"

#include <cmath>
#include <numbers>

namespace ninefold {
namespace {

// Shares of black. A digit is easy to read over either.
constexpr double kShareOfWide = 0.22;
constexpr double kShareOfThin = 0.45;
// As shares of a cell.
constexpr double kThinWidth = 0.055;
constexpr double kRadiusOfRing = 0.41;

Point towards(Point from, Point to, double distance) {
  const double share = distance / std::hypot(to.x - from.x, to.y - from.y);
  return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
}

// Draws one line. Lengths are shares of a cell.
class LinePen {
 public:
  LinePen(const Constraint& line, const Layout& layout, const GridStyle& style, Drawing& drawing)
      : pitch_(style.pitch), colour_(colourOf(line.kind->glyph)), drawing_(drawing) {
    for (const Cell cell : line.cells) points_.push_back(style.middleOf(cell, layout));
  }

  void solid(double width, double share) { add(points_, width, share); }
  void bulb() { add({points_.front()}, 2 * kRadiusOfRing, kShareOfWide); }
  void hollow(double width) {
    drawing_.underlays.push_back(
        {points_, width * pitch_, 0, "color-mix(in srgb,#b030d0 40%,var(--paper,#fff))"});
  }

  // The line then starts at the ring's rim.
  void ring() {
    add(circleRound(points_.front(), kRadiusOfRing * pitch_), kThinWidth, kShareOfThin);
    points_.front() = towards(points_[0], points_[1], kRadiusOfRing * pitch_);
  }

  void turnRound() { std::ranges::reverse(points_); }

  void head() {
    const Point before = points_[points_.size() - 2];
    points_.back() = towards(points_.back(), before, -0.36 * pitch_);
    add(arrowHead(before, points_.back(), 0.22 * pitch_), kThinWidth, kShareOfThin);
  }

  // Marks spaced evenly along each step, with one in the middle of each cell. `fill` is how much of
  // the way to the next they cover.
  void pattern(double spacing, double fill, double width, double share) {
    for (std::size_t at = 1; at < points_.size(); ++at) {
      const auto [from, to] = std::pair(points_[at - 1], points_[at]);
      const double length = std::hypot(to.x - from.x, to.y - from.y);
      const int gaps = static_cast<int>(std::lround(length / (spacing * pitch_)));
      for (int mark = 0; mark <= gaps; ++mark) {
        const auto pointAt = [&](double offset) {
          return towards(from, to, std::clamp((mark + offset) / gaps, 0.0, 1.0) * length);
        };
        add(fill == 0 ? std::vector{pointAt(0)}
                      : std::vector{pointAt(-fill / 2), pointAt(fill / 2)},
            width, share);
      }
    }
  }

  // On the first step, where no digit reaches.
  void number(int value, double size) {
    const Point middle{(points_[0].x + points_[1].x) / 2, (points_[0].y + points_[1].y) / 2};
    drawing_.trails.push_back({{middle}, 1.2 * size, 0});
    drawing_.texts.push_back({middle, size, Weight::kBold, std::to_string(value), Anchor::kCentre});
  }

 private:
  void add(std::vector<Point> points, double width, double share) {
    const std::string_view grey = share == kShareOfThin ? "var(--ink,#000)" : "#888";
    drawing_.underlays.push_back(
        {std::move(points), width * pitch_, share, colour_.empty() ? grey : colour_});
  }

  double pitch_;
  std::string_view colour_;
  Drawing& drawing_;
  std::vector<Point> points_;
};

void draw(Glyph glyph, LinePen& pen) {
  using enum Glyph;
  if (glyph == kThermometer) {
    pen.bulb();
    pen.solid(0.3, kShareOfWide);
  } else if (glyph == kOutlinedLine) {
    pen.solid(0.4, kShareOfThin);
    pen.hollow(0.26);
  } else if (glyph == kBeadedLine) {
    pen.solid(0.06, 0.3);
    pen.pattern(0.25, 0, 0.19, 0.3);
  } else if (glyph == kDashedLine) {
    pen.pattern(0.5, 0.4, 0.17, 0.3);
  } else if (glyph == kPlainLine) {
    pen.solid(0.17, kShareOfWide + 0.04);
  } else {
    pen.ring();
    if (glyph == kArrow) {
      pen.head();
    } else {
      pen.turnRound();
      pen.ring();
    }
    pen.solid(kThinWidth, kShareOfThin);
  }
}

}  // namespace

void addLines(const Layout& layout, const GridStyle& style, Drawing& drawing) {
  Constraints lines = layout.constraintsAt(Site::kPath);
  // Where lines meet, the wide ones lie underneath.
  std::ranges::stable_sort(lines, {}, [](const Constraint& line) {
    return line.kind->glyph == Glyph::kThermometer    ? 0
           : line.kind->glyph == Glyph::kOutlinedLine ? 1
                                                      : 2;
  });
  for (const Constraint& line : lines) {
    LinePen pen(line, layout, style, drawing);
    if (line.kind->shows(line.value)) pen.number(line.value, style.labelShare(0.26) * style.pitch);
    draw(line.kind->glyph, pen);
  }
}

std::string_view colourOf(Glyph glyph) {
  using enum Glyph;
  return glyph == kOutlinedLine ? "#b030d0"
         : glyph == kBeadedLine ? "#10b030"
         : glyph == kDashedLine ? "#1090f0"
                                : "";
}

std::vector<Point> circleRound(Point middle, double radius) {
  constexpr int kSides = 36;
  std::vector<Point> points;
  for (int corner = 0; corner <= kSides; ++corner) {
    const double angle = 2 * std::numbers::pi * corner / kSides;
    points.push_back({middle.x + radius * std::cos(angle), middle.y + radius * std::sin(angle)});
  }
  return points;
}

std::vector<Point> arrowHead(Point from, Point to, double length) {
  const Point base = towards(to, from, 0.8 * length);
  const Point side{0.7 * (base.y - to.y), 0.7 * (to.x - base.x)};
  return {{base.x + side.x, base.y + side.y}, to, {base.x - side.x, base.y - side.y}};
}

}  // namespace ninefold
