#include "publish/edition/edition.hpp"

#include <fmt/format.h>

#include "formats/json/json_records.hpp"
#include "publish/archive/import.hpp"
#include "publish/edition/numbering.hpp"
#include "publish/edition/supply.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

using Day = std::vector<Issued>;

Day::iterator findSlot(Day& day, const std::string& name) {
  return std::ranges::find(day, name, [](const Issued& one) { return one.issue.slot; });
}

std::string nameOfSlot(Date date, const std::string& slot) { return formatDate(date) + "/" + slot; }

// It fits under the plan's configuration, but was given its level by another.
bool hasOtherLevel(const Issued& issued, const Slot& slot) {
  const std::vector<std::string>& levels = slot.recipe.levels;
  return !levels.empty() && std::ranges::count(levels, lowercase(issued.level), lowercase) == 0;
}

// Applies a request to a ledger, with the puzzles that the supply has so far.
class Editor {
 public:
  Editor(const Plan& plan, const EditionRequest& request, const Rater& rater, Ledger& ledger,
         Supply& supply, EditionReport& report)
      : plan_(plan),
        request_(request),
        rater_(rater),
        ledger_(ledger),
        supply_(supply),
        report_(report) {}

  void edit() {
    for (const Replacement& replacement : request_.replacements) replace(replacement);
    for (Date date = request_.from; date < request_.end(); date += std::chrono::days(1))
      request_.replans ? replan(date) : fill(date);
  }

 private:
  // Adds only what is missing, and says what --replan would change.
  void fill(Date date) {
    Day& day = ledger_.issues()[date];
    for (const Issued& issued : day) {
      if (const std::string departure = departureOf(issued); !departure.empty())
        report_.cautions.add(
            "kept as issued, although " + departure + "; --replan applies the plan", issued.name());
    }
    for (const Slot& slot : plan_.slotsOn(date)) {
      const bool isIssued = findSlot(day, slot.name) != day.end();
      if (const std::string name = nameOfSlot(date, slot.name); ledger_.hasRival(name)) {
        report_.shortfalls.add(
            isIssued ? "the archive has another puzzle than this folder, and each keeps its own; "
                       "check --archive and --out, or settle it with --replace"
                     : "the archive's puzzle is faulty; choose another with --replace",
            name);
      } else if (!isIssued) {
        if (auto fresh = supply_.take(slot, date, report_.shortfalls)) day.push_back(*fresh);
      }
    }
  }

  void replan(Date date) {
    Day& day = ledger_.issues()[date];
    Day old = std::exchange(day, {});
    for (const bool mayMove : {false, true}) {
      for (const Slot& slot : plan_.slotsOn(date)) keepFitting(slot, mayMove, old, day);
    }
    for (const Slot& slot : plan_.slotsOn(date)) {
      if (const std::string name = nameOfSlot(date, slot.name); ledger_.hasRival(name)) {
        ledger_.withdrawRival(name);
        report_.changes.add("the archive's other puzzle is withdrawn", name);
      }
      if (findSlot(day, slot.name) != day.end()) continue;
      if (auto fresh = supply_.take(slot, date, report_.shortfalls)) {
        day.push_back(*fresh);
      } else if (const auto misfit = findSlot(old, slot.name); misfit != old.end()) {
        day.push_back(*misfit);  // it is better than a hole in the page
        old.erase(misfit);
      }
    }
    for (Issued& issued : old) {
      report_.changes.add("withdrawn, since " + misfitOf(issued), issued.name());
      ledger_.withdraw(std::move(issued));
    }
  }

  // Takes a puzzle that fits an empty slot from `old` to `day`. Unless it may move, it must be that
  // slot's own.
  void keepFitting(const Slot& slot, bool mayMove, Day& old, Day& day) {
    if (findSlot(day, slot.name) != day.end()) return;
    const auto fitting = std::ranges::find_if(old, [&](const Issued& one) {
      return (mayMove || one.issue.slot == slot.name) &&
             supply_.makerFor(slot).misfitOf(one.puzzle).empty();
    });
    if (fitting == old.end()) return;
    Issued& kept = day.emplace_back(*fitting);
    old.erase(fitting);
    kept.issue.slot = slot.name;
    kept.issue.label = slot.label;
    if (hasOtherLevel(kept, slot)) kept.rewrite(rater_.rate(kept.puzzle));
  }

