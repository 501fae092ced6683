#include "publish/edition/folder.hpp"

#include <fstream>

#include <fmt/format.h>

#include "publish/edition/manifest.hpp"
#include "publish/edition/proof.hpp"
#include "publish/web/play_page.hpp"
#include "support/io/output.hpp"
#include "support/pipeline.hpp"

namespace ninefold {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kSolutionSuffix = "-solution";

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

std::vector<std::string> fileNamesOf(const std::string& stem,
                                     const std::set<std::string>& extensions) {
  std::vector<std::string> names;
  for (const std::string& extension : extensions) {
    names.push_back(fmt::format("{}.{}", stem, extension));
    if (!isForWeb(extension))
      names.push_back(fmt::format("{}{}.{}", stem, kSolutionSuffix, extension));
  }
  return names;
}

}  // namespace

EditionFolder::EditionFolder(const Plan& plan, const EditionRequest& request, fs::path path)
    : plan_(plan), request_(request), path_(std::move(path)), artist_(plan) {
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
}

// Everything is written aside first, so that a full disk changes nothing.
void EditionFolder::agreeWith(Edition& edition) const {
  const FolderChanges changes = changesFor(contents_, plan_, request_, edition);
  if (request_.isDryRun) return;
  const fs::path drafts = path_ / ".ninefold-drafts";
  fs::remove_all(drafts);
  fs::create_directory(drafts);
  try {
    writeDrafts(changes, drafts, edition.report.cautions);
    bringIn(changes, drafts);
  } catch (const std::exception&) {
    fs::remove_all(drafts);
    throw;
  }
  fs::remove(drafts);
}

void EditionFolder::writeDrafts(const FolderChanges& changes, const fs::path& drafts,
                                Remarks& cautions) const {
  std::vector<print::Legibility> drawn(changes.toDraw.size());
  forEachIndex(request_.threads, changes.toDraw.size(), [&](std::size_t at) {
    drawn[at] = artist_.draw(changes.toDraw[at], drafts);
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
void EditionFolder::bringIn(const FolderChanges& changes, const fs::path& drafts) const {
  FolderNotes meanwhile = changes.notes;
  meanwhile.unfinished = changes.outdated;
  for (const Artwork& artwork : changes.toDraw) {
    meanwhile.drawn.erase(artwork.stem);
    meanwhile.unfinished[artwork.stem] = artwork.extensions;
  }
  meanwhile.write(path_);

  for (const auto& [stem, extensions] : changes.outdated) {
    for (const std::string& name : fileNamesOf(stem, extensions)) fs::remove(path_ / name);
  }
  std::vector<std::string> names{"manifest.json", "manifest.csv", "proof.html"};
  for (const Artwork& artwork : changes.toDraw)
    std::ranges::move(fileNamesOf(artwork.stem, artwork.extensions), std::back_inserter(names));
  names.emplace_back(FolderNotes::kFileName);
  for (const std::string& name : names) fs::rename(drafts / name, path_ / name);
}

}  // namespace ninefold
