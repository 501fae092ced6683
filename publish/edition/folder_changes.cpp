#include "publish/edition/folder_changes.hpp"

#include <fmt/format.h>

#include "formats/layout_text.hpp"
#include "publish/edition/file_names.hpp"
#include "publish/edition/solutions.hpp"

namespace ninefold {
namespace {

// A solution that will never run is mentioned by runs that start up to this long after it.
constexpr std::chrono::days kRecent{35};

std::string stemWithSlot(const Issued& issued) {
  return issued.issue.date + "-" + issued.issue.slot;
}

class Comparison {
 public:
  Comparison(const FolderContents& folder, const Plan& plan, const EditionRequest& request,
             Edition& edition)
      : folder_(folder), plan_(plan), request_(request), edition_(edition), files_(folder.files) {
    for (const auto* noted : {&folder.notes.unfinished, &folder.notes.formats}) {
      for (const auto& [stem, extensions] : *noted)
        files_[stem].insert(extensions.begin(), extensions.end());
    }
  }

  FolderChanges run() && {
    for (const auto& [date, day] : edition_.issues) {
      const bool isHere = belongsHere(date, day);
      for (const Issued& issued : day)
        isHere ? add(issued, day.size() > 1) : checkElsewhere(issued);
    }
    for (const auto& [stem, extensions] : files_) {
      if (changes_.notes.drawn.contains(stem)) continue;
      if (wasOurs(stem)) {
        changes_.outdated[stem] = extensions;
        if (folder_.files.contains(stem))
          report_.changes.add("the files of this name are removed", stem);
      } else {
        report_.cautions.add("these files are in no manifest, and are left as they are", stem);
      }
    }
    changes_.notes.withdrawn = folder_.notes.withdrawn;
    for (const Issued& issued : edition_.withdrawn)
      changes_.notes.withdrawn.emplace(issued.date, issued.archiveEntry().puzzleKey);
    reportUnplaced();
    return std::move(changes_);
  }

 private:
  const PrintStyle& styleOf(const Issued& issued) const {
    return plan_.printStyleOf(issued.date, issued.issue.slot);
  }

  bool belongsHere(Date date, const std::vector<Issued>& day) const {
    return request_.touches(date) || folder_.issues.listed.contains(date) ||
           files_.contains(formatDate(date)) || std::ranges::any_of(day, [&](const Issued& one) {
             return files_.contains(stemWithSlot(one));
           });
  }

  // Whether an edition made the files of this name, as opposed to the user.
  bool wasOurs(const std::string& stem) const {
    const auto hasStem = [&](const Issued& one) {
      return stem == one.issue.date || stem == stemWithSlot(one);
    };
    const auto isIn = [&](const IssuesByDate& days) {
      const auto day = days.find(parseDate(stem.substr(0, 10)));
      return day != days.end() && std::ranges::any_of(day->second, hasStem);
    };
    return folder_.notes.unfinished.contains(stem) || isIn(folder_.issues.listed) ||
           isIn(edition_.issues) || std::ranges::any_of(edition_.withdrawn, hasStem);
  }

  // Outside the run's dates, files keep the name that they have.
  std::string stemOf(const Issued& issued, bool sharesDay) const {
    const bool hasSlotName = files_.contains(stemWithSlot(issued));
    const bool keepsName =
        !request_.covers(issued.date) && hasSlotName != files_.contains(issued.issue.date);
    const bool namesSlot =
        sharesDay || (keepsName ? hasSlotName : plan_.slotsOn(issued.date).size() > 1);
    return namesSlot ? stemWithSlot(issued) : issued.issue.date;
  }

  // Every format that it has had is drawn again. Under a new name, those are all the day's.
  std::set<std::string> extensionsFor(const Issued& issued, const std::string& stem) const {
    const std::string& date = issued.issue.date;
    std::set<std::string> extensions{"pdf"};
    for (auto file = files_.lower_bound(date);
         file != files_.end() && file->first.starts_with(date); ++file) {
      if (files_.contains(stem) ? file->first == stem : wasOurs(file->first))
        extensions.insert(file->second.begin(), file->second.end());
    }
    if (request_.touches(issued.date))
      extensions.insert(styleOf(issued).formats.begin(), styleOf(issued).formats.end());
    return extensions;
  }

  // The run's own dates are always drawn. Any other is drawn only if it shows something else.
  void add(const Issued& issued, bool sharesDay) {
    const std::string stem = stemOf(issued, sharesDay);
    Artwork artwork{&issued, nullptr, stem, extensionsFor(issued, stem)};
    const auto noted = folder_.notes.drawn.find(artwork.stem);
    const FolderNotes::Shown old =
        noted == folder_.notes.drawn.end() ? FolderNotes::Shown() : noted->second;
    const FolderNotes::Shown shown = choosePrevious(artwork, old);
    artwork.hasRoomForPrevious = shown.previous != "off";
    const bool isAsked = request_.touches(issued.date);
    if (shown != old && folder_.files.contains(artwork.stem)) {
      changes_.outdated[artwork.stem] = folder_.files.at(artwork.stem);
      if (!isAsked && !old.own.empty()) report_.changes.add("drawn again to match", issued.name());
      if (!folder_.issues.listed.contains(issued.date) && edition_.changed.contains(issued.name()))
        report_.cautions.add("files that were in no manifest are replaced", artwork.stem);
    }
    const bool isReplaced = isAsked && !request_.covers(issued.date);
    if (isReplaced && !folder_.issues.listed.contains(issued.date))
      report_.cautions.add(
          "this folder did not have it, so the one that did still shows the old puzzle; check "
          "--out",
          issued.name());
    changes_.notes.drawn[artwork.stem] = shown;
    changes_.notes.formats[artwork.stem] = artwork.extensions;
    const bool isLost = !isAsked && shown == old && reportLoss(artwork, shown);
    const bool isDrawn = ((isAsked || isLost) && !isUnknown(shown.previous)) || shown != old;
    changes_.manifest.emplace_back(issued).title = titleOf(issued, isDrawn);
    if (isDrawn) changes_.toDraw.push_back(std::move(artwork));
  }

