#include "publish/edition/extras.hpp"

#include "publish/edition/file_names.hpp"
#include "publish/edition/solutions.hpp"
#include "support/io/output.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

std::string markOf(const Issued& issued) {
  return issued.issue.date + ":" +
         hashOfGrid(issued, issued.caption() + issued.uncheckedRule.words);
}

std::span<const Issued> dayBefore(const IssuesByDate& issues, Date date) {
  const auto day = issues.lower_bound(date);
  return day == issues.begin() || date - std::prev(day)->first > kLongestWait
             ? std::span<const Issued>()
             : std::prev(day)->second;
}

std::string pathOfStem(const Plan& plan, const Issue& issue, bool namesSlot) {
  return std::filesystem::path(plan.subfolder) / stemFor(plan.fileNames, issue, namesSlot);
}

std::string pathOfPage(const Plan& plan, Issue first) {
  first.slot = kPageSlot;
  return pathOfStem(plan, first, true) + ".pdf";
}

// The formats that a stem has had. A new one reaches only the run's dates.
std::set<std::string> formatsOf(const std::string& stem, const PrintStyle& style, bool isAsked,
                                const FolderNotes& notes) {
  std::set<std::string> formats;
  for (const std::string_view format : kEditionFormats) {
    if (notes.extras.contains(fmt::format("{}.{}", stem, format))) formats.emplace(format);
  }
  if (isAsked || formats.empty()) formats.insert(style.formats.begin(), style.formats.end());
  return formats;
}

// All that one plan or outlet wants for a day.
void addWanted(const Artist& artist, std::span<const Issued> day, std::span<const Issued> before,
               const SolutionPlaces& solutions, bool isAsked, const FolderNotes& notes,
               std::vector<Extra>& wanted) {
  const Plan& plan = artist.plan();
  for (const Issued& issued : plan.subfolder.empty() ? std::span<const Issued>() : day) {
    const PrintStyle& style = plan.printStyleOf(issued.date, issued.issue.slot);
    const bool hasRoom = style.showsPreviousSolution();
    const bool sharesDay = std::max(day.size(), plan.slotsOn(issued.date).size()) > 1;
    const std::string stem = pathOfStem(plan, issued.issue, sharesDay);
    const Artwork artwork{
        &issued,
        hasRoom && solutions.beside.contains(&issued) ? solutions.beside.at(&issued) : nullptr,
        stem, formatsOf(stem, style, isAsked, notes), hasRoom};
    Extra& extra =
        wanted.emplace_back(Extra{fileNamesOf(artwork.stem, artwork.extensions),
                                  {markOf(issued)},
                                  [&artist, artwork](const std::filesystem::path& folder) {
                                    return Extra::Outcome{artist.draw(artwork, folder).warning()};
                                  }});
    if (artwork.previous != nullptr) extra.marks.push_back(markOf(*artwork.previous));
  }
  if (!plan.page) return;
  const std::string path = pathOfPage(plan, day.front().issue);
  Extra& page = wanted.emplace_back(
      Extra{{path}, {}, [&artist, day, before, path](const std::filesystem::path& folder) {
              // Puzzles that are not the plan's may not fit, and by now they are issued.
              std::string pdf;
              try {
                pdf = artist.pdfOfPage(day, before);
              } catch (const Error& error) {
                return Extra::Outcome{"", error.what()};
              }
              writeFile(folder / path, pdf);
              return Extra::Outcome();
            }});
  for (const std::span<const Issued> some : {day, before})
    std::ranges::transform(some, std::back_inserter(page.marks), markOf);
}

class ExtrasComparison {
 public:
  ExtrasComparison(const FolderContents& folder, const EditionRequest& request, Edition& edition)
      : folder_(folder), request_(request), edition_(edition) {
    for (const auto& [date, day] : edition.issues)
      std::ranges::transform(day, std::inserter(issued_, issued_.end()), markOf);
  }

  // The run's own dates are always drawn, as the style may be new.
  void want(Extra extra) {
    if (isInTheWay(extra)) return;
    const FolderNotes::Marks old = notedOf(extra.paths.front());
    const bool isWhole = std::ranges::all_of(extra.paths, [&](const std::string& path) {
      return notedOf(path) == old && folder_.has(path);
    });
    FolderNotes::Marks known = old;
    const bool losesSolution =
        std::erase_if(known, [&](const std::string& mark) { return isUnknown(mark); }) > 0;
    const bool isKept = isWhole && known == extra.marks &&
                        (losesSolution || !request_.touches(dateOf(known.front())));
    if (losesSolution && !isKept)
      edition_.report.cautions.add(
          "drawn without the solution that it showed, which is not in this folder; give --archive",
          extra.paths.front());
    for (const std::string& path : extra.paths) {
      if (!lowerCasePaths_.insert(lowercase(path)).second)
        throw Error(fmt::format(
            "two puzzles would share the file {}; change that outlet's \"files\"", path));
      changes_.noted[path] = isKept ? old : extra.marks;
    }
    if (!isKept) changes_.toDraw.push_back(std::move(extra));
  }

