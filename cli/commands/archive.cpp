#include "publish/archive/archive.hpp"

#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/stream.hpp"
#include "formats/puzzle_reader.hpp"
#include "publish/edition/date.hpp"

namespace ninefold::cli {
namespace {

enum class Action : std::uint8_t { kAdd, kCheck, kExport };

constexpr std::array<std::string_view, 3> kActionNames{"add", "check", "export"};
constexpr std::ptrdiff_t kActionAndArchive = 2;

// A row of an edition's CSV becomes that edition's record again, so that its date stays issued.
Record importedRecord(Entry entry, const Rater& rater) {
  const Issue issue = issueIn(entry.fields);
  const bool wasIssued =
      !issue.publication.empty() && !issue.slot.empty() && tryParseDate(issue.date);
  if (!wasIssued || entry.stored) return losslessRecord(std::move(entry));
  const std::string level = entry.earlierLevel;
  Record record = gradedRecord(std::move(entry), rater);
  if (!record.analysis.rating) return record;
  if (!level.empty()) record.analysis.rating->level = level;
  record.provenance.issue = issue;
  std::erase_if(record.provenance.metadata, [](const Field& field) {
    const std::optional<FieldPlace> place = findRecordField(field.name);
    return place && place->part->name == "issue";
  });
  return record;
}

ExitStatus addPuzzles(const Arguments& arguments, const std::string& path) {
  arguments.forbid("archive add", {"format", "output"});
  Archive archive(path, Archive::Access::kWrite);
  const Rater rater(configOf(arguments));
  std::int64_t added = 0;
  std::int64_t repeats = 0;
  const auto import = [&](Entry entry) -> Outcome {
    const std::shared_ptr<const Json> stored = entry.stored;
    Record made = importedRecord(std::move(entry), rater);
    if (!made.puzzle) return made;
    return {made, [&, keyed = archiveEntryOf(made, stored.get())](const Record& record) {
              const std::optional<Repeat> repeat = archive.import(keyed);
              if (repeat)
                logWarning(fmt::format("{}: not added: {}", record.provenance.source->text(),
                                       repeat->text()));
              ++(repeat ? repeats : added);
              return false;
            }};
  };
  const ExitStatus status = runStream(
      arguments,
      {.process = import, .afterChunk = [&] { archive.commit(); }, .firstInput = kActionAndArchive},
      nullptr);
  logNote(fmt::format("added {} to {}", counted(added, "puzzle"), path));
  return repeats > 0 ? ExitStatus::kFellShort : status;
}

ExitStatus checkPuzzles(const Arguments& arguments, const std::string& path) {
  Archive archive(path, Archive::Access::kRead);
  const auto check = [&](Entry entry) {
    Record record = solvedRecord(std::move(entry));
    if (record.puzzle) record.analysis.repeats = archive.repeatsOf(archiveEntryOf(record));
    return record;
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
  archive.forEachRecord([&](const std::vector<std::string>& records) {
    std::string run;
    for (const std::string& json : records) {
      const Entry entry = readAllEntries(Input::ofText(path, json)).front();
      const Record record = losslessRecord(entry);
      if (!writer)
        writer.emplace(output, style = withColumnsFor(record.provenance.metadata, style));
      renderAsItCame(record, entry.stored.get(), style, run);
    }
    if (!writer) return;
    writer->add(run);
    writer->flush();
  });
  if (!writer) writer.emplace(output, style);
  writer->finish();
  return ExitStatus::kAllWell;
}

ExitStatus runArchive(const Arguments& arguments) {
  const std::vector<std::string>& operands = arguments.operands();
  if (std::ssize(operands) < kActionAndArchive || operands[1].empty()) {
    throw Error("archive takes add, check or export, then the archive's file");
  }
  const auto action = choiceNamed<Action>("action", operands[0], kActionNames);
  arguments.protect(operands[1], {"output"});
  if (action == Action::kAdd) return addPuzzles(arguments, operands[1]);
  return action == Action::kCheck ? checkPuzzles(arguments, operands[1])
                                  : exportPuzzles(arguments, operands[1]);
}

}  // namespace

Command archiveCommand() {
  return {"archive",
          "add|check|export DB [INPUT...]",
          "keep track of what has been published",
          withRecordOptions({}),
          {{"add paper.db samples/week.txt", "import a back catalogue"},
           {"check paper.db samples/grids.txt", "say what each puzzle repeats, and when that ran"},
           {"export paper.db -o all.jsonl", "give everything back as it went in"}},
          runArchive};
}

}  // namespace ninefold::cli
