#include "tuning/other_kind.hpp"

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

Config withOtherKindCarried(const Config& start, Config tuned, bool hadSums) {
  tuned.ladder = start.ladder;
  const Entries specimens =
      readAllEntries(kSpecimens.open("specimens", hadSums ? "classic" : "sums"), {});
  Config carried = start;
  carryLevels(scoresOfSpecimens(specimens, start), scoresOfSpecimens(specimens, tuned), carried);

  if (hadSums) tuned.levels = carried.levels;
  for (const auto& [layout, levels] : carried.levelsByLayout) {
    if (layout.hasSums() != hadSums) tuned.levelsByLayout[layout] = levels;
  }
  return tuned;
}

}  // namespace tuning
}  // namespace ninefold
