#pragma once

#include <map>
#include <string>
#include <vector>

#include "publish/edition/issued.hpp"
#include "publish/edition/report.hpp"

namespace ninefold {

// What a folder knows of its publication.
struct FolderIssues {
  IssuesByDate listed;
  Withdrawals withdrawn;
};

// Everything that a publication has issued, from the archive and a folder together. Either may be
// behind the other, after a run that had only one of them or was cut short.
class Ledger {
 public:
  Ledger(const std::string& publication, const FolderIssues& folder, Archive& archive,
         const Rater& rater, Remarks& changes);

  IssuesByDate& issues() { return issues_; }
  const std::vector<Issued>& withdrawn() const { return withdrawn_; }
  bool archiveKnowsPublication() const { return !holders_.empty(); }

  // Whether the archive has a puzzle for this slot that is not in issues(): a faulty one, or
  // another than the folder's.
  bool hasRival(const std::string& name) const { return rivals_.contains(name); }

  // For one that has been taken out of issues().
  void withdraw(Issued issued);
  void withdrawRival(const std::string& name) { rivals_.erase(name); }

  // Makes the archive agree.
  void save();

 private:
  void readArchive(const FolderIssues& folder, const Rater& rater, Remarks& changes);
  void merge(Issued listed, Remarks& changes);
  void rewriteHolders();

  Archive& archive_;
  std::vector<Archive::Holder> holders_;
  IssuesByDate issues_;
  std::vector<Issued> withdrawn_;
  std::map<std::string, std::int64_t> rivals_;  // their ids, by date and slot
};

}  // namespace ninefold
