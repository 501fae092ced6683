
#include "cli/stream.hpp"
#include "formats/puzzle_reader.hpp"

namespace ninefold::cli {
namespace {

ExitStatus runHint(const Arguments& arguments) {
  const Rater rater(configOf(arguments));
  const std::optional<std::string> typed = gridTextOf(arguments, "entries");
  const std::string alphabet = readOptionsOf(arguments).alphabet;

  const SharedPhrasebook language = Phrasebook::open(arguments.text("language").value_or("en"));
  const auto process = [&](Entry entry) {
    const Grid entries = tryOn(entry, [&](const Puzzle& puzzle) {
      return typed ? readEntries(*typed, puzzle.layout, alphabet)
                   : entry.position.value_or(puzzle).clues;
    });
    Record record = hintedRecord(std::move(entry), entries, rater);
    record.analysis.language = language;
    return record;
  };
  const ExitStatus status = runStream(arguments, {.process = process},
                                      columnsWith({columnsOfPart("hint"), sourceColumns()}));
  logBorrowing(*language);
  return status;
}

}  // namespace

Command hintCommand() {
  return {"hint",
          "[INPUT...]",
          "name a player's mistakes, or lead them to the next digit",
          withRecordOptions({{"entries", "GRID",
                              "the cells as the player has them, typed or in a file; . is empty"},
                             kLanguageOption,
                             kConfigOption}),
          {{"samples/position.txt", "where to look, then the steps to one digit"},
           {"puzzle.txt --entries so-far.txt", "the same for a game in progress"}},
          runHint};
}

}  // namespace ninefold::cli
