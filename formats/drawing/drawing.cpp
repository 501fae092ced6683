#include "formats/drawing/drawing.hpp"

#include <array>
#include <map>

#include <fmt/format.h>

#include "common/types.hpp"
#include "support/html.hpp"

namespace ninefold {

// Segments and texts of one style are grouped, which keeps a sheet of many grids small.
std::string svgElementsOf(const Drawing& drawing) {
  std::string svg;
  for (const auto& [corner, side, share, isRound] : drawing.tints) {
    svg += fmt::format(
        R"(<rect x="{0:g}" y="{1:g}" width="{2:g}" height="{2:g}" opacity="{3:g}"{4}/>)", corner.x,
        corner.y, side, share, isRound ? fmt::format(R"( rx="{:g}")", side / 2) : "");
  }
  std::map<double, std::string> paths;
  for (const auto& [from, to, width] : drawing.segments)
    paths[width] += fmt::format("M{:g} {:g}L{:g} {:g}", from.x, from.y, to.x, to.y);
  for (const auto& [width, path] : paths) {
    svg += fmt::format(
        R"(<path stroke="#000" stroke-width="{:g}" stroke-linecap="square" d="{}"/>)", width, path);
  }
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
