#include "publish/edition/proof.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "formats/drawing/grid_drawing.hpp"
#include "support/html.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr double kChartWidth = 1040;
constexpr double kChartHeight = 190;

// Levels from easiest to hardest, as the issues themselves show them, from blue to red.
std::map<std::string, std::string> coloursOf(std::vector<Issued> issues, std::string& legend) {
  std::ranges::stable_sort(issues, {}, &Issued::score);
  std::vector<std::string> levels;
  for (const Issued& issued : issues) {
    if (std::ranges::count(levels, issued.level) == 0) levels.push_back(issued.level);
  }
  std::map<std::string, std::string> colours;
  for (const std::string& level : levels) {
    const std::size_t hue =
        200 - 200 * colours.size() / std::max<std::size_t>(levels.size() - 1, 1);
    const std::string& colour = colours[level] = fmt::format("hsl({} 60% 45%)", hue);
    legend += fmt::format(R"(<span><i style="background:{}"></i>{}</span> )", colour,
                          escapedMarkup(level));
  }
  return colours;
}

std::string anchorOf(const Issued& issued) {
  return escapedMarkup(issued.issue.date + "-" + issued.issue.slot);
}

std::string chartOf(const std::vector<Issued>& issues) {
  std::string legend;
  const auto colours = coloursOf(issues, legend);
  const double step =
      roundStep(std::max(std::ranges::max(issues, {}, &Issued::score).score, 1.0) / 5);
  const int ticks = static_cast<int>(std::ranges::max(issues, {}, &Issued::score).score / step) + 1;
  std::string svg = fmt::format(
      R"(<svg class="chart" viewBox="-40 -10 {} {}" role="img" aria-label="Score by day">)",
      kChartWidth + 50, kChartHeight + 35);
  for (int tick = 0; tick <= ticks; ++tick) {
    svg += fmt::format(
        R"(<path d="M0 {0:.1f}H{1}"/><text x="-6" y="{0:.1f}" dy="4" text-anchor="end">{2:g}</text>)",
        kChartHeight * (ticks - tick) / ticks, kChartWidth, tick * step);
  }
  const double pitch = kChartWidth / static_cast<double>(issues.size());
  double left = 0;
  double freeFrom = 0;
  for (const Issued& issued : issues) {
    const double height = kChartHeight * issued.score / (ticks * step);
    svg += fmt::format(
        R"(<a href="#{}"><rect x="{:.2f}" y="{:.1f}" width="{:.2f}" height="{:.1f}" fill="{}"><title>{}: {}</title></rect></a>)",
        anchorOf(issued), left, kChartHeight - height, pitch * 0.8, height,
        colours.at(issued.level), issued.issue.date, issued.score);
    constexpr double kLabelWidth = 75;
    if (left >= freeFrom && left + kLabelWidth < kChartWidth) {
      svg += fmt::format(R"(<text x="{:.1f}" y="{}">{}</text>)", left, kChartHeight + 17,
                         formatDate(issued.date, "%a %-d %b"));
      freeFrom = left + kLabelWidth;
    }
    left += pitch;
  }
  return fmt::format("<h2>Score by day</h2>\n{}</svg>\n<p class=\"legend\">{}</p>\n", svg, legend);
}

std::string thumbnailOf(const Issued& issued, const std::vector<std::string>& symbols) {
  const std::string svg = fmt::format(
      R"(<svg viewBox="-1 -1 {0} {0}">{1})", 10 * issued.puzzle.layout->side() + 2,
      svgElementsOf(drawingOf(issued.puzzle, nullptr,
                              {.pitch = 10, .heavy = 0.9, .thin = 0.2, .symbols = symbols})));
  return fmt::format(
      "<figure id=\"{}\">{}</svg><figcaption><b>{} {}</b><br>No. {}, {}, "
      "{}</figcaption></figure>\n",
      anchorOf(issued), svg, formatDate(issued.date, "%a"), issued.issue.date, issued.issue.number,
      escapedMarkup(issued.caption()), issued.score);
}

}  // namespace

std::string proofPage(const Plan& plan, const std::vector<Issued>& issues) {
  std::string body = issues.empty() ? "" : chartOf(issues);
  body +=
      fmt::format("<h2>{}</h2>\n<div class=\"sheet\">\n", counted(std::ssize(issues), "puzzle"));
  for (const Issued& issued : issues)
    body += thumbnailOf(issued, plan.printStyleOf(issued.date, issued.issue.slot).look.symbols);
  return htmlPage(plan.title + ": proof", R"(
.chart { font-size: 12px; }
.chart path { stroke: #e2e2e2; }
.legend span { margin-right: 1em; }
.legend i { display: inline-block; width: .8em; height: .8em; margin-right: .3em; }
.sheet { display: grid; grid-template-columns: repeat(auto-fill, minmax(8.8rem, 1fr)); gap: 1rem; }
figure { margin: 0; font-size: .75rem; break-inside: avoid; }
figure:target { outline: 3px solid #ffd84d; }
)",
                  body + "</div>\n");
}

}  // namespace ninefold
