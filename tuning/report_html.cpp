#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "support/html.hpp"
#include "support/random.hpp"
#include "tuning/report.hpp"

namespace ninefold::tuning {
namespace {

constexpr double kSide = 380;  // of the plot, in pixels

std::string htmlOf(const ReportTable& table) {
  const auto rowOf = [](const ReportTable::Row& row, std::string_view tag) {
    std::string html = "<tr>";
    for (const std::string& cell : row)
      html += fmt::format("<{0}>{1}</{0}>", tag, escapedMarkup(cell));
    return html + "</tr>\n";
  };
  std::string html = fmt::format("<h2>{}</h2>\n<table>\n{}", escapedMarkup(table.title),
                                 rowOf(table.header, "th"));
  for (const ReportTable::Row& row : table.rows) html += rowOf(row, "td");
  return html + "</table>\n";
}

struct Axis {
  double low;
  double high;
  std::vector<std::pair<double, std::string>> ticks{};

  // A value past either end is drawn on the edge, so that outliers do not squash the rest.
  double place(double value) const {
    return kSide * std::clamp((value - low) / (high - low), 0.0, 1.0);
  }
};

Axis numberAxis(const Values& values) {
  const double reach = std::max(quantile(values, 0.995) * 1.05, 0.01);
  const double step = roundStep(reach / 7);
  Axis axis{0, std::ceil(reach / step) * step};
  for (int tick = 0; tick * step < axis.high + step / 2; ++tick) {
    axis.ticks.emplace_back(tick * step, fmt::format("{:g}", tick * step));
  }
  return axis;
}

Axis labelAxis(const std::vector<std::string>& labels) {
  Axis axis{-0.5, static_cast<double>(labels.size()) - 0.5};
  for (const std::string& label : labels) axis.ticks.emplace_back(axis.ticks.size(), label);
  return axis;
}

std::string plotOf(const Tuning& tuning, const Comparison& comparison) {
  const Values targets = comparison.audience->targets();
  const Values& scores = tuning.accuracyIn(comparison).scores;
  const bool areTimes = tuning.labels.empty();
  const Axis across = areTimes ? numberAxis(targets) : labelAxis(tuning.labels);
  const Axis up = areTimes ? across : numberAxis(scores);

  std::string svg = fmt::format(
      R"(<svg viewBox="-60 -12 {0} {0}" role="img" aria-label="Predicted against observed">)",
      kSide + 76);
  for (const auto& [value, name] : across.ticks) {
    svg += fmt::format(R"(<path d="M{0:.1f} 0V{1}"/><text x="{0:.1f}" y="{2}">{3}</text>)",
                       across.place(value), kSide, kSide + 18, escapedMarkup(name));
  }
  for (const auto& [value, name] : up.ticks) {
    svg += fmt::format(
        R"(<path d="M0 {0:.1f}H{1}"/><text class="end" x="-7" y="{0:.1f}" dy="4">{2}</text>)",
        kSide - up.place(value), kSide, name);
  }
  if (areTimes) svg += fmt::format(R"(<path class="ideal" d="M0 {0}L{0} 0"/>)", kSide);
  Random scatter(0);  // spreads a label's puzzles across its column
  for (std::size_t at = 0; at < targets.size(); ++at) {
    const double shift = areTimes ? 0 : scatter.below(61) / 100.0 - 0.3;
    svg += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="2.4"/>)",
                       across.place(targets[at] + shift), kSide - up.place(scores[at]));
  }
  return svg +
         fmt::format(
             R"svg(<text x="{0}" y="{1}">observed ({2})</text>)svg"
             R"svg(<text transform="translate(-46 {0}) rotate(-90)">predicted, when held out</text></svg>)svg",
             kSide / 2, kSide + 42, escapedMarkup(comparison.audience->column));
}

}  // namespace

std::string htmlReport(const Tuning& tuning) {
  std::string body;
  for (const std::string& caution : cautionsOf(tuning)) {
    body += fmt::format("<p class=\"caution\">Caution: {}.</p>\n", escapedMarkup(caution));
  }
  for (const Comparison& comparison : tuning.comparisons) {
    body += fmt::format("<section>{}\n<div>{}{}</div></section>\n", plotOf(tuning, comparison),
                        htmlOf(accuracyTable(tuning, comparison)),
                        htmlOf(worstPuzzlesTable(tuning, comparison)));
  }
  std::string levels;
  for (const ReportTable& table : levelsTables(tuning)) levels += htmlOf(table);
  body += fmt::format("<section><div>{}</div><div>{}</div></section>\n",
                      htmlOf(weightsTable(tuning, false)), levels);
  return htmlPage("Tuning report", R"(
section { display: flex; flex-wrap: wrap; gap: 0 3rem; align-items: flex-start; margin-bottom: 1rem; }
section > * { flex: 1 1 24rem; min-width: 0; }
svg { max-width: 30rem; font-size: 12px; }
svg path { stroke: #e2e2e2; }
svg .ideal { stroke: #c62817; }
svg circle { fill: #2456a6; opacity: .3; }
svg text { text-anchor: middle; fill: #444; }
svg .end { text-anchor: end; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .15rem .6rem; border-bottom: 1px solid #e2e2e2; text-align: right; }
tr > :first-child { padding-left: 0; text-align: left; overflow-wrap: anywhere; }
.caution { padding: .5rem .75rem; background: #fff3c4; }
)",
                  body);
}

}  // namespace ninefold::tuning
