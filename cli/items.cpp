#include "cli/items.hpp"

#include <map>
#include <unordered_map>

#include "cli/console.hpp"
#include "cli/stream.hpp"
#include "common/symmetry/canonical.hpp"

namespace ninefold::cli {
namespace {

using print::Item;

// A puzzle keeps the label or level that it came with. Otherwise it gets the configuration's.
std::string levelOf(const Record& record) {
  const std::string own = valueOf(record.provenance.metadata, "level");
  return own.empty() ? record.analysis.rating.value().level : own;
}

// A date stays as it was typed, unless the user has chosen a language.
Item itemOf(const Record& record, const print::Language& language, bool translatesDates) {
  const auto field = [&](std::string_view name) {
    return valueOf(record.provenance.metadata, name);
  };
  const std::optional<Date> date = translatesDates ? tryParseDate(field("date")) : std::nullopt;
  return {record.puzzle.value(),
          record.solution.value(),
          field("title"),
          field("number"),
          date ? language.date(*date) : field("date"),
          field("label").empty() ? language.level(levelOf(record)) : field("label"),
          print::UncheckedRule::in(record.provenance.metadata, record.provenance.source->text())};
}

struct Printable {
  Item item;
  double score;
};

// The level that it came with may not be the configuration's, which then places it.
print::Stars starsOf(const Record& record, const Config& config) {
  const Levels& levels = config.levelsFor(record.puzzle->layout->kind());
  const print::Stars own = print::Stars::of(levelOf(record), levels);
  return own.count > 0 ? own : print::Stars::of(record.analysis.rating->level, levels);
}

// Puzzles with one caption stay together, and the captions go in the order of their mean
// difficulty.
void sortByLevel(std::vector<Printable>& puzzles) {
  struct Totals {
    double count = 0;
    double places = 0;
    double scores = 0;
  };
  std::map<std::string, Totals> byCaption;
  for (const auto& [item, score] : puzzles) {
    Totals& totals = byCaption[item.level];
    totals = {totals.count + 1, totals.places + item.stars.count, totals.scores + score};
  }
  std::ranges::stable_sort(puzzles, {}, [&](const Printable& one) {
    const auto [count, places, scores] = byCaption.at(one.item.level);
    return std::tuple(places / count, scores / count, one.score);
  });
}

}  // namespace

ExitStatus readItems(const Arguments& arguments, const print::Language& language, std::size_t most,
                     std::vector<Item>& items) {
  const Rater rater(configOf(arguments));
  std::vector<Printable> puzzles;
  std::unordered_map<Fingerprint, std::string, Fingerprint::Hash> places;
  const auto keep = [&](const Record& record) {
    if (puzzles.size() == most)
      throw Error(fmt::format("there are more puzzles than the limit of {}", most));
    if (!record.analysis.rating) return false;
    const std::string place = record.provenance.source->text();
    if (const auto [first, isNew] = places.emplace(fingerprintOf(*record.puzzle), place); !isNew)
      logWarning(fmt::format("{}: the puzzle repeats one at {}; canon --unique drops repeats",
                             place, first->second));
    Item item = itemOf(record, language, arguments.has("language"));
    item.stars = starsOf(record, rater.config());
    puzzles.push_back({std::move(item), record.analysis.rating->score});
    return false;
  };
  const auto grade = [&](Entry entry) {
    // A reader gets only the clues, so they must settle the puzzle alone.
    if (entry.puzzle) entry.puzzle->pencilMarks.clear();
    if (arguments.has("config")) entry.earlierLevel.clear();
    entry.addEarlierLevel();
    return Outcome(gradedRecord(std::move(entry), rater), keep);
  };
  const ExitStatus status = runStream(arguments, {grade}, nullptr);
  if (arguments.has("sort")) sortByLevel(puzzles);
  for (Printable& puzzle : puzzles) {
    if (puzzle.item.number.empty()) puzzle.item.number = std::to_string(items.size() + 1);
    items.push_back(std::move(puzzle.item));
  }
  return status;
}

}  // namespace ninefold::cli