  bool reportLoss(const Artwork& artwork, const FolderNotes::Shown& shown) {
    if (std::ranges::all_of(fileNamesOf(artwork.stem, artwork.extensions),
                            [&](const std::string& name) { return folder_.has(name); }))
      return false;
    if (isUnknown(shown.previous)) {
      report_.cautions.add(
          "a file is lost, and its small solution is not in this folder; give --archive",
          artwork.issued->name());
    } else {
      report_.changes.add("drawn again, as a file was lost", artwork.issued->name());
    }
    return true;
  }

  // Artwork that is left alone may be from an earlier plan.
  std::string titleOf(const Issued& issued, bool isDrawn) const {
    const IssuesByDate& listed = folder_.issues.listed;
    if (!isDrawn && listed.contains(issued.date)) {
      for (const Issued& one : listed.at(issued.date)) {
        if (one.hasPuzzleOf(issued) && !one.title.empty()) return one.title;
      }
    }
    return plan_.titleOf(issued.date, issued.issue.slot);
  }

  // Sets the artwork's small solution, and returns all that it will then show.
  FolderNotes::Shown choosePrevious(Artwork& artwork, const FolderNotes::Shown& old) {
    const Issued& issued = *artwork.issued;
    const bool isAsked = request_.touches(issued.date);
    const std::string own = hashOfGrid(issued, issued.caption() + issued.uncheckedRule.words);
    if (isAsked || old.previous.empty() ? !styleOf(issued).showsPreviousSolution()
                                        : old.previous == "off")
      return {own, "off"};
    if (solutions_.beside.contains(&issued)) {
      artwork.previous = solutions_.beside.at(&issued);
      return {own, artwork.previous->issue.date + ":" + hashOfGrid(*artwork.previous, "")};
    }
    if (isUnknown(old.previous)) {
      if (own == old.own && (!isAsked || folder_.files.contains(artwork.stem))) {
        if (isAsked)
          report_.cautions.add(
              "left as it is, since the solution that it shows is not in this folder; give "
              "--archive",
              issued.name());
        return old;
      }
      report_.cautions.add(
          "drawn without the solution that it showed, which is not in this folder; give --archive",
          issued.name());
    }
    return {own, "none"};
  }

  // Whether a page's small solution came from an archive that this run does not have.
  bool isUnknown(const std::string& previous) const {
    const std::optional<Date> date = tryParseDate(previous.substr(0, 10));
    return date && !edition_.knowsHistory && !folder_.issues.listed.contains(*date);
  }

  void checkElsewhere(const Issued& issued) {
    const auto previous = solutions_.beside.find(&issued);
    const bool showsChanged = styleOf(issued).showsPreviousSolution() &&
                              previous != solutions_.beside.end() &&
                              edition_.changed.contains(previous->second->name());
    if (issued.issue.number > 0 && (showsChanged || edition_.changed.contains(issued.name())))
      report_.cautions.add(
          "its artwork is out of date, but is not in this folder; run edition again in its own",
          issued.name());
  }

  void reportUnplaced() {
    for (const Issued* issued : solutions_.unplaced) {
      const bool isRecent = request_.days > 0 && issued->date < request_.from &&
                            issued->date >= request_.from - kRecent;
      if (styleOf(*issued).showsPreviousSolution() && (request_.touches(issued->date) || isRecent))
        report_.cautions.add("no later puzzle has room for its solution; use its -solution file",
                             issued->name());
    }
  }

  const FolderContents& folder_;
  const Plan& plan_;
  const EditionRequest& request_;
  Edition& edition_;
  EditionReport& report_ = edition_.report;
  ArtworkFiles files_;  // with those that a run meant to make, or that are lost
  SolutionPlaces solutions_ = placeSolutions(edition_.issues, plan_);
  FolderChanges changes_;
};

}  // namespace

std::string hashOfGrid(const Issued& issued, const std::string& words) {
  return fmt::format("{:x}", hashOf(fmt::format("{} {} {} {}", issued.puzzle.clues.text(),
                                                layoutComment(*issued.puzzle.layout),
                                                issued.issue.number, words)));
}

FolderChanges changesFor(const FolderContents& folder, const Plan& plan,
                         const EditionRequest& request, Edition& edition) {
  return Comparison(folder, plan, request, edition).run();
}

}  // namespace ninefold
