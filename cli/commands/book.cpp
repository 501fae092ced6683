#include "publish/book/book.hpp"

#include <filesystem>

#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/printing.hpp"
#include "cli/progress.hpp"
#include "cli/reader_warnings.hpp"
#include "publish/book/cover.hpp"

namespace ninefold::cli {
namespace {

Selection selectionFor(const BookPlan& plan, const Arguments& arguments, std::uint64_t seed,
                       Archive& archive) {
  BatchRequest request{.seed = seed, .threads = threadsOf(arguments)};
  if (const auto seconds = arguments.positiveNumber("time-limit"))
    request.patience = Seconds(*seconds);
  std::uint64_t wanted = 0;
  for (const Section& section : plan.sections)
    wanted += section.input.empty() ? static_cast<std::uint64_t>(section.count) : 0;
  Progress progress(wanted);
  std::uint64_t made = 0;
  return selectPuzzles(plan, request, archive, [&] {
    ++made;
    progress.update(made, made);
  });
}

// Nothing is written unless all are still new.
void addToArchive(const Selection& selection, Archive& archive) {
  for (const std::vector<Record>& records : selection.sections) {
    for (const Record& record : records) {
      if (!archive.addIfNew(archiveEntryOf(record)))
        throw Error("another run has just added one of these puzzles to the archive; run again");
    }
  }
}

ExitStatus runBook(const Arguments& arguments) {
  const BookPlan plan =
      loadBookPlan(arguments.text("plan").value_or("book"),
                   arguments.has("config") ? std::optional(configOf(arguments)) : std::nullopt);
  logStandIn(plan.config);
  logDetail(plan.printer->limitsFor(plan.style.page, plan.paper));
  const std::string path = outputPathOf(arguments);
  requirePdf(path, "-o");
  requirePdf(arguments.path("cover").value_or("-"), "--cover");
  std::vector<std::string> inputs = plan.files;
  for (const Section& section : plan.sections) inputs.push_back(section.input);
  for (const char* option : {"plan", "config", "archive"})
    inputs.push_back(arguments.text(option).value_or("-"));
  for (const std::string& input : inputs) arguments.protect(input, {"output", "records", "cover"});
  arguments.protect(path, {"records", "cover"});
  arguments.protect(arguments.path("cover").value_or("-"), {"records"});

  Output output(path);
  if (output.isTerminal()) throw Error("name a file to write to, as in -o book.pdf");
  std::optional<Output> cover;
  if (const auto name = arguments.path("cover")) {
    if (*name == "-") throw Error("--cover needs a file, as in --cover cover.pdf");
    cover.emplace(*name);
  }
  RecordsFile records(arguments);
  Archive archive(arguments.path("archive").value_or(""), Archive::Access::kWrite);

  const std::uint64_t seed = seedOf(arguments);
  const Selection selection = selectionFor(plan, arguments, seed, archive);
  for (const auto& [source, warning] : selection.warnings) logReaderWarning(source, warning);
  for (const std::string& line : selection.leftOut) logError(line);
  for (const std::string& line : selection.shortfalls) logError(line);
  if (!selection.shortfalls.empty()) {
    logError("no book was written");
    return ExitStatus::kFellShort;
  }
  print::Volume volume = layOutBook(plan, selection);
  const print::Press& press = plan.look.press();
  output.write(press.fileOf(volume.pages, print::ArtFormat::kPdf, imprintOf(plan, false)));
  if (cover) {
    const print::Volume sheet =
        layOutCover(plan, itemsOf(plan, selection), static_cast<int>(volume.pages.size()));
    cover->write(press.fileOf(sheet.pages, print::ArtFormat::kPdf, imprintOf(plan, true)));
    std::ranges::copy(sheet.warnings, std::back_inserter(volume.warnings));
  }
  addToArchive(selection, archive);
  records.write(selection.sections);
  archive.commit();
  output.commit();
  if (cover) cover->commit();
  logWarnings(volume, plan.look);
  logNote(fmt::format("wrote {} on {} pages, with --seed {}",
                      counted(selection.sections.back().back().provenance.issue->number, "puzzle"),
                      volume.pages.size(), seed));
  return selection.leftOut.empty() ? ExitStatus::kAllWell : ExitStatus::kFellShort;
}

}  // namespace

Command bookCommand() {
  return {"book",
          "",
          "make a whole book from a plan, ready for a print-on-demand service",
          {
              {"plan", "NAME|FILE", "book (default), or your own file"},
              kOutputOption,
              {"cover", "FILE", "also write the cover here: back, spine and front, as one PDF"},
              kRecordsOption,
              kSeedOption,
              kArchiveOption,
              {"time-limit", "SECONDS",
               "give up on a section after this long with no puzzle (default: 60)"},
              {"config", "NAME|FILE", "grade by this, in place of the plan's configuration"},
              kThreadsOption,
          },
          {{"-o book.pdf", "200 puzzles at four levels"},
           {"--plan samples/book.json --seed 1 --cover cover.pdf -o winter.pdf",
            "a plan of your own, with its cover"}},
          runBook};
}

}  // namespace ninefold::cli
