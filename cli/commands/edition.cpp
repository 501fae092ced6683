#include "publish/edition/edition.hpp"

#include <atomic>
#include <filesystem>
#include <set>

#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/options.hpp"
#include "cli/progress.hpp"
#include "publish/edition/folder.hpp"
#include "publish/edition/remembered_plan.hpp"
#include "publish/web/play_page.hpp"

namespace ninefold::cli {
namespace {

constexpr int kMostDays = 36'525;
constexpr std::size_t kMostNamed = 7;  // puzzles in one warning

int daysOf(const Arguments& arguments, Date from) {
  if (const auto to = arguments.text("to")) {
    const auto days = (parseDate(*to) - from).count() + 1;
    if (days < 1 || days > kMostDays)
      throw Error(fmt::format("--to must be from {}, the first day, to 100 years after it",
                              formatDate(from)));
    return static_cast<int>(days);
  }
  const bool onlyReplaces = arguments.has("replace") && !arguments.has("from");
  return static_cast<int>(arguments.integer("days", {1, kMostDays}).value_or(onlyReplaces ? 0 : 7));
}

// The editor's own puzzle, proofread and graded.
Record ownPuzzleOf(const Arguments& arguments, const Config& config) {
  Inputs inputs({*arguments.path("with")}, readOptionsOf(arguments));
  Entries entries = inputs.read(1);
  if (entries.size() > 1 || !inputs.read(1).empty())
    throw Error("--with holds more than one puzzle");
  Entry& entry = entries.front();
  if (entry.puzzle) entry.puzzle->pencilMarks.clear();
  Record record = gradedRecord(entry, Rater(config));
  if (record.puzzle)
    record.analysis.proofreading = proofread(*record.puzzle, entry.claimedSolution);
  if (const std::string fault = record.fault(); !fault.empty())
    throw Error(fmt::format("{}: {}; ninefold check says more", entry.source.text(), fault));
  if (record.puzzle->clues == record.solution)
    throw Error(entry.source.text() + ": the grid is already full");
  record.analysis.proofreading.reset();
  return record;
}

std::vector<Replacement> replacementsOf(const Arguments& arguments, const Config& config) {
  std::vector<Replacement> replacements;
  for (const std::string& name : arguments.list("replace")) {
    const std::size_t slash = name.find('/', 10);
    replacements.push_back({parseDate(name.substr(0, slash)),
                            slash == std::string::npos ? "" : name.substr(slash + 1)});
  }
  if (!arguments.has("with")) {
    arguments.forbid("edition without --with", {"layout", "alphabet"});
    return replacements;
  }
  if (replacements.size() != 1)
    throw Error("--with needs one --replace, to say where the puzzle goes");
  replacements.front().own = ownPuzzleOf(arguments, config);
  return replacements;
}

EditionRequest editionRequestOf(const Arguments& arguments, const Config& config) {
  arguments.forbidTogether("to", {"days"});
  arguments.forbidTogether("replan", {"replace"});
  if (arguments.has("replan") && !arguments.has("from"))
    throw Error("--replan needs --from, to say where the new plan starts");
  const Date from = arguments.has("from") ? parseDate(*arguments.text("from")) : today();
  EditionRequest request{.from = from,
                         .days = daysOf(arguments, from),
                         .replacements = replacementsOf(arguments, config),
                         .replans = arguments.has("replan"),
                         .isDryRun = arguments.has("dry-run"),
                         .seed = seedOf(arguments),
                         .threads = threadsOf(arguments)};
  if (const auto seconds = arguments.positiveNumber("time-limit"))
    request.patience = Seconds(*seconds);
  return request;
}

void tell(const Edition& edition, const EditionRequest& request, const std::string& folder,
          bool isVerbose) {
  const std::size_t mostNamed = isVerbose ? SIZE_MAX : kMostNamed;
  const std::string preface = request.isDryRun ? "dry run: " : "";
  for (const std::string& line : edition.report.changes.lines()) logNote(preface + line);
  // Each file that was sent before is named. The new ones are only counted, if they are many.
  for (const std::string& line : edition.report.changedFiles.lines()) logNote(preface + line);
  for (const std::string& line : edition.report.newFiles.lines(mostNamed, "files"))
    logNote(preface + line);
  for (const std::string& line : edition.report.cautions.lines(mostNamed))
    logWarning(preface + line);
  for (const std::string& line : edition.report.shortfalls.lines()) logError(preface + line);
  std::int64_t puzzles = 0;
  std::int64_t kept = 0;
  for (const auto& [date, day] : edition.issues) {
    if (!request.touches(date)) continue;
    puzzles += std::ssize(day);
    kept += std::ranges::count_if(
        day, [&](const Issued& one) { return !edition.changed.contains(one.name()); });
  }
  logNote(fmt::format("{} {} to {}{}; {}", request.isDryRun ? "would write" : "wrote",
                      counted(puzzles, "puzzle"), folder,
                      kept > 0 ? fmt::format(" ({} as issued before)", kept) : "",
                      request.isDryRun ? "nothing was changed" : "see proof.html there"));
}

// What the user leaves out comes from the folder. With a plan of their own, that is only a
// replacement's configuration.
Plan planOf(const Arguments& arguments, const std::string& folder) {
  const std::optional<std::string> remembered = rememberedPlanIn(folder);
  const std::string name = arguments.text("plan").value_or(remembered.value_or("daily"));
  if (arguments.has("config")) return loadPlan(name, configOf(arguments));
  Plan plan = loadPlan(name);
  const bool inheritsConfig =
      remembered && arguments.has("replace") && !plan.source->find("config");
  return inheritsConfig ? loadPlan(name, loadPlan(*remembered).config) : plan;
}

ExitStatus runEdition(const Arguments& arguments) {
  const auto out = arguments.path("out");
  if (!out) throw Error("name the folder to write to with --out");
  Plan plan = planOf(arguments, *out);
  logStandIn(plan.config);
  for (const std::string& format : arguments.list("format")) plan.addFormat(format);
  if (const auto url = arguments.text("report-url")) plan.reportUrl = web::parseReportUrl(*url);
  if (const auto theme = arguments.text("theme")) plan.theme = themeNamed(*theme);
  for (Plan& outlet : plan.outlets)
    std::tie(outlet.reportUrl, outlet.theme) = std::tie(plan.reportUrl, plan.theme);
  EditionRequest request = editionRequestOf(arguments, plan.config);
  const EditionFolder folder(plan, request, *out);

  const std::string archivePath = arguments.path("archive").value_or("");
  const bool isNewArchive = !archivePath.empty() && !std::filesystem::exists(archivePath);
  Archive archive(isNewArchive && request.isDryRun ? "" : archivePath,
                  request.isDryRun ? Archive::Access::kRead : Archive::Access::kWrite);
  if (isNewArchive && !folder.issues().listed.empty())
    logWarning(
        fmt::format("the archive {} is new, so it knows only what is in {}; is its name right?",
                    archivePath, *out));

  Edition edition;
  {
    // Each puzzle is counted when it is made, and again when it is drawn.
    Progress progress(2 * plan.puzzlesBetween(request.from, request.end()));
    std::atomic<std::uint64_t> halves = 0;
    request.onPuzzle = [&] {
      const std::uint64_t done = ++halves;
      progress.update(done / 2, done);
    };
    edition = makeEdition(plan, request, folder.issues(), archive);
    folder.agreeWith(edition);
  }
  std::set<const Phrasebook*> languages;
  for (const Slot* slot : plan.everySlot())
    languages.insert(&slot->print.look.language.phrasebook());
  for (const Plan& outlet : plan.outlets)
    languages.insert(&outlet.print.look.language.phrasebook());
  for (const Phrasebook* language : languages) logBorrowing(*language);
  tell(edition, request, *out, arguments.has("verbose"));
  return edition.report.shortfalls.empty() ? ExitStatus::kAllWell : ExitStatus::kFellShort;
}

}  // namespace

Command editionCommand() {
  return {
      "edition",
      "",
      "make a publication's dated puzzles, ready for the press",
      {
          {"plan", "NAME|FILE",
           "daily, weekly, or your own file (default: the one that the folder was last run with, "
           "or daily)"},
          {"from", "DATE", "the first day, as 2027-01-04 (default: today)"},
          {"days", "N", "how many days (default: 7)"},
          {"to", "DATE", "the last day, in place of --days"},
          {"out", "DIR", "the folder for the artwork, manifest and proof"},
          kArchiveOption,
          {"replace", "DATE[/SLOT]", "give an issued slot a new puzzle, under the same number"},
          {"with", "INPUT", "your own puzzle for --replace"},
          {"layout", "NAME|FILE", "of that puzzle, if it does not give its own"},
          kAlphabetOption,
          {"replan", "",
           "apply the plan to issued dates too: withdraw what does not fit, and renumber"},
          {"dry-run", "", "say what would change, and change nothing"},
          kSeedOption,
          {"format", "F[,F]",
           "svg, eps or png artwork, an html page to play on, or a json record, as well as the "
           "plan's"},
          kReportUrlOption,
          kThemeOption,
          {"time-limit", "SECONDS",
           "give up on a slot after this long with no puzzle (default: 60)"},
          {"config", "NAME|FILE", "grade by this, in place of the plan's configuration"},
          kThreadsOption,
      },
      {{"--plan daily --from 2027-01-04 --days 364 --archive paper.db --out 2027",
        "a newspaper's year"},
       {"--plan samples/plan.json --from 2027-12-20 --out christmas",
        "a week of a plan of your own"},
       {"--replace 2027-01-06 --archive paper.db --out 2027", "pull one day's puzzle"},
       {"--plan new.json --from 2027-07-01 --to 2028-01-02 --replan --archive paper.db --out 2027",
        "change the plan from July"}},
      runEdition};
}

}  // namespace ninefold::cli
