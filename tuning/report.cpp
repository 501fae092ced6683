#include "tuning/report.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "support/text.hpp"
#include "tuning/parameters.hpp"

namespace ninefold::tuning {
namespace {

constexpr std::size_t kEnoughPuzzles = 100;
constexpr std::size_t kWorstShown = 5;
constexpr double kNotableMove = 0.1;

std::string figure(double value) { return fmt::format("{:.2f}", value); }

std::string nameOrBlank(std::optional<Technique> technique) {
  return std::string(technique ? nameOf(*technique) : "");
}

std::string describeTarget(const Tuning& tuning, double target) {
  return tuning.labels.empty() ? figure(target)
                               : tuning.labels.at(static_cast<std::size_t>(target));
}

// How many puzzles say anything about a weight.
std::ptrdiff_t evidenceFor(const Parameter& parameter, const Tuning& tuning) {
  std::ptrdiff_t puzzles = 0;
  for (const Comparison& comparison : tuning.comparisons) {
    puzzles += std::ranges::count_if(
        comparison.audience->observations, [&](const Observation& observation) {
          return !parameter.isLinear() ||
                 parameter.featureOf(observation.effort, tuning.start.weights) != 0;
        });
  }
  return puzzles;
}

// Shared weights cannot always put both kinds of puzzle on one scale.
void addScaleCautions(const Tuning& tuning, std::vector<std::string>& cautions) {
  constexpr double kNotableRatio = 1.3;
  for (const Comparison& comparison : tuning.comparisons) {
    const Audience& audience = *comparison.audience;
    if (!audience.isSecondKind || !tuning.labels.empty()) continue;
    const double ratio = median(audience.targets()) / median(tuning.accuracyIn(comparison).scores);
    if (std::max(ratio, 1 / ratio) > kNotableRatio)
      cautions.push_back(
          fmt::format("in {}, times are about {:.2g} times the scores; the levels allow for that, "
                      "but for scores "
                      "in the same unit, tune this kind alone",
                      audience.name, ratio));
  }
}

// Those that set the levels.
std::vector<const Audience*> firstOfEachKind(const Tuning& tuning) {
  std::vector<const Audience*> firsts;
  for (const Comparison& comparison : tuning.comparisons) {
    if (std::ranges::count(firsts, comparison.audience->hasSums(), &Audience::hasSums) == 0)
      firsts.push_back(comparison.audience);
  }
  return firsts;
}

void addLabelCautions(const Tuning& tuning, const Audience& audience,
                      std::vector<std::string>& cautions) {
  double easier = 0;
  for (std::size_t label = 0; label < tuning.labels.size(); ++label) {
    Values scores;
    for (const Observation& one : audience.observations) {
      if (one.target == static_cast<double>(label)) scores.push_back(one.startScore);
    }
    const std::string name = inQuotes(tuning.labels[label]);
    const std::string_view noun = audience.hasSums() ? "killer" : "puzzle";
    if (scores.empty()) {
      cautions.push_back(
          fmt::format("no {} has the label {}, so its level is all but empty", noun, name));
    } else if (quantile(scores, 0.75) < std::exchange(easier, median(scores))) {
      cautions.push_back(fmt::format(
          "most {} {}s are easier than those of the label before it; check --order", name, noun));
    }
  }
}

std::string textOf(const ReportTable& table) {
  if (table.rows.empty()) return fmt::format("\n{}: none\n", withoutControls(table.title));
  std::vector<ReportTable::Row> rows{table.header};
  rows.insert(rows.end(), table.rows.begin(), table.rows.end());
  std::vector<std::size_t> widths(table.header.size());
  for (const auto& row : rows) {
    for (std::size_t at = 0; at < row.size(); ++at)
      widths[at] = std::max(widths[at], row[at].size());
  }
  std::string text = "\n" + withoutControls(table.title) + "\n";
  for (const auto& row : rows) {
    std::string line = fmt::format("  {:{}}", row.front(), widths.front());
    for (std::size_t at = 1; at < row.size(); ++at)
      line += fmt::format("  {:>{}}", row[at], widths[at]);
    text += withoutControls(line.substr(0, line.find_last_not_of(' ') + 1)) + "\n";
  }
  return text;
}

}  // namespace

std::vector<std::string> cautionsOf(const Tuning& tuning) {
  std::vector<std::string> cautions;
  for (const auto& [audience, scaling, before, after] : tuning.comparisons) {
    if (audience->observations.size() < kEnoughPuzzles) {
      cautions.push_back(
          fmt::format("{} is too small for a reliable fit: {} puzzles, where {} or more are wanted",
                      audience->name, audience->observations.size(), kEnoughPuzzles));
    }
    if (before.spearman < -0.3) {
      cautions.push_back(
          tuning.labels.empty()
              ? fmt::format("in {}, times fall as puzzles get harder; is {} the right column?",
                            audience->name, inQuotes(audience->column))
              : fmt::format("in {}, puzzles get easier along --order; is it the wrong way round?",
                            audience->name));
    }
    for (const std::string& own : {audience->caution, audience->leftOut}) {
      if (!own.empty()) cautions.push_back(fmt::format("in {}, {}", audience->name, own));
    }
    // Gains that chance alone could give do not count.
    const double chance = 1 / std::sqrt(static_cast<double>(audience->observations.size()));
    const double rankGain = after.spearman - before.spearman;
    const bool ranksBetter =
        rankGain > chance * (1 - before.spearman * before.spearman) && after.spearman > 2 * chance;
    const bool errsLess = after.error < before.error * (1 - 2 * chance) && rankGain > -0.01;
    if (std::max(std::abs(before.spearman), after.spearman) < 2 * chance) {
      cautions.push_back(fmt::format(
          "in {}, {} shows no link with difficulty, so the result is no better than chance",
          audience->name, inQuotes(audience->column)));
    } else if (!ranksBetter && !errsLess && !tuning.keepsWeights) {
      cautions.push_back(
          fmt::format("on {}, the fitted weights are saved, but their gain over the {} "
                      "configuration could be chance",
                      audience->name, tuning.start.name));
    }
  }
  if (tuning.keepsWeights) {
    cautions.push_back(
        fmt::format("the fit is no better than the {} configuration, so its weights are kept, and "
                    "only {} fitted",
                    tuning.start.name,
                    tuning.labels.empty() ? "their units and the levels are" : "the levels are"));
  }
  addScaleCautions(tuning, cautions);
  for (const Audience* audience : firstOfEachKind(tuning))
    addLabelCautions(tuning, *audience, cautions);
  return cautions;
}

ReportTable accuracyTable(const Tuning& tuning, const Comparison& comparison) {
  const auto& [audience, scaling, before, after] = comparison;
  std::string title =
      fmt::format("{}: {}", audience->name, counted(std::ssize(audience->observations), "puzzle"));
  int rows = 0;
  for (const Observation& observation : audience->observations) rows += observation.rows;
  if (rows > std::ssize(audience->observations))
    title += fmt::format(", merged from {} rows", rows);
  title += fmt::format(", cross-validated in {} folds", kFolds);
  if (&comparison != tuning.comparisons.data() && !audience->isSecondKind &&
      tuning.labels.empty()) {
    title += fmt::format("; {} = {:.2f} + {:.3f} x score", audience->column, scaling.offset,
                         scaling.scale);
  }
  ReportTable table{title, {"", "before", "after"}};
  if (tuning.keepsWeights) table.header = {"", "before (kept)", "after (dropped)"};
  table.rows.push_back({"Spearman correlation", fmt::format("{:.3f}", before.spearman),
                        fmt::format("{:.3f}", after.spearman)});
  if (tuning.labels.empty()) {
    table.rows.push_back({fmt::format("median error ({})", audience->column), figure(before.error),
                          figure(after.error)});
  } else {
    table.rows.push_back({"error (wrong label)", fmt::format("{:.1f}%", 100 * before.error),
                          fmt::format("{:.1f}%", 100 * after.error)});
  }
  return table;
}

ReportTable worstPuzzlesTable(const Tuning& tuning, const Comparison& comparison) {
  const std::vector<Observation>& observations = comparison.audience->observations;
  const Values& predictions = tuning.accuracyIn(comparison).predictions;
  const auto missOf = [&](std::size_t at) {
    const double gap = std::abs(predictions[at] - observations[at].target);
    return tuning.labels.empty() ? gap / (std::abs(predictions[at]) + observations[at].target)
                                 : gap;
  };
  std::vector<std::size_t> order(observations.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), missOf);
  ReportTable table{"Worst predicted", {"puzzle", "observed", "predicted", "hardest"}};
  for (const std::size_t at : std::span(order).first(kWorstShown)) {
    const Observation& observation = observations[at];
    if (missOf(at) == 0) break;
    table.rows.push_back({observation.source.text(), describeTarget(tuning, observation.target),
                          describeTarget(tuning, predictions[at]),
                          nameOrBlank(observation.effort.hardest)});
  }
  return table;
}

