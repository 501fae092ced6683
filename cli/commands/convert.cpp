#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/stream.hpp"

namespace ninefold::cli {
namespace {

ExitStatus runConvert(const Arguments& arguments) {
  Output output(outputPathOf(arguments));
  const RecordStyle style = styleOf(arguments, output, everyColumn(), Format::Use::kExchange);
  const Format& format = *style.format;
  std::int64_t puzzles = 0;
  const Outcome::Admission noteSecond = [&](const Record& record) {
    puzzles += record.puzzle ? 1 : 0;
    if (record.puzzle && puzzles == 2)
      logNote("this format is meant for one puzzle, so other programs may read only the first");
    return true;
  };
  const auto convert = [&](Entry entry) -> Outcome {
    if (format.holdsOnlyClassic && entry.puzzle && !entry.puzzle->layout->isClassic()) {
      entry.error = fmt::format("{} holds only classic 9x9, not {}; try jsonl or csv", format.name,
                                entry.puzzle->layout->name());
      entry.puzzle.reset();
    }
    if (format.use == Format::Use::kExchange) entry.addEarlierLevel();
    return {unsolvedRecord(std::move(entry)), format.holdsOnlyOne ? noteSecond : nullptr};
  };
  return runStream(arguments, {.process = convert, .copiesStored = true}, &output, style);
}

}  // namespace

Command convertCommand() {
  return {"convert",
          "[INPUT...]",
          "write puzzles in another format, without solving them",
          withRecordOptions(
              {}, {"format", "NAME",
                   "jsonl, json, csv, text, line, sdk, sdm, ss, opensudoku, ipuz, dimacs, or "
                   "sudokupad for a link"}),
          {{"samples/grids.txt -o grids.opensudoku", "for the OpenSudoku app"},
           {"samples/position.txt --format sudokupad", "a link to play it online"}},
          runConvert};
}

}  // namespace ninefold::cli
