#include "cli/console.hpp"
#include "cli/stream.hpp"
#include "formats/summary.hpp"

namespace ninefold::cli {
namespace {

ExitStatus runGrade(const Arguments& arguments) {
  const Rater rater(configOf(arguments));
  Output output(outputPathOf(arguments));
  const RecordStyle style =
      styleOf(arguments, output, columnsWith({columnsOfPart("rating"), sourceColumns()}));
  const auto grade = [&](Entry entry) { return gradedRecord(std::move(entry), rater); };
  if (!arguments.has("summary")) return runStream(arguments, {grade}, &output, style);

  // The summary takes standard output. The records are written only if they have a file.
  const bool keepsRecords = outputPathOf(arguments) != "-";
  Summary summary(rater.config());
  const auto count = [&](const Record& record) {
    summary.add(record);
    return true;
  };
  const ExitStatus status =
      runStream(arguments, {[&](Entry entry) { return Outcome(grade(std::move(entry)), count); }},
                keepsRecords ? &output : nullptr, style);
  Output screen("-");
  screen.write(summary.render(keepsRecords ? formatNamed("text") : *style.format,
                              {screen.isTerminal() && colourIsWelcome()}));
  return status;
}

}  // namespace

Command gradeCommand() {
  return {"grade",
          "[INPUT...]",
          "rate puzzles: a level, a score, and the techniques they need",
          withRecordOptions({
              {"summary", "",
               "show the batch's levels, techniques and scores; records then go only to -o"},
              kConfigOption,
          }),
          {{"samples/week.txt -o ratings.json", "rate a file of puzzles"},
           {"samples/week.txt --summary", "see the file at a glance"},
           {"samples/week.txt --config basic", "count the guesses that a beginner would need"}},
          runGrade};
}

}  // namespace ninefold::cli
