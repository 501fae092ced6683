#include "tuning/audience.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include <fmt/format.h>

#include "common/symmetry/canonical.hpp"
#include "formats/puzzle_reader.hpp"
#include "formats/record.hpp"
#include "grader/rater.hpp"
#include "support/error.hpp"
#include "support/pipeline.hpp"
#include "support/text.hpp"
#include "tuning/durations.hpp"

namespace ninefold::tuning {
namespace {

constexpr std::size_t kFewestPuzzles = 5;
constexpr double kSmallestUsualTime = 0.1;

// Only a page's report is taken at its word, as other tables may call their clues hints.
bool usedHints(const Entry& entry) {
  const bool isReport =
      !valueOf(entry.fields, "seconds").empty() && !valueOf(entry.fields, "checks").empty();
  return isReport && parseNumber<double>(valueOf(entry.fields, "hints")) > 0;
}

// Each row's value in the column.
std::vector<std::string> columnOf(const Entries& entries, const std::string& column,
                                  const std::string& file) {
  std::vector<std::string> values;
  std::vector<std::string> names;
  bool exists = false;
  for (const Entry& entry : entries) {
    std::string& value = values.emplace_back();
    for (const auto& [name, text] : entry.fields) {
      if (!name.empty() && names.size() < 50 && std::ranges::count(names, name) == 0)
        names.push_back(name);
      if (lowercase(name) != lowercase(column)) continue;
      exists = true;
      value = trimmed(text);
    }
  }
  if (exists) return values;
  if (names.empty()) {
    throw Error(fmt::format("{}: expected CSV or JSON Lines with the columns \"puzzle\" and {}",
                            file, inQuotes(column)));
  }
  throw Error(
      fmt::format("{} has no column {}; beside the puzzle it has {}; name one with --target", file,
                  inQuotes(column), listed(names)));
}

double placeOfLabel(const std::string& text, const std::vector<std::string>& labels) {
  const auto found = std::ranges::find(labels, lowercase(text), lowercase);
  if (found == labels.end())
    throw Error(fmt::format("the label {} is not in --order", inQuotes(text)));
  return static_cast<double>(found - labels.begin());
}

// Most likely the column holds labels, and a message for each row would bury that.
void requireSomeTime(const Audience& audience, const std::vector<std::string>& texts,
                     const DurationReader& durations) {
  if (std::ranges::any_of(texts, [&](const std::string& text) { return durations.canRead(text); }))
    return;
  throw Error(
      fmt::format("{}: no row has a time in {}; if it holds labels such as {}, list them "
                  "with --order, easiest first",
                  audience.name, inQuotes(audience.column), inQuotes(texts.front())));
}

void requireUsable(const Entry& entry) {
  const Record record = solvedRecord(entry);
  if (record.isFaulty()) throw Error(record.fault());
}

// The mean of a puzzle's times, leaving out those far from the median, as when someone walked away.
// With an even count, the median is whichever middle time is nearer `usual`.
double typicalTime(Values times, double usual) {
  constexpr double kFarthestRatio = 3;
  const auto ratio = [](double one, double other) { return std::max(one / other, other / one); };
  std::ranges::sort(times);
  const double lower = times[(times.size() - 1) / 2];
  const double upper = times[times.size() / 2];
  const double middle = ratio(lower, usual) < ratio(upper, usual) ? lower : upper;
  std::erase_if(times, [&](double time) { return ratio(time, middle) > kFarthestRatio; });
  double sum = 0;
  for (const double time : times) sum += time;
  return sum / static_cast<double>(times.size());
}

// `rows` holds each observation's values.
void setTargets(Audience& audience, const std::vector<Values>& rows, bool areLabels) {
  const auto refuse = [&](std::string_view cause) {
    throw Error(fmt::format("{}: {}", audience.name, cause));
  };
  if (rows.size() < kFewestPuzzles) {
    refuse(fmt::format("too little data: {} can be used, and a fit needs at least {}",
                       counted(std::ssize(rows), "puzzle"), kFewestPuzzles));
  }
  Values all;
  for (const Values& own : rows) all.insert(all.end(), own.begin(), own.end());
  const double usual = median(all);
  if (!areLabels && usual < kSmallestUsualTime) {
    refuse(
        "the times are too small for a score with two decimals; give them in minutes or seconds");
  }
  for (std::size_t at = 0; at < rows.size(); ++at) {
    audience.observations[at].rows = static_cast<int>(rows[at].size());
    audience.observations[at].target =
        areLabels ? std::round(median(rows[at])) : typicalTime(rows[at], usual);
  }
  if (const auto [least, most] = std::ranges::minmax(audience.targets()); least == most) {
    refuse(fmt::format("every puzzle has the same {}, so there is nothing to fit",
                       inQuotes(audience.column)));
  }
}

void grade(std::vector<Observation>& observations, const Config& config, int threads) {
  const Rater rater(config);
  forEachIndex(threads, observations.size(), [&](std::size_t at) {
    Observation& observation = observations[at];
    const Layout& layout = *observation.puzzle.layout;
    const Rater& own = rater.forLayout(layout);
    observation.trace =
        replay(observation.puzzle, own.ladder(), {.scanSpeeds = &own.speedsFor(layout)});
    observation.effort = effortOf(observation.puzzle, observation.trace, own.config());
    observation.startScore = sumOf(breakdownOf(observation.effort, own.config()));
  });
}

Values valuesOf(const std::vector<Observation>& observations, double Observation::* member) {
  Values values;
  for (const Observation& observation : observations) values.push_back(observation.*member);
  return values;
}

}  // namespace

Values Audience::targets() const { return valuesOf(observations, &Observation::target); }

Values Audience::startScores() const { return valuesOf(observations, &Observation::startScore); }

Audience readAudience(Input input, const DataRequest& request, const Config& config) {
  Audience audience{input.name(), request.column};
  Entries entries = readAllEntries(std::move(input), request.reading);
  audience.hintedRows = static_cast<int>(std::erase_if(entries, usedHints));
  if (entries.empty())
    throw Error(audience.name + ": every solve used hints, so there is nothing to fit");
  const std::vector<std::string> texts = columnOf(entries, request.column, audience.name);
  const DurationReader durations(request.column, texts);
  if (request.labels.empty()) {
    requireSomeTime(audience, texts, durations);
    audience.caution = durations.caution();
  }

  std::unordered_map<Fingerprint, std::size_t, Fingerprint::Hash> places;
  std::vector<Values> targets;
  for (std::size_t row = 0; row < entries.size(); ++row) {
    const Entry& entry = entries[row];
    try {
      requireUsable(entry);
      const double target = request.labels.empty() ? durations.read(texts[row])
                                                   : placeOfLabel(texts[row], request.labels);
      const auto [place, isNew] = places.emplace(fingerprintOf(*entry.puzzle), targets.size());
      if (isNew) audience.observations.push_back({*entry.puzzle, entry.source});
      targets.resize(places.size());
      targets[place->second].push_back(target);
    } catch (const Error& error) {
      ++audience.skippedRows;
      request.onSkip(entry.source, error.what());
    }
  }
  setTargets(audience, targets, !request.labels.empty());
  grade(audience.observations, config, request.threads);
  return audience;
}

}  // namespace ninefold::tuning
