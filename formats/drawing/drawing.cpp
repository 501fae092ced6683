#include "formats/drawing/drawing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include "common/types.hpp"
#include "support/html.hpp"

namespace ninefold {

namespace {

double lengthOf(const Segment& segment) {
  return std::hypot(segment.to.x - segment.from.x, segment.to.y - segment.from.y);
}

// With its square ends, a dash is as long as a gap.
double dashLengthOf(const Segment& segment) {
  return std::max(lengthOf(segment) / segment.gaps / 2 - segment.width, 0.0);
}

std::string strokeOf(const Segment& segment) {
  std::string width = fmt::format(R"(stroke-width="{:g}")", segment.width);
  if (segment.gaps == 0) return width;
  const double dash = dashLengthOf(segment);
  return fmt::format(R"({} stroke-dasharray="{:.4g} {:.4g}" stroke-dashoffset="{:.4g}")", width,
                     dash, lengthOf(segment) / segment.gaps - dash, dash / 2);
}

std::string svgOfTrails(const std::vector<Trail>& trails) {
  std::string svg;
  for (const auto& [points, width, share, hue] : trails) {
    std::string path;
    for (const auto [x, y] : points)
      path += fmt::format("{}{:.4g} {:.4g}", path.empty() ? 'M' : 'L', x, y);
    // A page's style sheet finds its own grey from the share.
    svg += fmt::format(
        R"(<path fill="none" stroke-linecap="round" stroke-linejoin="round" stroke-width="{:.3g}" d="{}{}" )",
        width, path, points.size() == 1 ? "h0" : "");
    svg += hue.empty() ? fmt::format(R"(stroke="#{0:02x}{0:02x}{0:02x}" style="--share:{1:g}%"/>)",
                                     std::lround(255 * (1 - share)), 100 * share)
                       : fmt::format(R"(style="stroke:{}"/>)", hue);
  }
  return svg;
}

}  // namespace

std::vector<Segment> dashesOf(const Segment& segment) {
  if (segment.gaps == 0) return {segment};
  const auto pointAt = [&](double share) {
    const double within = std::clamp(share, 0.0, 1.0);
    return Point{std::lerp(segment.from.x, segment.to.x, within),
                 std::lerp(segment.from.y, segment.to.y, within)};
  };
  const double reach = dashLengthOf(segment) / lengthOf(segment) / 2;
  std::vector<Segment> dashes;
  for (int dash = 0; dash <= segment.gaps; ++dash) {
    const double middle = static_cast<double>(dash) / segment.gaps;
    dashes.push_back({pointAt(middle - reach), pointAt(middle + reach), segment.width});
  }
  return dashes;
}

// Segments and texts of one style are grouped, which keeps a sheet of many grids small.
std::string svgElementsOf(const Drawing& drawing) {
  std::string svg;
  for (const auto& [corner, side, share, isRound] : drawing.tints) {
    svg += fmt::format(
        R"(<rect x="{0:g}" y="{1:g}" width="{2:g}" height="{2:g}" opacity="{3:g}"{4}/>)", corner.x,
        corner.y, side, share, isRound ? fmt::format(R"( rx="{:g}")", side / 2) : "");
  }
  if (!drawing.underlays.empty())
    svg += R"(<g opacity=".42">)" + svgOfTrails(drawing.underlays) + "</g>";
  std::map<std::string, std::string> paths;
  for (const Segment& one : drawing.segments)
    paths[strokeOf(one)] +=
        fmt::format("M{:g} {:g}L{:g} {:g}", one.from.x, one.from.y, one.to.x, one.to.y);
  for (const auto& [stroke, path] : paths)
    svg += fmt::format(R"(<path stroke="#000" {} stroke-linecap="square" d="{}"/>)", stroke, path);
  svg += svgOfTrails(drawing.trails);
  std::map<std::string, std::string> groups;
  for (const auto& [at, size, weight, words, anchor] : drawing.texts) {
    constexpr std::array kAnchors{"start", "end", "middle"};
    constexpr double kHalfCapital = 0.36;
    const std::string style =
        fmt::format(R"(font-size="{:g}" font-weight="{}" text-anchor="{}")", size,
                    weight == Weight::kBold ? "bold" : "normal", kAnchors.at(indexOf(anchor)));
    groups[style] += fmt::format(R"(<text x="{:g}" y="{:g}">{}</text>)", at.x,
                                 at.y + (anchor == Anchor::kCentre ? kHalfCapital * size : 0),
                                 escapedMarkup(words));
  }
  for (const auto& [style, texts] : groups) svg += fmt::format("<g {}>{}</g>", style, texts);
  return svg;
}

}  // namespace ninefold