  void replace(const Replacement& wanted) {
    Day& day = ledger_.issues()[wanted.date];
    const std::string slotName = slotNamedBy(wanted, day);
    const std::string name = nameOfSlot(wanted.date, slotName);
    if (!replaced_.insert(name).second) return;
    const Slot* slot = plan_.findSlot(wanted.date, slotName);
    if (slot == nullptr && !wanted.own)
      throw Error(
          name +
          " is not in the plan; give its new puzzle with --with, or withdraw it with --replan");
    std::optional<Issued> fresh = wanted.own ? ownPuzzle(wanted, slotName)
                                             : supply_.take(*slot, wanted.date, report_.shortfalls);
    if (!fresh) return;
    ledger_.withdrawRival(name);
    const auto old = findSlot(day, slotName);
    if (old != day.end() && old->hasPuzzleOf(*fresh)) {
      report_.changes.add("has that puzzle already", name);
      return;
    }
    if (wanted.own) vet(*fresh, *wanted.own);
    report_.changes.add("replaced, and the old puzzle withdrawn", name);
    if (slot != nullptr) fresh->issue.label = slot->label;
    if (old == day.end()) {
      day.push_back(*fresh);
      return;
    }
    fresh->issue.number = old->issue.number;
    if (slot == nullptr) fresh->issue.label = old->issue.label;
    ledger_.withdraw(std::exchange(*old, *fresh));
  }

  std::string slotNamedBy(const Replacement& wanted, Day& day) const {
    const std::string date = formatDate(wanted.date);
    std::vector<std::string> names;
    for (const Issued& issued : day) names.push_back(issued.name());
    for (const Slot& slot : plan_.slotsOn(wanted.date)) {
      const std::string name = nameOfSlot(wanted.date, slot.name);
      if (findSlot(day, slot.name) == day.end() && ledger_.hasRival(name)) names.push_back(name);
    }
    if (names.empty())
      throw Error("nothing is issued for " + date +
                  "; check --archive and --out, or make it first with --from");
    if (wanted.slot.empty() && names.size() == 1) return names.front().substr(date.size() + 1);
    if (std::ranges::count(names, date + "/" + wanted.slot) == 0)
      throw Error("--replace must name " + listed(names, "or"));
    return wanted.slot;
  }

  Issued ownPuzzle(const Replacement& wanted, const std::string& slotName) const {
    Record record = *wanted.own;
    record.provenance.source.reset();
    stamp(record, {plan_.publication, formatDate(wanted.date), slotName});
    return verifiedIssue(jsonOf(record));
  }

  // A repeat is refused. The editor may have reasons to depart from the plan, so that only gets a
  // warning.
  void vet(const Issued& own, const Record& given) {
    if (const std::string repeat = supply_.repeatOf(own, true); !repeat.empty())
      throw Error(given.provenance.source.value_or(Source{"--with"}).text() + ": " + repeat);
    // The artwork is drawn only after the puzzle is issued, so its words are tried now.
    own.uncheckedRule.lines(plan_.printStyleOf(own.date, own.issue.slot).look.press(), 1);
    if (const std::string misfit = misfitOf(own); !misfit.empty())
      report_.cautions.add(
          "your puzzle is used, although " + misfit + "; --replan would withdraw it", own.name());
  }

  // Why the plan has no use for the puzzle. Empty if it fits.
  std::string misfitOf(const Issued& issued) {
    const Slot* slot = plan_.findSlot(issued.date, issued.issue.slot);
    if (slot != nullptr) return supply_.makerFor(*slot).misfitOf(issued.puzzle);
    return plan_.slotsOn(issued.date).empty() ? "the plan has a day off"
                                              : "the plan has no such slot";
  }

  // The same, or else how its caption differs from the plan's.
  std::string departureOf(const Issued& issued) {
    if (replaced_.contains(issued.name())) return "";
    if (const std::string misfit = misfitOf(issued); !misfit.empty()) {
      const bool isRatedAnew =
          lowercase(rater_.rate(issued.puzzle).level) != lowercase(issued.level);
      return misfit + (isRatedAnew ? " (it was rated as " + issued.level + " then)" : "");
    }
    const Slot& slot = *plan_.findSlot(issued.date, issued.issue.slot);
    if (issued.issue.label != slot.label)
      return slot.label.empty() ? "the plan has no label"
                                : "the plan's label is " + inQuotes(slot.label);
    return hasOtherLevel(issued, slot) ? "it was rated as " + issued.level : "";
  }

