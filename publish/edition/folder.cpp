#include "publish/edition/folder.hpp"

#include <fstream>

#include <fmt/format.h>

#include "publish/edition/file_names.hpp"
#include "publish/edition/manifest.hpp"
#include "publish/edition/proof.hpp"
#include "publish/edition/remembered_plan.hpp"
#include "publish/web/play_page.hpp"
#include "support/io/output.hpp"
#include "support/pipeline.hpp"

namespace ninefold {
namespace {

namespace fs = std::filesystem;

// A publisher may keep pages and data of their own here, under the same names.
bool isOwnWebFile(const fs::path& path) {
  std::string start(200, ' ');
  std::ifstream(path).read(start.data(), std::ssize(start));
  return start.find(web::kPageMark) != std::string::npos || start.starts_with(kDayRecordStart);
}

ArtworkFiles artworkIn(const fs::path& folder) {
  ArtworkFiles files;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    std::string stem = entry.path().stem();
    const std::string extension = entry.path().extension().string().erase(0, 1);
    if (stem.ends_with(kSolutionSuffix)) stem.resize(stem.size() - kSolutionSuffix.size());
    const bool isNamedByDate =
        tryParseDate(stem.substr(0, 10)) && (stem.size() == 10 || stem[10] == '-');
    if (isNamedByDate && std::ranges::count(kEditionFormats, extension) > 0 &&
        (!isForWeb(extension) || isOwnWebFile(entry.path())))
      files[stem].insert(extension);
  }
  return files;
}

// A dry run draws nothing, so it cannot tell which files a new style would change.
void foretell(const ExtraChanges& extras, const FolderContents& folder, EditionReport& report) {
  for (const Extra& extra : extras.toDraw) {
    for (const std::string& path : extra.paths) {
      const auto noted = folder.notes.extras.find(path);
      if (!folder.has(path)) {
        report.newFiles.add("new", path);
      } else if (noted == folder.notes.extras.end() || noted->second != extra.marks) {
        report.changedFiles.add("may change", path);
      }
    }
  }
  for (const std::string& path : extras.toRemove) report.changedFiles.add("removed", path);
}

}  // namespace

EditionFolder::EditionFolder(const Plan& plan, const EditionRequest& request, fs::path path)
    : plan_(plan), request_(request), path_(std::move(path)) {
  artists_.emplace_back(plan);
  for (const Plan& outlet : plan.outlets) {
    artists_.emplace_back(outlet);
    const fs::path subfolder = path_ / outlet.subfolder;
    if (const auto status = fs::symlink_status(subfolder);
        fs::exists(status) && !fs::is_directory(status))
      throw Error(subfolder.string() + " is a file or a link, so it cannot be an outlet's folder");
    if (fs::exists(subfolder / "manifest.json"))
      throw Error(subfolder.string() + " has an edition of its own; move it, or rename the outlet");
  }
  for (const Artist& artist : artists_) artist.tryPages(request.from, request.end());
  if (!request.isDryRun) {
    std::error_code error;
    fs::create_directories(path_, error);
    if (error)
      throw Error(fmt::format("cannot make the folder {}: {}", path_.string(), error.message()));
    const Output probe(path_ / "manifest.json");
  }
  lock_.emplace(path_);
  contents_.notes = FolderNotes::read(path_);
  contents_.issues = {readManifest(path_, plan.publication, Rater(plan.config)),
                      contents_.notes.withdrawn};
  contents_.files = artworkIn(path_);
  contents_.path = path_;
  if (!contents_.has(std::string(FolderNotes::kFileName))) adoptExtras(plan, contents_);
  // A day's page is named as if it were a slot's artwork.
  std::erase_if(contents_.files, [&](const auto& files) {
    const std::string& stem = files.first;
    return contents_.notes.extras.contains(stem + ".pdf") ||
           (plan.page && stem.substr(10) == fmt::format("-{}", kPageSlot));
  });
}

// Everything is written aside first, so that a full disk changes nothing.
void EditionFolder::agreeWith(Edition& edition) const {
  FolderChanges changes = changesFor(contents_, plan_, request_, edition);
  ExtraChanges extras = extraChangesFor(contents_, artists_, changes.manifest, request_, edition);
  for (const Artist& artist : artists_) {
    for (const std::string& warning : artist.warnings()) edition.report.cautions.add(warning);
  }
  cautionOfUnknownSubfolders(edition.report.cautions);
  if (request_.isDryRun) {
    foretell(extras, contents_, edition.report);
    return;
  }
  const fs::path drafts = path_ / ".ninefold-drafts";
  fs::remove_all(drafts);
  fs::create_directory(drafts);
  try {
    const std::vector<std::string> changedExtras = writeExtraDrafts(extras, drafts, edition.report);
    changes.notes.extras = extras.noted;
    writeDrafts(changes, drafts, edition.report.cautions);
    rememberPlan(plan_, path_);
    bringIn(changes, changedExtras, extras.toRemove, drafts);
  } catch (const std::exception&) {
    fs::remove_all(drafts);
    throw;
  }
  fs::remove_all(drafts);
}

void EditionFolder::cautionOfUnknownSubfolders(Remarks& cautions) const {
  if (contents_.has(std::string(FolderNotes::kFileName)) || contents_.issues.listed.empty()) return;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(path_, ignored)) {
    const std::string name = entry.path().filename();
    if (entry.is_directory() && !name.starts_with('.') &&
        std::ranges::count(plan_.outlets, name, &Plan::subfolder) == 0)
      cautions.add(
          "the folder has no .edition file, so if this was an outlet, nothing keeps its puzzles up "
          "to date",
          name + "/");
  }
}

