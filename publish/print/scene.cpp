#include "publish/print/scene.hpp"

#include <cmath>
#include <map>

#include "grader/explain/hint.hpp"

namespace ninefold::print {
namespace {

constexpr double kPatternTint = 0.42;

double distanceBetween(Point from, Point to) { return std::hypot(to.x - from.x, to.y - from.y); }

class SceneDrawer {
 public:
  SceneDrawer(const Scene& scene, const GridStyle& style)
      : scene_(scene),
        layout_(*scene.puzzle.layout),
        style_(style),
        drawing_(ninefold::drawingOf(scene.puzzle, nullptr, style)) {}

  Drawing draw(double numberSize) && {
    addNumbers(numberSize);
    std::map<Cell, Digit> placed;
    for (const Step& step : scene_.steps) {
      for (const auto [cell, digit] : step.placements) placed[cell] = digit;
    }
    for (const Cell cell : layout_.cells()) {
      if (placed.contains(cell)) {
        addDigit(cell, placed.at(cell), true);
      } else if (scene_.position.digitAt(cell) == kBlank) {
        addMarks(cell);
      } else if (scene_.puzzle.clues[cell] == kBlank) {
        addDigit(cell, scene_.position.digitAt(cell), false);
      }
    }
    if (scene_.showsMarks) {
      for (const Step& step : scene_.steps) addReasoning(step, placed);
    }
    return std::move(drawing_);
  }

 private:
  void addNumbers(double size) {
    const auto [left, top] = style_.origin;
    const double margin = marginOf(layout_) * style_.pitch;
    const auto add = [&](int line, Point at) {
      drawing_.texts.push_back(
          {at, size, Weight::kRegular, std::to_string(line + 1), Anchor::kCentre});
    };
    for (int line = 0; line < std::max(layout_.width(), layout_.height()); ++line) {
      const double along = (line + 0.5) * style_.pitch;
      if (line < layout_.width()) add(line, {left + along, top - margin - 0.8 * size});
      if (line < layout_.height())
        add(line, {left - margin - (layout_.height() > 9 ? 1 : 0.8) * size, top + along});
    }
  }

  void addPatch(Point middle, double side, double share, bool isRound) {
    drawing_.tints.push_back({{middle.x - side / 2, middle.y - side / 2}, side, share, isRound});
    if (drawing_.underlays.empty()) return;
    // A line would hide the tint, so it is drawn again on top.
    const auto at = [&](double across, double down) {
      return Point{middle.x + across * side / 3, middle.y + down * side / 3};
    };
    drawing_.underlays.push_back(
        isRound ? Trail{{middle}, side, share}
                : Trail{{middle, at(-1, -1), at(1, -1), at(1, 1), at(-1, 1), at(-1, -1)},
                        side / 3,
                        share});
  }

  void addDigit(Cell cell, Digit digit, bool isNew) {
    const auto [x, y] = style_.middleOf(cell, layout_);
    const Point middle{x + style_.digitShift, y + style_.digitShift};
    if (isNew) {
      // It must not hide a sum, or a shape in its cell.
      const double ring = (layout_.isConstrained() ? 0.6 : 0.88) * style_.pitch;
      addPatch(middle, ring, 1, true);
      addPatch(middle, ring - 2.5 * style_.thin, 0, true);
    }
    const double size =
        isNew ? std::max(std::min(0.85 * style_.digitSize,
                                  (layout_.isConstrained() ? 0.48 : 1) * style_.pitch),
                         std::min(style_.leastLabelSize, style_.digitSize))
              : style_.digitSize;
    drawing_.texts.push_back(
        {middle, size, Weight::kRegular, symbolFor(digit, layout_, style_), Anchor::kCentre});
  }

  // Each digit has its own place in a cell, below any sum.
  int marksAcross() const { return static_cast<int>(std::ceil(std::sqrt(layout_.size()))); }
  double markPitch() const {
    return (layout_.hasSums() ? 0.6 : 0.9) * style_.pitch / marksAcross();
  }

