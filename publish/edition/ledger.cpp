#include "publish/edition/ledger.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "formats/json/json_records.hpp"

namespace ninefold {
namespace {

std::string withdrawnJson(const std::string& json) {
  Json record = parseJson(json);
  record["withdrawn"] = true;
  return jsonText(record);
}

// A puzzle that has a rival holds no slot in the archive, but must still never be repeated.
ArchiveEntry entryWithoutSlot(const Issued& issued) {
  Record record = solvedRecord({.puzzle = issued.puzzle});
  record.provenance = {.issue = Issue{.date = issued.issue.date}};
  return archiveEntryOf(record);
}

bool lists(const IssuesByDate& days, const Issued& issued) {
  const auto day = days.find(issued.date);
  return day != days.end() && std::ranges::any_of(day->second, [&](const Issued& other) {
           return other.hasPuzzleOf(issued);
         });
}

}  // namespace

Ledger::Ledger(const std::string& publication, const FolderIssues& folder, Archive& archive,
               const Rater& rater, Remarks& changes)
    : archive_(archive), holders_(archive.holdersOf(publication)) {
  readArchive(folder, rater, changes);
  for (const auto& [date, listed] : folder.listed) {
    for (const Issued& issued : listed) merge(issued, changes);
  }
  for (auto& [date, day] : issues_) {
    // Two may now claim one slot. The folder's is the one that was drawn here, so it stays.
    std::ranges::stable_partition(day,
                                  [&](const Issued& one) { return lists(folder.listed, one); });
    std::set<std::string> taken;
    std::erase_if(day, [&](const Issued& one) {
      if (taken.insert(one.name()).second) return false;
      rivals_.emplace(one.name(), one.archiveId);
      return true;
    });
    std::ranges::stable_sort(day, {}, [](const Issued& one) { return one.issue.number; });
  }
}

void Ledger::readArchive(const FolderIssues& folder, const Rater& rater, Remarks& changes) {
  for (const Archive::Holder& holder : holders_) {
    Issued issued;
    try {
      issued = recoveredIssue(readJsonPuzzle(holder.json, 1), rater);
    } catch (const Error&) {
      rivals_.emplace(holder.issue.date + "/" + holder.issue.slot, holder.id);
      continue;
    }
    issued.archiveId = holder.id;
    if (!folder.withdrawn.empty() && !lists(folder.listed, issued) &&
        folder.withdrawn.contains({issued.date, issued.archiveEntry().puzzleKey})) {
      changes.add("withdrawn in the archive too, as it was in this folder", issued.name());
    } else {
      issues_[issued.date].push_back(issued);
    }
  }
}

// Of two records of one puzzle, the later revision counts, and otherwise the folder's.
void Ledger::merge(Issued listed, Remarks& changes) {
  std::vector<Issued>& day = issues_[listed.date];
  const auto known = std::ranges::find_if(
      day, [&](const Issued& one) { return one.archiveId != 0 && one.hasPuzzleOf(listed); });
  if (known == day.end() && archive_.wasWithdrawn(listed.archiveEntry())) {
    changes.add("withdrawn from this folder too, as it was in the archive", listed.name());
    withdrawn_.push_back(std::move(listed));
  } else if (known == day.end()) {
    day.push_back(std::move(listed));
  } else if (known->issue.revision > listed.issue.revision) {
    if (known->issue.number != listed.issue.number)
      changes.add("renumbered, as it was in the archive", known->name());
  } else if (known->issue != listed.issue || known->level != listed.level) {
    if (known->issue.number != listed.issue.number && known->issue.number != 0)
      changes.add("numbered in the archive as it is in this folder", listed.name());
    listed.archiveId = known->archiveId;
    *known = std::move(listed);
  }
}

void Ledger::withdraw(Issued issued) {
  withdrawRival(issued.name());
  withdrawn_.push_back(std::move(issued));
}

void Ledger::save() {
  rewriteHolders();
  for (const Issued& issued : withdrawn_) {
    ArchiveEntry entry = issued.archiveEntry();
    entry.issue.isWithdrawn = true;
    entry.json = withdrawnJson(entry.json);
    if (!archive_.wasWithdrawn(entry)) archive_.add(entry);
  }
  for (const auto& [date, day] : issues_) {
    for (const Issued& issued : day) {
      if (issued.archiveId != 0) continue;
      if (hasRival(issued.name())) {
        archive_.import(entryWithoutSlot(issued));
      } else {
        archive_.add(issued.archiveEntry());
      }
    }
  }
}

// Every slot is given up before any is taken, as two puzzles may have changed places.
void Ledger::rewriteHolders() {
  std::map<std::int64_t, const Issued*> current;
  for (const auto& [name, id] : rivals_) current[id] = nullptr;
  for (const auto& [date, day] : issues_) {
    for (const Issued& issued : day) current[issued.archiveId] = &issued;
  }
  std::vector<Archive::Holder> changed;
  for (const auto& [id, issue, json] : holders_) {
    const auto now = current.find(id);
    if (now != current.end() && (now->second == nullptr || now->second->json == json)) continue;
    archive_.rewrite({id, {}, withdrawnJson(json)});
    if (now == current.end()) continue;
    const Issued& issued = *now->second;
    changed.push_back({id, hasRival(issued.name()) ? Issue() : issued.issue, issued.json});
  }
  for (const Archive::Holder& holder : changed) archive_.rewrite(holder);
}

}  // namespace ninefold
