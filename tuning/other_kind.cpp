#include "tuning/other_kind.hpp"

#include <algorithm>

#include "formats/puzzle_reader.hpp"
#include "grader/rater.hpp"
#include "support/embedded.hpp"
#include "tuning/levels.hpp"

namespace ninefold {

// Eight generated puzzles of each default level, in each kind. They stand in for the missing data.
extern const EmbeddedFiles kSpecimens;

namespace tuning {
namespace {

Values scoresOfSpecimens(const Entries& specimens, const Config& config) {
  const Rater rater(config);
  Values scores;
  for (const Entry& specimen : specimens)
    scores.push_back(rater.rate(specimen.puzzle.value()).score);
  return scores;
}

}  // namespace

Config withLadderOfKind(Config config, bool hasSums) {
  config.ladder = config.masterLadder.filtered(hasSums);
  return config;
}

Config withBothLadders(Config config) {
  for (const Technique rung : config.masterLadder.filtered(true)) {
    if (std::ranges::count(config.ladder, rung) == 0) config.ladder.push_back(rung);
  }
  return config;
}

void takeLevelsOfKind(const Config& from, bool hasSums, Config& config) {
  const auto isOfKind = [&](const auto& entry) { return entry.first.hasSums() == hasSums; };
  std::erase_if(config.levelsByLayout, isOfKind);
  std::ranges::copy_if(from.levelsByLayout,
                       std::inserter(config.levelsByLayout, config.levelsByLayout.end()), isOfKind);
  if (!hasSums) config.levels = from.levels;
}

void carryLevelsBySpecimens(const Config& start, bool hasSums, Config& tuned) {
  const Entries specimens =
      readAllEntries(kSpecimens.open("specimens", hasSums ? "sums" : "classic"), {});
  const Values scores = scoresOfSpecimens(specimens, tuned);
  carryLevels(scoresOfSpecimens(specimens, start), scores, tuned);
}

}  // namespace tuning
}  // namespace ninefold
