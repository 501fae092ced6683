#include "publish/edition/proof.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "formats/drawing/grid_drawing.hpp"
#include "support/html.hpp"
#include "support/random.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr double kChartWidth = 1040;
constexpr double kChartHeight = 190;

// A level's colour follows from its name alone, so that it is the same on every sheet.
std::string colourOf(const std::string& level) {
  static const std::map<std::string, std::uint64_t> kHues{{"beginner", 205}, {"easy", 140},
                                                          {"medium", 55},    {"hard", 28},
                                                          {"expert", 355},   {"evil", 285}};
  return fmt::format("hsl({} 65% 45%)",
                     kHues.contains(level) ? kHues.at(level) : hashOf(level) % 360);
}

std::string swatchOf(const std::string& level) {
  return fmt::format(R"(<i style="background:{}"></i>{})", colourOf(level), escapedMarkup(level));
}

// Easiest first, as the issues themselves show them.
std::string legendOf(std::vector<Issued> issues) {
  std::ranges::stable_sort(issues, {}, &Issued::score);
  std::set<std::string> levels;
  std::string legend;
  for (const Issued& issued : issues) {
    if (levels.insert(issued.level).second)
      legend += "<span>" + swatchOf(issued.level) + "</span> ";
  }
  return legend;
}

std::string anchorOf(const Issued& issued) {
  return escapedMarkup(issued.issue.date + "-" + issued.issue.slot);
}

std::string chartOf(const std::vector<Issued>& issues) {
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
        anchorOf(issued), left, kChartHeight - height, pitch * 0.8, height, colourOf(issued.level),
        issued.issue.date, issued.score);
    constexpr double kLabelWidth = 75;
    if (left >= freeFrom && left + kLabelWidth < kChartWidth) {
      svg += fmt::format(R"(<text x="{:.1f}" y="{}">{}</text>)", left, kChartHeight + 17,
                         formatDate(issued.date, "%a %-d %b"));
      freeFrom = left + kLabelWidth;
    }
    left += pitch;
  }
  return fmt::format("<h2>Score by day</h2>\n{}</svg>\n<p class=\"legend\">{}</p>\n", svg,
                     legendOf(issues));
}

std::string gridOf(const Issued& issued, const Grid* solution,
                   std::span<const std::string> symbols) {
  const double margin = 1 + 10 * marginOf(*issued.puzzle.layout);
  return fmt::format(
      R"(<svg viewBox="{0:g} {0:g} {1:g} {2:g}">{3}</svg>)", -margin,
      10 * issued.puzzle.layout->width() + 2 * margin,
      10 * issued.puzzle.layout->height() + 2 * margin,
      svgElementsOf(drawingOf(issued.puzzle, solution,
                              {.pitch = 10, .heavy = 0.9, .thin = 0.2, .symbols = symbols})));
}

std::string linkTo(const std::string& file) {
  const std::filesystem::path path(file);
  return fmt::format(R"(<a href="{}">{}{}</a> )", escapedMarkup(file),
                     path.stem().string().ends_with("-solution") ? "solution&nbsp;" : "",
                     escapedMarkup(path.extension().string().substr(1)));
}

std::string figureOf(const Issued& issued, std::span<const std::string> symbols,
                     const std::vector<std::string>& files) {
  const std::string& label = issued.issue.label;
  std::string links;
  for (const std::string& file : files) links += linkTo(file);
  return fmt::format(
      "<figure id=\"{}\">{}{}<figcaption><b>{} {}, No. {}</b><br>{}{}, score "
      "{}<br>{}</figcaption></figure>\n",
      anchorOf(issued), gridOf(issued, nullptr, symbols), gridOf(issued, &issued.solution, symbols),
      formatDate(issued.date, "%a"), issued.issue.date, issued.issue.number, swatchOf(issued.level),
      label.empty() ? "" : ", printed as “" + escapedMarkup(label) + "”", issued.score, links);
}

}  // namespace

std::string proofPage(const Plan& plan, const std::vector<Issued>& issues, const FilesOf& filesOf) {
  std::string body = issues.empty() ? "" : chartOf(issues);
  body +=
      fmt::format("<h2>{}</h2>\n<div class=\"sheet\">\n", counted(std::ssize(issues), "puzzle"));
  for (const Issued& issued : issues)
    body += figureOf(issued, plan.printStyleOf(issued.date, issued.issue.slot).look.symbols,
                     filesOf(issued));
  return htmlPage(plan.title + ": proof", R"(
.chart { font-size: 12px; }
.chart path { stroke: #e2e2e2; }
.legend span { margin-right: 1em; }
i { display: inline-block; width: .8em; height: .8em; margin-right: .3em; }
.sheet { display: grid; grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr)); gap: 1.25rem; }
figure { display: grid; grid-template-columns: 1fr 1fr; gap: .2rem .4rem; align-content: start; margin: 0; font-size: .8rem; break-inside: avoid; }
figcaption { grid-column: span 2; }
figcaption a { margin-right: .4em; }
figure:target { outline: 3px solid #ffd84d; }
)",
                  body + "</div>\n");
}

}  // namespace ninefold