  // The files of an outlet or a page that the plan has dropped stay for as long as they are true.
  ExtraChanges finish(const Plan& plan) && {
    for (const auto& [path, marks] : folder_.notes.extras) {
      if (changes_.noted.contains(path) || !folder_.has(path)) continue;
      if (!isTrue(marks) ||
          std::ranges::count(plan.outlets, path.substr(0, path.find('/')), &Plan::subfolder) > 0) {
        changes_.toRemove.push_back(path);
      } else {
        changes_.noted[path] = marks;
      }
    }
    for (const Plan& outlet : plan.outlets) reportStrays(outlet.subfolder);
    return std::move(changes_);
  }

 private:
  // A file of the user's gives way only on the run's own dates.
  bool isInTheWay(const Extra& extra) {
    const auto theirs = std::ranges::find_if(extra.paths, [&](const std::string& path) {
      return folder_.has(path) && !folder_.notes.extras.contains(path);
    });
    if (theirs == extra.paths.end()) return false;
    const bool stays = !request_.touches(dateOf(extra.marks.front()));
    edition_.report.cautions.add(stays
                                     ? "not drawn, since another file has its name; move that away"
                                     : "files that were in no manifest are replaced",
                                 *theirs);
    return stays;
  }

  void reportStrays(const std::string& subfolder) {
    std::error_code ignored;
    std::set<std::string> strays;
    for (const auto& entry :
         std::filesystem::directory_iterator(folder_.path / subfolder, ignored)) {
      const std::string path = subfolder + "/" + entry.path().filename().string();
      if (staysInFolder(path) && !changes_.noted.contains(path) &&
          !folder_.notes.extras.contains(path))
        strays.insert(path);
    }
    if (strays.empty()) return;
    edition_.report.cautions.add(
        fmt::format("{} in no manifest, such as {}, and left alone",
                    counted(std::ssize(strays), "file"), inQuotes(*strays.begin())),
        subfolder + "/");
  }

  static Date dateOf(const std::string& mark) {
    return tryParseDate(mark.substr(0, 10)).value_or(Date());
  }

  FolderNotes::Marks notedOf(const std::string& path) const {
    const auto noted = folder_.notes.extras.find(path);
    return noted == folder_.notes.extras.end() ? FolderNotes::Marks() : noted->second;
  }

  // Whether its puzzle came from an archive that this run does not have.
  bool isUnknown(const std::string& mark) const {
    return !edition_.knowsHistory && !folder_.issues.listed.contains(dateOf(mark)) &&
           !issued_.contains(mark);
  }

  bool isTrue(const FolderNotes::Marks& marks) const {
    return !marks.empty() && issued_.contains(marks.front()) &&
           std::ranges::all_of(marks, [&](const std::string& mark) {
             return issued_.contains(mark) || isUnknown(mark);
           });
  }

  const FolderContents& folder_;
  const EditionRequest& request_;
  Edition& edition_;
  std::set<std::string> issued_;
  std::set<std::string> lowerCasePaths_;
  ExtraChanges changes_;
};

}  // namespace

void adoptExtras(const Plan& plan, FolderContents& folder) {
  const auto adopt = [&](const std::string& path) {
    if (folder.has(path)) folder.notes.extras[path] = {};
  };
  const std::set<std::string> everyFormat(kEditionFormats.begin(), kEditionFormats.end());
  for (const auto& [date, day] : folder.issues.listed) {
    if (plan.page) adopt(pathOfPage(plan, day.front().issue));
    for (const Issued& issued : plan.subfolder.empty() ? std::span<const Issued>() : day) {
      for (const bool namesSlot : {false, true})
        std::ranges::for_each(fileNamesOf(pathOfStem(plan, issued.issue, namesSlot), everyFormat),
                              adopt);
    }
  }
  for (const Plan& outlet : plan.outlets) adoptExtras(outlet, folder);
}

ExtraChanges extraChangesFor(const FolderContents& folder, const std::deque<Artist>& artists,
                             const std::vector<Issued>& manifest, const EditionRequest& request,
                             Edition& edition) {
  const Plan& plan = artists.front().plan();
  if (!plan.page && plan.outlets.empty() && folder.notes.extras.empty()) return {};
  std::set<Date> dates;
  for (const Issued& issued : manifest) dates.insert(issued.date);
  std::vector<Extra> wanted;
  for (const Artist& artist : artists) {
    const SolutionPlaces solutions = placeSolutions(edition.issues, artist.plan());
    for (const Date date : dates)
      addWanted(artist, edition.issues.at(date), dayBefore(edition.issues, date), solutions,
                request.touches(date), folder.notes, wanted);
  }
  ExtrasComparison comparison(folder, request, edition);
  for (Extra& extra : wanted) comparison.want(std::move(extra));
  return std::move(comparison).finish(plan);
}

}  // namespace ninefold
