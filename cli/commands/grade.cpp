#include "cli/console.hpp"
#include "cli/stream.hpp"
#include "formats/summary.hpp"
#include "grader/config/config_file.hpp"

namespace ninefold::cli {
namespace {

ExitStatus runGrade(const Arguments& arguments) {
  const Rater rater(configOf(arguments));
  std::optional<Rater> other;
  if (const auto name = arguments.text("compare")) {
    arguments.protect(*name, {"output"});
    other.emplace(loadConfig(*name));
  }
  Output output(outputPathOf(arguments));
  const RecordStyle style =
      styleOf(arguments, output,
              columnsWith({columnsOfPart("rating"), other ? columnsOfPart("compared") : Columns(),
                           sourceColumns()}));
  if (other && (style.format->name == "line" || style.format->name == "sdm") &&
      !arguments.has("summary"))
    throw Error("this format has no room for --compare; choose csv or text");
  const auto grade = [&](Entry entry) {
    Record record = gradedRecord(std::move(entry), rater);
    if (other && record.analysis.rating) record.analysis.compared = other->rate(*record.puzzle);
    return record;
  };
  Stream stream{.process = grade, .sortsByScore = arguments.has("sort")};
  if (!arguments.has("summary")) return runStream(arguments, stream, &output, style);

  // The summary takes standard output. The records are written only if they have a file.
  const bool keepsRecords = outputPathOf(arguments) != "-";
  Summary summary(rater.config(), other ? &other->config() : nullptr);
  const auto count = [&](const Record& record) {
    summary.add(record);
    return true;
  };
  stream.process = [&](Entry entry) { return Outcome(grade(std::move(entry)), count); };
  const ExitStatus status = runStream(arguments, stream, keepsRecords ? &output : nullptr, style);
  Output screen("-");
  screen.write(summary.render(keepsRecords ? formatNamed("text") : *style.format,
                              {screen.isTerminal() && colourIsWelcome()}));
  return status;
}

}  // namespace

Command gradeCommand() {
  return {
      "grade",
      "[INPUT...]",
      "rate puzzles: a level, a score, and the techniques they need",
      withRecordOptions({
          {"summary", "",
           "show the batch's levels, techniques and scores; records then go only to -o"},
          {"sort", "", "list the lowest score first, and faulty puzzles last"},
          kConfigOption,
          {"compare", "NAME|FILE", "also rate each puzzle under this configuration"},
      }),
      {{"samples/week.txt -o ratings.json", "rate a file of puzzles"},
       {"samples/week.txt --summary", "see the file at a glance"},
       {"samples/week.txt --compare basic --summary", "see how many puzzles would change level"},
       {"samples/week.txt --config basic", "count the guesses that a beginner would need"}},
      runGrade};
}

}  // namespace ninefold::cli
