#include <algorithm>

#include "cli/console.hpp"
#include "cli/file_kinds.hpp"
#include "cli/printing.hpp"
#include "cli/stream.hpp"
#include "grader/explain/explanation.hpp"
#include "publish/print/explanation_pages.hpp"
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

ExitStatus printExplanations(const Arguments& arguments,
                             const std::function<Record(Entry)>& process) {
  constexpr std::size_t kMostExplained = 200;
  requireKind(outputPathOf(arguments), {"pdf"});
  for (const std::string& input : arguments.operands()) arguments.protect(input, {"output"});
  Output output(outputPathOf(arguments));
  if (output.isTerminal()) throw Error("name a file to write to, as in -o steps.pdf");
  const print::Look look{print::Language(arguments.text("language").value_or("en"))};

  std::vector<Record> records;
  const auto keep = [&](const Record& record) {
    if (records.size() == kMostExplained)
      throw Error(fmt::format("a PDF explains up to {} puzzles", kMostExplained));
    if (record.analysis.explanation) records.push_back(record);
    return false;
  };
  const ExitStatus status =
      runStream(arguments,
                {.process = [&](Entry entry) { return Outcome(process(std::move(entry)), keep); },
                 .oneAtATime = true},
                nullptr);
  if (records.empty()) {
    logError("there is no sound puzzle to explain");
    return ExitStatus::kFellShort;
  }
  const print::PageStyle style{
      print::parsePageSize("a4"),
      arguments.text("title").value_or(look.language.phrasebook().phrase("page_title")),
      print::parseMargins("15mm,15mm,15mm,15mm")};
  const print::Volume volume = print::layOutExplanations(records, style, look);
  output.write(look.press().fileOf(volume.pages, print::ArtFormat::kPdf, {style.title}));
  output.commit();
  logWarnings(volume, look);
  return status;
}

ExitStatus runExplain(const Arguments& arguments) {
  arguments.forbidTogether("next", {"technique"});
  arguments.forbidTogether("draft", {"next", "technique"});
  const Rater rater(configOf(arguments));
  const Ladder wanted = techniquesOf(arguments, "technique");
  if (std::ranges::count(wanted, Technique::kGuess) > 0) {
    throw Error("a guess has no pattern to list; leave it out of --technique");
  }
  const SharedPhrasebook language = Phrasebook::open(arguments.text("language").value_or("en"));
  const auto process = [&](Entry entry) {
    if (entry.position && (arguments.has("next") || !wanted.empty())) entry.puzzle = entry.position;
    Record record = arguments.has("draft") ? explainedDraft(std::move(entry), rater)
                    : wanted.empty()       ? explainedRecord(std::move(entry), rater)
                                           : recordOfInstances(std::move(entry), wanted);
    std::optional<Explanation>& path = record.analysis.explanation;
    if (arguments.has("next") && path && !path->steps.empty()) path->steps.resize(1);
    record.analysis.language = language;
    return record;
  };
  const bool isPdf =
      arguments.text("format").value_or(kindOfFile(outputPathOf(arguments))) == "pdf";
  if (isPdf) return printExplanations(arguments, process);

  Output output(outputPathOf(arguments));
  RecordStyle style =
      styleOf(arguments, output,
              columnsWith({columnsOfPart("rating"), columnsOfPart("explanation"), sourceColumns()}),
              Format::Use::kExplanation);
  style.language = language;
  style.title = arguments.text("title").value_or("");
  const ExitStatus status =
      runStream(arguments, {.process = process, .oneAtATime = true}, &output, style);
  logBorrowing(*language);
  return status;
}

}  // namespace

Command explainCommand() {
  return {
      "explain",
      "[INPUT...]",
      "show the steps that a person would take",
      withRecordOptions(
          {
              {"next", "", "give only the next step; see also ninefold hint"},
              {"technique", "T[,T]", "list every instance of these in the position as given"},
              {"draft", "",
               "for a puzzle with several solutions: follow the logic until it stalls"},
              {"title", "TEXT", "the heading of an html page or a PDF"},
              kLanguageOption,
              kConfigOption,
          },
          {"format", "NAME", "as for grade; html, one page that steps through the solve; or pdf"}),
      {{"samples/week.txt -o week.html", "a page to step through in a browser"},
       {"samples/position.txt --next", "one step, from a part-filled grid or pencil marks"},
       {"samples/position.txt --technique x_wing,xy_wing", "look for particular patterns"},
       {"samples/draft.txt --draft", "see how far an unfinished puzzle can be solved"}},
      runExplain};
}

}  // namespace ninefold::cli
