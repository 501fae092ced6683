#pragma once

#include "publish/edition/ledger.hpp"
#include "publish/edition/plan.hpp"
#include "publish/edition/request.hpp"

namespace ninefold {

// A publication after a run.
struct Edition {
  IssuesByDate issues{};            // all of them, and not only the run's
  std::vector<Issued> withdrawn{};  // by this run, or in the archive since the folder's last
  std::set<std::string> changed{};  // the date and slot of each that is new or was changed
  bool knowsHistory = false;        // the archive had issues of the publication before the run
  EditionReport report{};
};

// Compares what is issued with what the plan wants, and fills the empty slots of the days asked
// for. An issued puzzle or number changes only by a replacement or a replan. The archive is changed
// all at once or not at all. A new puzzle depends on the seed, its conditions, its date and its
// place in the day.
Edition makeEdition(const Plan& plan, const EditionRequest& request, const FolderIssues& folder,
                    Archive& archive);

}  // namespace ninefold
