#include "publish/archive/archive.hpp"

#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/stream.hpp"
#include "formats/puzzle_reader.hpp"
#include "publish/archive/import.hpp"

namespace ninefold::cli {
namespace {

enum class Action : std::uint8_t { kAdd, kCheck, kExport };

constexpr std::array<std::string_view, 3> kActionNames{"add", "check", "export"};
constexpr std::ptrdiff_t kActionAndArchive = 2;

ExitStatus addPuzzles(const Arguments& arguments, const std::string& path) {
  arguments.forbid("archive add", {"format", "output"});
  const auto order = arguments.choice<DateOrder>("date-order", kDateOrderNames);
  const Rater rater(configOf(arguments));
  std::optional<Archive> archive;  // made only once the inputs are known to exist
  std::int64_t added = 0;
  std::int64_t refused = 0;
  const auto add = [&](const Import& import) {
    if (!archive) archive.emplace(path, Archive::Access::kWrite);
    if (!import.record.puzzle) return false;
    const std::string place = import.record.provenance.source->text();
    const std::string refusal = import.entry ? archive->import(*import.entry) : import.doubt;
    if (!refusal.empty()) logWarning(fmt::format("{}: not added: {}", place, refusal));
    if (refusal.empty() && !import.doubt.empty()) logWarning(place + ": " + import.doubt);
    ++(refusal.empty() ? added : refused);
    return false;
  };
  const auto process = [&](Entry entry) -> Outcome {
    const Import import = importOf(std::move(entry), rater, order);
    return {import.record, [&, import](const Record&) { return add(import); }};
  };
  // A late row may show that the order of dates is wrong, so then all are added at once.
  const auto commitChunk = [&] {
    if (!order) archive->commit();
  };
  const ExitStatus status = runStream(
      arguments, {.process = process, .afterChunk = commitChunk, .firstInput = kActionAndArchive},
      nullptr);
  if (archive) archive->commit();
  logNote(fmt::format("added {} to {}", counted(added, "puzzle"), path));
  return refused > 0 ? ExitStatus::kFellShort : status;
}

// Two submissions may repeat each other, and neither be in the archive.
ExitStatus checkPuzzles(const Arguments& arguments, const std::string& path) {
  Archive archive(path, Archive::Access::kRead);
  Archive earlier("", Archive::Access::kWrite);
  // In that temporary archive, a puzzle's file and line stand for its date and number.
  const auto compareWithEarlier = [&](ArchiveEntry entry, Record& record) {
    entry.issue = {.date = record.provenance.source->file,
                   .number = record.provenance.source->line};
    if (earlier.addIfNew(entry)) return;
    const Repeat repeat = earlier.repeatsOf(entry, 1).front();
    record.analysis.repeats->push_back(
        {repeat.match, repeat.puzzle, {}, "", Source{repeat.issue.date, repeat.issue.number}});
  };
  const auto check = [&](Entry entry) -> Outcome {
    Record made = solvedRecord(std::move(entry));
    if (!made.puzzle) return made;
    ArchiveEntry keyed = archiveEntryOf(made);
    made.analysis.repeats = archive.repeatsOf(keyed);
    return {std::move(made), [&, keyed = std::move(keyed)](Record& record) {
              compareWithEarlier(keyed, record);
              return true;
            }};
  };
  return runStream(arguments, {.process = check, .firstInput = kActionAndArchive},
                   columnsWith({columnsOfPart("repeats"), sourceColumns()}));
}

ExitStatus exportPuzzles(const Arguments& arguments, const std::string& path) {
  if (std::ssize(arguments.operands()) > kActionAndArchive)
    throw Error("archive export takes no inputs");
  Archive archive(path, Archive::Access::kRead);
  Output output(outputPathOf(arguments));
  RecordStyle style = styleOf(arguments, output, everyColumn());
  std::optional<RecordWriter> writer;
  ExitStatus status = ExitStatus::kAllWell;
  archive.forEachRecord([&](const std::vector<std::string>& records) {
    std::string run;
    for (const std::string& json : records) {
      const Entry entry = readAllEntries(Input::ofText(path, json)).front();
      const Record record = losslessRecord(entry);
      if (!writer)
        writer.emplace(output, style = withColumnsFor(record.provenance.metadata, style));
      if (const std::string cause = whyLeftOut(record, style); !cause.empty()) {
        logWarning(cause);
        status = ExitStatus::kFellShort;
        continue;
      }
      renderAsItCame(record, entry.stored.get(), style, run);
    }
    if (!writer) return;
    writer->add(run);
    writer->flush();
  });
  if (!writer) writer.emplace(output, style);
  writer->finish();
  return status;
}

ExitStatus runArchive(const Arguments& arguments) {
  const std::vector<std::string>& operands = arguments.operands();
  if (std::ssize(operands) < kActionAndArchive || operands[1].empty()) {
    throw Error("archive takes add, check or export, then the archive's file");
  }
  const auto action = choiceNamed<Action>("action", operands[0], kActionNames);
  arguments.protect(operands[1], {"output"});
  if (action == Action::kAdd) return addPuzzles(arguments, operands[1]);
  arguments.forbid("archive " + operands[0], {"date-order"});
  return action == Action::kCheck ? checkPuzzles(arguments, operands[1])
                                  : exportPuzzles(arguments, operands[1]);
}

}  // namespace

Command archiveCommand() {
  return {"archive",
          "add|check|export DB [INPUT...]",
          "keep track of what has been published",
          withRecordOptions({{"date-order", "dmy|mdy",
                              "for add: whether 05/01/2027 has its day or its month first"}}),
          {{"add paper.db samples/week.txt", "import a back catalogue"},
           {"check paper.db samples/grids.txt", "say what each puzzle repeats, and when that ran"},
           {"export paper.db -o all.jsonl", "give everything back as it went in"}},
          runArchive};
}

}  // namespace ninefold::cli
