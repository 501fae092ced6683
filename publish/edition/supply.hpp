#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "publish/edition/ledger.hpp"
#include "publish/edition/plan.hpp"
#include "publish/edition/request.hpp"

namespace ninefold {

// New puzzles for an edition's slots. They are made while the archive is unlocked, so a run first
// asks for all that it needs, then has them made, and then asks again.
class Supply {
 public:
  Supply(const Plan& plan, const EditionRequest& request, const FolderIssues& folder,
         Archive& archive)
      : plan_(plan), request_(request), folder_(folder), archive_(archive) {}

  const Maker& makerFor(const Slot& slot);

  // A puzzle that repeats nothing, with no number yet. If there is none, the slot is either ordered
  // or added to the shortfalls. A dry run gets an issue with no puzzle in it.
  std::optional<Issued> take(const Slot& slot, Date date, Remarks& shortfalls);

  bool hasOrders() const { return !ordered_.empty(); }
  void makeOrders();

  // What a puzzle repeats, of all that the archive and the folder know, in words. Empty if nothing.
  // A correction may share its solution grid with a puzzle of its own date.
  std::string repeatOf(const Issued& issued, bool isCorrection = false);

 private:
  struct Order {
    const Slot* slot;
    Date date;
    std::uint64_t tries = 0;
    std::optional<Issued> puzzle{};
  };

  void make(Order& order);
  bool accept(Order& order);
  void giveUp(const Slot& slot, const std::string& advice);
  Archive& unarchived();

  const Plan& plan_;
  const EditionRequest& request_;
  const FolderIssues& folder_;
  Archive& archive_;
  std::optional<Archive> unarchived_;  // the folder's puzzles, and those made so far
  std::map<const Slot*, Maker> makers_;
  std::map<std::pair<Date, const Slot*>, Order> orders_;
  std::vector<Order*> ordered_;
  std::mutex mutex_;
  std::map<const Slot*, std::string> givenUp_;  // with advice
};

}  // namespace ninefold
