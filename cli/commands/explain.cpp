#include <algorithm>

#include "cli/stream.hpp"
#include "grader/explain/explanation.hpp"
#include "support/error.hpp"

namespace ninefold::cli {
namespace {

Record recordOfInstances(Entry entry, Ladder techniques) {
  Record record = solvedRecord(std::move(entry));
  if (!record.puzzle || record.status == Status::kUnsolvable) return record;
  if (record.status != Status::kUnique) std::erase_if(techniques, assumesUniqueness);
  record.analysis.explanation = {listInstances(*record.puzzle, techniques), false};
  return record;
}

ExitStatus runExplain(const Arguments& arguments) {
  arguments.forbidTogether("next", {"technique"});
  const Rater rater(configOf(arguments));
  const Ladder wanted = techniquesOf(arguments, "technique");
  if (std::ranges::count(wanted, Technique::kGuess) > 0) {
    throw Error("a guess has no pattern to list; leave it out of --technique");
  }
  const SharedPhrasebook language = Phrasebook::open(arguments.text("language").value_or("en"));
  Output output(outputPathOf(arguments));
  RecordStyle style =
      styleOf(arguments, output,
              columnsWith({columnsOfPart("rating"), columnsOfPart("explanation"), sourceColumns()}),
              Format::Use::kExplanation);
  style.language = language;
  style.title = arguments.text("title").value_or("");
  const auto process = [&](Entry entry) {
    if (entry.position && (arguments.has("next") || !wanted.empty())) entry.puzzle = entry.position;
    Record record = wanted.empty() ? explainedRecord(std::move(entry), rater)
                                   : recordOfInstances(std::move(entry), wanted);
    std::optional<Explanation>& path = record.analysis.explanation;
    if (arguments.has("next") && path && !path->steps.empty()) path->steps.resize(1);
    record.analysis.language = language;
    return record;
  };
  const ExitStatus status =
      runStream(arguments, {.process = process, .oneAtATime = true}, &output, style);
  logBorrowing(*language);
  return status;
}

}  // namespace

Command explainCommand() {
  return {"explain",
          "[INPUT...]",
          "show the steps that a person would take",
          withRecordOptions(
              {
                  {"next", "", "give only the next step; see also ninefold hint"},
                  {"technique", "T[,T]", "list every instance of these in the position as given"},
                  {"title", "TEXT", "the heading of an html page"},
                  kLanguageOption,
                  kConfigOption,
              },
              {"format", "NAME", "as for grade, or html: one page that steps through the solve"}),
          {{"samples/week.txt -o week.html", "a page to step through in a browser"},
           {"samples/position.txt --next", "one step, from a part-filled grid or pencil marks"},
           {"samples/position.txt --technique x_wing,xy_wing", "look for particular patterns"}},
          runExplain};
}

}  // namespace ninefold::cli
