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

// The puzzles of one kind, each with the values of its rows.
struct Pile {
  std::string_view kind;
  std::vector<Observation> observations{};
  std::vector<Values> rows{};
};

// Returns why they cannot be fitted, or nothing.
std::string setTargets(Pile& pile, const DataRequest& request) {
  const bool areLabels = !request.labels.empty();
  const std::vector<Values>& rows = pile.rows;
  if (rows.size() < kFewestPuzzles) {
    return fmt::format("too little data: {} can be used, and a fit needs at least {}",
                       counted(std::ssize(rows), "puzzle"), kFewestPuzzles);
  }
  Values all;
  for (const Values& own : rows) all.insert(all.end(), own.begin(), own.end());
  const double usual = median(all);
  if (!areLabels && usual < kSmallestUsualTime)
    return "the times are too small for a score with two decimals; give them in minutes or seconds";
  for (std::size_t at = 0; at < rows.size(); ++at) {
    pile.observations[at].rows = static_cast<int>(rows[at].size());
    pile.observations[at].target =
        areLabels ? std::round(median(rows[at])) : typicalTime(rows[at], usual);
  }
  const auto [least, most] =
      std::ranges::minmax_element(pile.observations, {}, &Observation::target);
  if (least->target < most->target) return "";
  return fmt::format("every puzzle has the same {}, so there is nothing to fit",
                     inQuotes(request.column));
}

// `file` has all but its observations.
std::vector<Audience> audiencesOfPiles(Audience file, Pile one, Pile other,
                                       const DataRequest& request) {
  if (other.rows.size() > one.rows.size()) std::swap(one, other);
  std::string fault = setTargets(one, request);
  std::string otherFault = setTargets(other, request);
  if (!fault.empty() && !otherFault.empty()) {
    throw Error(other.rows.empty() ? fmt::format("{}: {}", file.name, fault)
                                   : fmt::format("{}: of the {}, {}; of the {}, {}", file.name,
                                                 one.kind, fault, other.kind, otherFault));
  }
  if (!fault.empty()) {
    std::swap(one, other);
    std::swap(fault, otherFault);
  }
  file.observations = std::move(one.observations);
  if (!otherFault.empty()) {
    if (!other.rows.empty())
      file.leftOut = fmt::format("the {} are left out: {}", other.kind, otherFault);
    return {std::move(file)};
  }
  Audience second{.name = fmt::format("{} ({})", file.name, other.kind),
                  .column = file.column,
                  .observations = std::move(other.observations),
                  .isSecondKind = true};
  file.name = fmt::format("{} ({})", file.name, one.kind);
  return {std::move(file), std::move(second)};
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

std::vector<Audience> readAudiences(Input input, const DataRequest& request, const Config& config) {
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
  Pile plain{"puzzles without cages"};
  Pile killers{"killers"};
  for (std::size_t row = 0; row < entries.size(); ++row) {
    const Entry& entry = entries[row];
    try {
      requireUsable(entry);
      const double target = request.labels.empty() ? durations.read(texts[row])
                                                   : placeOfLabel(texts[row], request.labels);
      Pile& pile = entry.puzzle->layout->hasSums() ? killers : plain;
      const auto [place, isNew] = places.emplace(fingerprintOf(*entry.puzzle), pile.rows.size());
      if (isNew) pile.observations.push_back({*entry.puzzle, entry.source});
      pile.rows.resize(pile.observations.size());
      pile.rows[place->second].push_back(target);
    } catch (const Error& error) {
      ++audience.skippedRows;
      request.onSkip(entry.source, error.what());
    }
  }
  std::vector<Audience> audiences =
      audiencesOfPiles(std::move(audience), std::move(plain), std::move(killers), request);
  for (Audience& one : audiences) grade(one.observations, config, request.threads);
  return audiences;
}

}  // namespace ninefold::tuning
