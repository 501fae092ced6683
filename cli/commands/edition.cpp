#include "publish/edition/edition.hpp"

#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/progress.hpp"
#include "publish/edition/edition_files.hpp"

namespace ninefold::cli {
namespace {

EditionRequest editionRequestOf(const Arguments& arguments) {
  const auto from = arguments.text("from");
  EditionRequest request{
      .from = from ? parseDate(*from) : today(),
      .days = static_cast<int>(arguments.integer("days", {1, 36'525}).value_or(7)),
      .seed = seedOf(arguments),
      .threads = threadsOf(arguments)};
  if (const auto seconds = arguments.positiveNumber("time-limit"))
    request.patience = Seconds(*seconds);
  return request;
}

ExitStatus runEdition(const Arguments& arguments) {
  const auto folder = arguments.path("out");
  if (!folder) throw Error("name the folder to write to with --out");
  Plan plan = loadPlan(arguments.text("plan").value_or("daily"),
                       arguments.has("config") ? std::optional(configOf(arguments)) : std::nullopt);
  for (const std::string& format : arguments.list("format")) plan.print.addFormat(format);
  EditionRequest request = editionRequestOf(arguments);
  const EditionFiles files(plan, *folder);
  Archive archive(arguments.path("archive").value_or(""), Archive::Access::kWrite);

  Edition edition;
  {
    // Each puzzle is counted when it is made, and again when it is drawn.
    Progress progress(2 * plan.puzzlesBetween(request.from, request.end()));
    std::atomic<std::uint64_t> halves = 0;
    request.onPuzzle = [&] {
      const std::uint64_t done = ++halves;
      progress.update(done / 2, done);
    };
    edition = makeEdition(plan, request, archive);
    files.write(edition.issues, archive, request);
  }
  for (const std::string& caution : edition.cautions) logWarning(caution);
  for (const std::string& shortfall : edition.shortfalls) logError(shortfall);
  logNote(fmt::format("wrote {} to {}{}; see proof.html there",
                      counted(std::ssize(edition.issues), "puzzle"), *folder,
                      edition.kept > 0 ? fmt::format(" ({} issued before)", edition.kept) : ""));
  return edition.shortfalls.empty() ? ExitStatus::kAllWell : ExitStatus::kFellShort;
}

}  // namespace

Command editionCommand() {
  return {"edition",
          "",
          "make a publication's dated puzzles, ready for the press",
          {
              {"plan", "NAME|FILE", "daily (default), weekly, or your own file"},
              {"from", "DATE", "the first day, as 2027-01-04 (default: today)"},
              {"days", "N", "how many days (default: 7)"},
              {"out", "DIR", "the folder for the artwork, manifest and proof"},
              kArchiveOption,
              kSeedOption,
              {"format", "F[,F]", "svg, eps or png artwork, as well as the plan's"},
              {"time-limit", "SECONDS",
               "give up on a slot after this long with no puzzle (default: 60)"},
              {"config", "NAME|FILE", "grade by this, in place of the plan's configuration"},
              kThreadsOption,
          },
          {{"--plan daily --from 2027-01-04 --days 364 --archive paper.db --out 2027",
            "a newspaper's year"},
           {"--plan samples/plan.json --from 2027-12-20 --out christmas",
            "a week of a plan of your own"}},
          runEdition};
}

}  // namespace ninefold::cli
