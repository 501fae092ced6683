#include "publish/edition/edition_files.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/record_writer.hpp"
#include "publish/edition/proof.hpp"
#include "support/io/folder_lock.hpp"
#include "support/pipeline.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr int kLongestBreakInDays = 400;

// Every text that the plan itself can put above a slot's grid.
std::set<std::string> captionsOf(const Slot& slot, const Config& config) {
  std::set<std::string> captions{slot.label};
  for (const Level& level : config.levelsFor(slot.recipe.layout.name()))
    captions.insert(capitalised(level.name));
  return captions;
}

}  // namespace

EditionFiles::EditionFiles(const Plan& plan, std::filesystem::path folder)
    : plan_(plan),
      folder_(std::move(folder)),
      look_{print::Press::open(plan.print.font), plan.print.symbols} {
  for (const Slot* slot : plan.everySlot()) {
    const Puzzle everyDigit = withFirstRowInOrder(slot->recipe.layout.base);
    for (const std::string& caption : captionsOf(*slot, plan.config)) {
      const Issued trial{{.number = plan.firstNumber, .label = caption},
                         parseDate("2027-09-29"),
                         everyDigit,
                         everyDigit.clues,
                         "",
                         0,
                         ""};
      print::solutionArtwork(itemOf(trial), plan.print.width, look_);
    }
  }
  std::error_code error;
  std::filesystem::create_directories(folder_, error);
  if (error)
    throw Error(fmt::format("cannot make the folder {}: {}", folder_.string(), error.message()));
  readManifest(folder_ / "manifest.json", plan_.publication);
  const Output probe(folder_ / "manifest.json");
}

void EditionFiles::write(const std::vector<Issued>& issues, Archive& archive,
                         const EditionRequest& request) const {
  const FolderLock lock(folder_);
  std::vector<Issued> all = readManifest(folder_ / "manifest.json", plan_.publication);
  std::erase_if(all, [&](const Issued& earlier) {
    return earlier.date >= request.from && earlier.date < request.end();
  });
  all.insert(all.end(), issues.begin(), issues.end());
  sortIssues(all);
  forEachIndex(request.threads, issues.size(), [&](std::size_t at) {
    const Issued& issued = issues[at];
    const bool sharesDay =
        plan_.slotsOn(issued.date).size() > 1 || issuedOn(issued.date, all, archive).size() > 1;
    writeArtwork(
        issued, issued.issue.date + (sharesDay ? "-" + issued.issue.slot : ""),
        plan_.print.showsPreviousSolution ? previousOf(issued, all, archive) : std::nullopt);
    request.onPuzzle();
  });
  writeManifests(all);
  writeFile(folder_ / "proof.html", proofPage(plan_.title, all, plan_.print.symbols));
}

print::Item EditionFiles::itemOf(const Issued& issued) const {
  return {issued.puzzle,
          issued.solution,
          plan_.title,
          std::to_string(issued.issue.number),
          formatDate(issued.date, plan_.print.dateFormat),
          issued.caption()};
}

// From the run or the folder, or else from the archive.
std::vector<Issued> EditionFiles::issuedOn(Date date, const std::vector<Issued>& known,
                                           Archive& archive) const {
  const auto found = std::ranges::equal_range(known, date, {}, &Issued::date);
  std::vector<Issued> issues(found.begin(), found.end());
  if (!issues.empty()) return issues;
  for (const std::string& json : archive.issuedOn(plan_.publication, formatDate(date)))
    issues.push_back(verifiedIssue(json));
  return issues;
}

// In the previous issue, the slot of the same name or else in the same place. A slot that it does
// not have looks further back.
std::optional<Issued> EditionFiles::previousOf(const Issued& issued,
                                               const std::vector<Issued>& known,
                                               Archive& archive) const {
  const auto slotOf = [](const Issued& one) { return one.issue.slot; };
  const std::vector<Issued> today = issuedOn(issued.date, known, archive);
  const auto place = std::ranges::find(today, issued.issue.slot, slotOf) - today.begin();
  for (int daysBack = 1; daysBack <= kLongestBreakInDays; ++daysBack) {
    const Date date = issued.date - std::chrono::days(daysBack);
    const std::vector<Issued> earlier = issuedOn(date, known, archive);
    if (earlier.empty() && !plan_.slotsOn(date).empty()) break;
    if (const auto named = std::ranges::find(earlier, issued.issue.slot, slotOf);
        named != earlier.end())
      return *named;
    if (place < std::ssize(earlier)) return *(earlier.begin() + place);
  }
  return std::nullopt;
}

void EditionFiles::writeArtwork(const Issued& issued, const std::string& stem,
                                const std::optional<Issued>& previous) const {
  const print::Item item = itemOf(issued);
  const auto beside = previous ? std::optional(itemOf(*previous)) : std::nullopt;
  const print::Page puzzle =
      print::puzzleArtwork(item, beside ? &*beside : nullptr, plan_.print.width, look_);
  const print::Page solution = print::solutionArtwork(item, plan_.print.width, look_);
  for (const print::ArtFormat format : plan_.print.formats) {
    const std::string_view extension = print::kArtFormatNames.at(indexOf(format));
    writeFile(folder_ / fmt::format("{}.{}", stem, extension),
              look_.press->fileOf({&puzzle, 1}, format));
    writeFile(folder_ / fmt::format("{}-solution.{}", stem, extension),
              look_.press->fileOf({&solution, 1}, format));
  }
}

void EditionFiles::writeManifests(const std::vector<Issued>& issues) const {
  for (const std::string_view format : {"json", "csv"}) {
    const RecordStyle style{
        &formatNamed(format),
        {columnsWith({issueColumns(), columnsOfPart("rating"), columnsOfPart("origin")})}};
    Output output(folder_ / fmt::format("manifest.{}", format));
    RecordWriter writer(output, style);
    std::string run;
    for (const Issued& issued : issues) render(parseJson(issued.json), style, run);
    writer.add(run);
    writer.finish();
  }
}

}  // namespace ninefold
