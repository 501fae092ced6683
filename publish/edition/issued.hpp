#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "publish/archive/archive.hpp"
#include "publish/archive/date.hpp"
#include "publish/print/unchecked_rule.hpp"

namespace ninefold {

// A puzzle of an edition, read back from the text that goes into the manifest and the archive.
struct Issued {
  Issue issue;
  Date date;
  Puzzle puzzle{};
  Grid solution{};
  std::string level{};
  double score = 0;
  std::string json{};          // empty for a dry run's new issue, which has no puzzle
  std::int64_t archiveId = 0;  // zero until it holds its slot in the archive
  std::string title{};         // on its artwork; only a manifest records it
  print::UncheckedRule uncheckedRule{};

  std::string name() const { return issue.date + "/" + issue.slot; }
  std::string caption() const;     // its label, or else its level
  std::string configName() const;  // that it was graded by
  bool hasPuzzleOf(const Issued& other) const;
  ArchiveEntry archiveEntry() const;
  Json titledRecord(const std::string& heading) const;  // with that first, as its "title"

  // Brings `json` up to date with `issue`, and with a new rating if there is one.
  void rewrite(const std::optional<Rating>& rating = {});
};

// Each day's are in the order of their numbers, or of the plan's slots if it has several series.
using IssuesByDate = std::map<Date, std::vector<Issued>>;

// A withdrawn puzzle, as a folder remembers it: its date, and its key in an archive.
using Withdrawals = std::set<std::pair<Date, std::int64_t>>;

// Solves the puzzle again. Throws Error unless it has just the solution that the record gives.
Issued verifiedIssue(const std::string& json);

// The same, for a row or a record that another command or a spreadsheet may have changed.
Issued recoveredIssue(Entry entry, const Rater& rater);

}  // namespace ninefold