std::vector<std::string> EditionFolder::writeExtraDrafts(ExtraChanges& extras,
                                                         const fs::path& drafts,
                                                         EditionReport& report) const {
  for (const Plan& outlet : plan_.outlets) fs::create_directory(drafts / outlet.subfolder);
  std::vector<Extra::Outcome> outcomes(extras.toDraw.size());
  forEachIndex(request_.threads, outcomes.size(),
               [&](std::size_t at) { outcomes[at] = extras.toDraw[at].draw(drafts); });

  const auto bytesOf = [](const fs::path& file) { return Input::open(file).readAll(SIZE_MAX); };
  std::vector<std::string> changed;
  for (std::size_t at = 0; at < outcomes.size(); ++at) {
    const auto& [warning, failure] = outcomes[at];
    const std::vector<std::string>& paths = extras.toDraw[at].paths;
    if (!warning.empty()) report.cautions.add(warning, paths.front());
    if (!failure.empty()) {
      report.shortfalls.add(failure, paths.front());
      extras.noted.erase(paths.front());
      if (contents_.has(paths.front())) extras.toRemove.push_back(paths.front());
      continue;
    }
    for (const std::string& path : paths) {
      const bool isThere = contents_.has(path);
      if (isThere && bytesOf(path_ / path) == bytesOf(drafts / path)) continue;
      isThere ? report.changedFiles.add("changed, so send again", path)
              : report.newFiles.add("new", path);
      changed.push_back(path);
    }
  }
  for (const std::string& path : extras.toRemove) report.changedFiles.add("removed", path);
  return changed;
}

void EditionFolder::writeDrafts(const FolderChanges& changes, const fs::path& drafts,
                                Remarks& cautions) const {
  std::vector<print::Legibility> drawn(changes.toDraw.size());
  forEachIndex(request_.threads, changes.toDraw.size(), [&](std::size_t at) {
    drawn[at] = artists_.front().draw(changes.toDraw[at], drafts);
    request_.onPuzzle();
  });
  // Each day's caption shrinks to a size of its own, and one warning gives the smallest of them.
  const auto worst = std::ranges::min_element(drawn, {}, &print::Legibility::smallestType);
  for (std::size_t at = 0; at < drawn.size(); ++at) {
    const std::string& stem = changes.toDraw[at].stem;
    if (drawn[at].hasSmallType()) drawn[at].smallestType = worst->smallestType;
    if (const std::string warning = drawn[at].warning(); !warning.empty())
      cautions.add(warning, stem);
    if (const fs::path page = path_ / (stem + ".html");
        plan_.reportUrl.empty() && isOwnWebFile(page) &&
        web::reportsTimes(Input::open(page).readAll(SIZE_MAX)))
      cautions.add(
          "its page stops reporting times; to keep them, run these dates again with --report-url",
          stem);
  }
  writeManifests(drafts, changes.manifest);
  ArtworkFiles files = contents_.files;
  for (const auto& [stem, extensions] : changes.outdated) files.erase(stem);
  for (const Artwork& artwork : changes.toDraw)
    files[artwork.stem].insert(artwork.extensions.begin(), artwork.extensions.end());
  const auto filesOf = [&](const Issued& issued) {
    const std::string withSlot = issued.issue.date + "-" + issued.issue.slot;
    const std::string& stem = changes.notes.drawn.contains(withSlot) ? withSlot : issued.issue.date;
    return fileNamesOf(stem, files[stem]);
  };
  writeFile(drafts / "proof.html", proofPage(plan_, changes.manifest, filesOf));
  changes.notes.write(drafts);
}

// Outdated files go before the manifest changes, and new ones come after, so a kill can leave
// artwork missing but never wrong. The notes say what is missing, and the next run draws it.
void EditionFolder::bringIn(const FolderChanges& changes,
                            const std::vector<std::string>& changedExtras,
                            const std::vector<std::string>& removedExtras,
                            const fs::path& drafts) const {
  FolderNotes meanwhile = changes.notes;
  meanwhile.unfinished = changes.outdated;
  for (const Artwork& artwork : changes.toDraw) {
    meanwhile.drawn.erase(artwork.stem);
    meanwhile.unfinished[artwork.stem] = artwork.extensions;
  }
  for (const auto* paths : {&changedExtras, &removedExtras}) {
    for (const std::string& path : *paths) meanwhile.extras[path].clear();
  }
  meanwhile.write(path_);
  for (const auto& [path, marks] : meanwhile.extras) {
    if (marks.empty()) fs::remove(path_ / path);
  }
  for (const Plan& outlet : plan_.outlets) fs::create_directory(path_ / outlet.subfolder);

  for (const auto& [stem, extensions] : changes.outdated) {
    for (const std::string& name : fileNamesOf(stem, extensions)) fs::remove(path_ / name);
  }
  std::vector<std::string> names{"manifest.json", "manifest.csv", "proof.html"};
  for (const Artwork& artwork : changes.toDraw)
    std::ranges::move(fileNamesOf(artwork.stem, artwork.extensions), std::back_inserter(names));
  names.insert(names.end(), changedExtras.begin(), changedExtras.end());
  names.emplace_back(FolderNotes::kFileName);
  for (const std::string& name : names) fs::rename(drafts / name, path_ / name);
}

}  // namespace ninefold
