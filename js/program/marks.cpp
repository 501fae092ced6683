#include "js/program/marks.hpp"

#include <cmath>
#include <numbers>

#include "common/types.hpp"
#include "js/program/host.hpp"
#include "publish/print/cmyk.hpp"
#include "publish/print/printable.hpp"

namespace ninefold::print {
namespace {

// Finer than any press can print, and short to write.
double rounded(double length) { return std::round(length * 1000) / 1000; }

std::string step(char verb, std::initializer_list<Point> points) {
  std::string text(1, verb);
  for (const auto [x, y] : points) text += fmt::format("{} {} ", rounded(x), rounded(y));
  return text;
}

std::string pathThrough(std::span<const Point> corners) {
  std::string path;
  for (const Point corner : corners) path += step(path.empty() ? 'M' : 'L', {corner});
  return path + 'Z';
}

std::string rectangle(Point corner, Size size) {
  const Point far{corner.x + size.width, corner.y + size.height};
  return pathThrough(std::array{corner, Point{far.x, corner.y}, far, Point{corner.x, far.y}});
}

// PDF has no arcs, and four curves are as good.
std::string disc(Point corner, double side) {
  constexpr double kPull = 0.5523;
  const auto at = [&](double across, double down) {
    return Point{corner.x + (1 + across) * side / 2, corner.y + (1 + down) * side / 2};
  };
  std::string path = step('M', {at(1, 0)});
  for (const auto [x, y] : {Point{1, 0}, {0, 1}, {-1, 0}, {0, -1}})
    path +=
        step('C', {at(x - kPull * y, y + kPull * x), at(kPull * x - y, kPull * y + x), at(-y, x)});
  return path + 'Z';
}

// A disc at each point, and a bar from each to the next. All run clockwise, so they fill as one.
std::string outlineOf(const Trail& trail) {
  const double radius = trail.width / 2;
  std::string path;
  for (std::size_t at = 0; at < trail.points.size(); ++at) {
    const Point to = trail.points[at];
    path += disc({to.x - radius, to.y - radius}, trail.width);
    if (at == 0) continue;
    const Point from = trail.points[at - 1];
    const double scale = radius / std::hypot(to.x - from.x, to.y - from.y);
    const auto beside = [&](Point point, double side) {
      return Point{point.x + side * scale * (to.y - from.y),
                   point.y - side * scale * (to.x - from.x)};
    };
    path +=
        pathThrough(std::array{beside(from, 1), beside(to, 1), beside(to, -1), beside(from, -1)});
  }
  return path;
}

// Only as many of these count as the space has levels.
Cmyk levelsIn(ColourSpace space, Colour colour) {
  const Cmyk light{colour.red, colour.green, colour.blue};
  if (space == ColourSpace::kRgb) return light;
  if (space == ColourSpace::kCmyk) return inksFor(light.data(), 3, Inks::kFour);
  return {1 - inksFor(light.data(), 3, Inks::kOnlyBlack)[3]};
}

std::string samplesOf(const Image& image, ColourSpace space) {
  std::string samples;
  for (const std::uint32_t pixel : image.pixels) {
    const auto level = [&](unsigned shift) { return (pixel >> shift & 255U) / 255.0; };
    const Cmyk levels = levelsIn(space, {level(16), level(8), level(0)});
    for (const double one : std::span(levels).first(indexOf(space)))
      samples += static_cast<char>(std::lround(255 * one));
  }
  return samples;
}

}  // namespace

Json Marker::sheetOf(const Page& page) {
  return {{"width", rounded(page.size.width)},
          {"height", rounded(page.size.height)},
          {"bleed", page.bleed},
          {"bookmark", onOneLine(page.bookmark)},
          {"marks", marksOf(page)}};
}

Json Marker::marksOf(const Page& page) {
  Json marks = Json::array();
  const auto fill = [&](const std::string& path, double share) {
    marks.push_back({{"fill", path},
                     {"colour", levelsOf(page.paper.value_or(kWhite).towards(page.ink, share))}});
  };
  if (page.paper) fill(rectangle({}, page.size), 0);
  for (const Picture& picture : page.pictures) marks.push_back(markOf(picture));
  for (const auto& [corner, side, share, isRound] : page.tints)
    fill(isRound ? disc(corner, side) : rectangle(corner, {side, side}), share);
  for (const auto& [corners, share] : page.polygons) fill(pathThrough(corners), share);
  for (const Trail& trail : page.underlays) fill(outlineOf(trail), trail.share);

  const Json ink = levelsOf(page.ink);
  std::map<double, std::string> strokes;  // by their widths, which keeps the file small
  for (const Segment& segment : page.segments)
    strokes[rounded(segment.width)] += step('M', {segment.from}) + step('L', {segment.to});
  for (const auto& [width, path] : strokes)
    marks.push_back({{"stroke", path}, {"width", width}, {"colour", ink}});
  for (const Trail& trail : page.trails) fill(outlineOf(trail), trail.share);

  Json texts = Json::array();
  for (const Text& text : page.texts) {
    requirePlainText(text.words);
    texts.push_back({onOneLine(text.words), text.weight == Weight::kBold, rounded(text.size),
                     rounded(text.at.x), rounded(text.at.y)});
  }
  if (!texts.empty()) marks.push_back({{"texts", std::move(texts)}, {"colour", ink}});
  for (const Page& inset : page.insets) marks.push_back(markOfInset(inset));
  return marks;
}

Json Marker::markOf(const Picture& picture) {
  const Image& image = *picture.image;
  std::string& samples = samples_[&image];
  if (samples.empty()) samples = samplesOf(image, space_);
  return {{"image", {{"width", image.width}, {"height", image.height}, {"samples", lent(samples)}}},
          {"matrix",
           {rounded(picture.size.width), 0, 0, rounded(picture.size.height),
            rounded(picture.corner.x), rounded(picture.corner.y)}}};
}

// It turns about its middle.
Json Marker::markOfInset(const Page& inset) {
  const double angle = inset.turn * std::numbers::pi / 180;
  const auto precise = [](double share) { return rounded(100 * share) / 100; };
  const double cos = precise(std::cos(angle));
  const double sin = precise(std::sin(angle));
  const Point half{inset.size.width / 2, inset.size.height / 2};
  return {{"inset", marksOf(inset)},
          {"clip", rectangle({}, inset.size)},
          {"matrix",
           {cos, sin, -sin, cos, rounded(inset.corner.x + half.x - cos * half.x + sin * half.y),
            rounded(inset.corner.y + half.y - sin * half.x - cos * half.y)}}};
}

Json Marker::levelsOf(Colour colour) const {
  const Cmyk levels = levelsIn(space_, colour);
  Json list;
  for (const double level : std::span(levels).first(indexOf(space_)))
    list.push_back(rounded(level));
  return list;
}

}  // namespace ninefold::print