  Point middleOf(Candidate candidate) const {
    const auto [row, column] = std::div(valueOf(candidate.digit) - 1, marksAcross());
    const int rows = (layout_.size() + marksAcross() - 1) / marksAcross();
    const auto [x, y] = style_.middleOf(candidate.cell, layout_);
    return {x + (column - (marksAcross() - 1) / 2.0) * markPitch(),
            y + style_.digitShift + (row - (rows - 1) / 2.0) * markPitch()};
  }

  void addMarks(Cell cell) {
    for (const Digit digit : scene_.position.candidates(cell).keptIf(scene_.showsMarks))
      drawing_.texts.push_back({middleOf({cell, digit}),
                                (layout_.hasSums() ? 1.05 : 0.95) * markPitch(), Weight::kRegular,
                                symbolFor(digit, layout_, style_), Anchor::kCentre});
  }

  void addReasoning(const Step& step, const std::map<Cell, Digit>& placed) {
    const auto isShown = [&](Candidate one) {
      return !placed.contains(one.cell) && scene_.position.candidates(one.cell).contains(one.digit);
    };
    for (const auto* part : {&step.pattern, &step.accents}) {
      for (const Candidate one : *part) {
        if (isShown(one))
          addPatch(middleOf(one), 1.05 * markPitch(), kPatternTint, part == &step.pattern);
      }
    }
    const double reach = 0.45 * markPitch();
    for (const Candidate one : step.eliminations) {
      const auto [x, y] = middleOf(one);
      for (const double rise : {-reach, reach}) {
        if (isShown(one))
          drawing_.segments.push_back({{x - reach, y - rise}, {x + reach, y + rise}, style_.thin});
      }
    }
    for (const Link& link : step.links) addArrow(link);
  }

  // It is bent, so that one along a row passes between the other marks.
  void addArrow(const Link& link) {
    Point from = middleOf(link.from.front());
    Point to = middleOf(link.to.front());
    for (const Candidate start : link.from) {
      for (const Candidate end : link.to) {
        if (distanceBetween(middleOf(start), middleOf(end)) < distanceBetween(from, to))
          std::tie(from, to) = std::pair(middleOf(start), middleOf(end));
      }
    }
    const double length = distanceBetween(from, to);
    const double bulge = std::max(2.2 * markPitch() / std::max(length, 1.0), 0.2);
    std::vector<Point> path;
    const int pieces = std::max(12, static_cast<int>(2.5 * length / markPitch()));
    for (int piece = 0; piece <= pieces; ++piece) {
      const double share = 1.0 * piece / pieces;
      const double aside = 2 * bulge * share * (1 - share);
      const Point at{std::lerp(from.x, to.x, share) + aside * (to.y - from.y),
                     std::lerp(from.y, to.y, share) - aside * (to.x - from.x)};
      if (std::min(distanceBetween(at, from), distanceBetween(at, to)) > 0.5 * markPitch())
        path.push_back(at);
    }
    if (path.size() < 2) return;
    for (std::size_t at = 1; at < path.size(); at += link.isStrong ? 1 : 2)
      drawing_.segments.push_back({path[at - 1], path[at], style_.thin});
    const Point tip = path.back();
    const Point before = path[path.size() - 2];
    for (const double spread : {-0.45, 0.45}) {
      const double angle = std::atan2(before.y - tip.y, before.x - tip.x) + spread;
      const double barb = 0.55 * markPitch();
      drawing_.segments.push_back(
          {tip, {tip.x + barb * std::cos(angle), tip.y + barb * std::sin(angle)}, style_.thin});
    }
  }

  const Scene& scene_;
  const Layout& layout_;
  const GridStyle& style_;
  Drawing drawing_;
};

}  // namespace

Drawing drawingOf(const Scene& scene, GridStyle style, double numberSize) {
  const std::vector<Cell> area = scene.steps.size() == 1
                                     ? areaOf(scene.steps.front(), *scene.puzzle.layout)
                                     : std::vector<Cell>();
  style.highlighted = area;
  style.hasBoldClues = true;
  style.leavesRoomForMarks = scene.showsMarks;
  return SceneDrawer(scene, style).draw(numberSize);
}

}  // namespace ninefold::print