  const Plan& plan_;
  const EditionRequest& request_;
  const Rater& rater_;
  Ledger& ledger_;
  Supply& supply_;
  EditionReport& report_;
  std::set<std::string> replaced_;
};

// Writes an issue's changes into its record, and reports them.
void settle(Issued& issued, const Day& before, const EditionRequest& request, Edition& edition) {
  Remarks& changes = edition.report.changes;
  const auto old =
      std::ranges::find_if(before, [&](const Issued& one) { return one.hasPuzzleOf(issued); });
  const std::string numbered = fmt::format("{} (no. {})", issued.name(), issued.issue.number);
  if (old == before.end()) {
    if (request.replans || request.isDryRun) changes.add("given a new puzzle", numbered);
  } else if (old->issue == issued.issue && old->level == issued.level) {
    return;
  } else {
    ++issued.issue.revision;
    if (old->issue.slot != issued.issue.slot)
      changes.add("moved from the slot " + old->issue.slot, issued.name());
    if (old->caption() != issued.caption())
      changes.add("labelled " + inQuotes(issued.caption()), issued.name());
    if (old->issue.number != issued.issue.number)
      changes.add(old->issue.number == 0
                      ? "numbered"
                      : fmt::format("renumbered by {:+}", issued.issue.number - old->issue.number),
                  numbered);
  }
  edition.changed.insert(issued.name());
  if (!issued.json.empty()) issued.rewrite();
}

// A forgotten --config would mix two scales of scores in one publication.
void cautionOfOtherConfig(const IssuesByDate& before, const Plan& plan, Remarks& cautions) {
  const auto latest = std::find_if(before.rbegin(), before.rend(),
                                   [](const auto& day) { return !day.second.empty(); });
  if (latest == before.rend()) return;
  const std::string earlier = latest->second.front().configName();
  if (!earlier.empty() && earlier != plan.config.name)
    cautions.add(fmt::format(
        "this run grades by {}, but the latest issue was graded by {}; is --config missing?",
        inQuotes(plan.config.name), inQuotes(earlier)));
}

// A second spelling would issue each date again. An archive that has both already keeps them apart.
void checkSpelling(const std::string& publication, Archive& archive, Remarks& cautions) {
  const auto locale = print::Locale::open("en");
  const std::vector<std::string> known = archive.publications();
  for (const std::string& other : known) {
    if (other == publication || locale->caseless(other) != locale->caseless(publication)) continue;
    if (std::ranges::count(known, publication) == 0)
      throw Error(fmt::format(
          "the archive knows the publication as {}, and the plan as {}; make the plan agree",
          inQuotes(other), inQuotes(publication)));
    cautions.add(
        fmt::format("the archive also has {}, whose dates are issued apart from those of {}",
                    inQuotes(other), inQuotes(publication)));
  }
}

}  // namespace

Edition makeEdition(const Plan& plan, const EditionRequest& request, const FolderIssues& folder,
                    Archive& archive) {
  requireNumbersFor(plan, request);
  const Rater rater(plan.config);
  Supply supply(plan, request, folder, archive);
  // Each pass starts again from what is issued, as another run may have added to it.
  for (;; supply.makeOrders()) {
    if (!request.isDryRun) archive.begin();
    Edition edition;
    checkSpelling(plan.publication, archive, edition.report.cautions);
    Ledger ledger(plan.publication, folder, archive, rater, edition.report.changes);
    IssuesByDate before = ledger.issues();
    Editor(plan, request, rater, ledger, supply, edition.report).edit();
    if (supply.hasOrders()) {
      archive.commit();
      continue;
    }
    edition.knowsHistory = ledger.archiveKnowsPublication();
    cautionOfOtherConfig(before, plan, edition.report.cautions);
    numberIssues(ledger.issues(), ledger.withdrawn(), plan, request, edition.knowsHistory,
                 edition.report.cautions);
    for (auto& [date, day] : ledger.issues()) {
      for (Issued& issued : day) settle(issued, before[date], request, edition);
    }
    if (!request.isDryRun) ledger.save();
    archive.commit();
    edition.issues = std::move(ledger.issues());
    std::erase_if(edition.issues, [](const auto& day) { return day.second.empty(); });
    edition.withdrawn = ledger.withdrawn();
    return edition;
  }
}

}  // namespace ninefold