ReportTable weightsTable(const Tuning& tuning, bool onlyThoseThatMoved) {
  ReportTable table{onlyThoseThatMoved ? "Weights that the data moved" : "Weights",
                    {"weight", "before", "rescaled", "after", "puzzles"}};
  for (const Parameter& parameter : parametersOf(tuning.start)) {
    const double before = parameter.in(tuning.start.weights);
    const double unit = parameter.isLinear() ? tuning.rescale : 1;
    const double after = parameter.in(tuning.tuned.weights);
    const std::ptrdiff_t evidence = evidenceFor(parameter, tuning);
    const bool moved =
        evidence > 0 && std::abs(after / unit - before) > kNotableMove * std::max(before, 0.5);
    if (onlyThoseThatMoved && !moved) continue;
    table.rows.push_back({parameter.name(), figure(before), figure(before * unit), figure(after),
                          std::to_string(evidence)});
  }
  return table;
}

std::vector<ReportTable> levelsTables(const Tuning& tuning) {
  const auto rangeText = [](const auto& range) { return range ? range->text() : ""; };
  std::vector<ReportTable> tables;
  for (const Audience* audience : firstOfEachKind(tuning)) {
    ReportTable& table = tables.emplace_back(
        ReportTable{std::string(audience->hasSums() ? "Levels of killers" : "Levels") +
                        ", and the style that generate aims for",
                    {"level", "max_score", "max_technique", "clues", "score", "techniques up to"}});
    for (const auto& [name, maxScore, maxTechnique, style] :
         tuning.tuned.levelsFor(audience->observations.front().puzzle.layout->kind())) {
      table.rows.push_back({name, maxScore ? figure(*maxScore) : "", nameOrBlank(maxTechnique),
                            rangeText(style.clues), rangeText(style.score),
                            nameOrBlank(style.maxTechnique)});
    }
  }
  return tables;
}

std::string textReport(const Tuning& tuning) {
  std::string text;
  for (const Comparison& comparison : tuning.comparisons) {
    text +=
        textOf(accuracyTable(tuning, comparison)) + textOf(worstPuzzlesTable(tuning, comparison));
  }
  text += textOf(weightsTable(tuning, true));
  for (const ReportTable& table : levelsTables(tuning)) text += textOf(table);
  return text.substr(1);
}

}  // namespace ninefold::tuning
