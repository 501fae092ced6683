#include "publish/edition/supply.hpp"

#include "formats/json/json_records.hpp"
#include "support/pipeline.hpp"

namespace ninefold {
namespace {

constexpr std::uint64_t kMostRepeats = 2000;  // for one date, before its slot counts as run out

// Each day and place has its own run of indexes, so a date's puzzle does not depend on --from.
std::uint64_t firstIndexOf(Date date, std::ptrdiff_t place) {
  const auto day =
      static_cast<std::uint64_t>((date - Date(std::chrono::year(1900) / 1 / 1)).count());
  return (day << 8U | static_cast<std::uint64_t>(place)) << 20U;
}

Issue issueOf(const Plan& plan, const Slot& slot, Date date) {
  return {plan.publication, formatDate(date), slot.name, 0, slot.label};
}

}  // namespace

const Maker& Supply::makerFor(const Slot& slot) {
  return makers_.try_emplace(&slot, slot.recipe, plan_.config).first->second;
}

std::optional<Issued> Supply::take(const Slot& slot, Date date, Remarks& shortfalls) {
  if (const SharedLayout& layout = slot.recipe.layout.base; request_.isDryRun)
    return Issued{issueOf(plan_, slot, date), date, {Grid(layout->cellCount()), {}, layout}};
  Order& order = orders_.try_emplace({date, &slot}, Order{&slot, date}).first->second;
  // Another run may have added the same puzzle while this one was making it.
  if (order.puzzle && archive_.repeatsOf(order.puzzle->archiveEntry(), 1).empty())
    return order.puzzle;
  order.puzzle.reset();
  if (givenUp_.contains(&slot)) {
    shortfalls.add(givenUp_.at(&slot), formatDate(date) + "/" + slot.name);
  } else {
    makerFor(slot);
    ordered_.push_back(&order);
  }
  return std::nullopt;
}

// Puzzles are made in parallel, but checked in date order, so that threads change no result.
void Supply::makeOrders() {
  constexpr std::size_t kGroup = 32;
  const std::vector<Order*> all = std::exchange(ordered_, {});
  for (std::size_t first = 0; first < all.size(); first += kGroup) {
    const auto group = std::span(all).subspan(first, std::min(kGroup, all.size() - first));
    for (std::vector<Order*> open(group.begin(), group.end()); !open.empty();) {
      forEachIndex(request_.threads, open.size(), [&](std::size_t at) { make(*open[at]); });
      std::erase_if(open, [&](Order* order) { return !order->puzzle || accept(*order); });
    }
  }
}

// Once a slot has run out of time, its other dates do not wait as well.
void Supply::make(Order& order) {
  const Slot& slot = *order.slot;
  if (order.tries > kMostRepeats) {
    giveUp(slot, exhaustionAdvice(slot.recipe));
    return;
  }
  const auto start = std::chrono::steady_clock::now();
  const auto shouldStop = [&] {
    const std::lock_guard lock(mutex_);
    return givenUp_.contains(&slot) || std::chrono::steady_clock::now() - start > request_.patience;
  };
  const std::uint64_t index =
      firstIndexOf(order.date, &slot - plan_.slotsOn(order.date).data()) + order.tries++;
  Misses misses;
  std::optional<Made> made =
      makers_.at(&slot).make(randomFor(slot.recipe, request_.seed, index), shouldStop, misses);
  if (!made) {
    giveUp(slot, "no puzzle found: " + misses.advice(slot.recipe));
    return;
  }
  Record record =
      recordOf(std::move(*made), {request_.seed, index, kGeneratorVersion, slot.recipe.symmetry()});
  record.provenance.issue = issueOf(plan_, slot, order.date);
  order.puzzle = verifiedIssue(jsonOf(record));
}

// False for a repeat, which is dropped.
bool Supply::accept(Order& order) {
  if (!repeatOf(*order.puzzle).empty()) {
    order.puzzle.reset();
    return false;
  }
  ArchiveEntry entry = order.puzzle->archiveEntry();
  entry.issue = {.date = entry.issue.date};
  unarchived().add(entry);
  request_.onPuzzle();
  return true;
}

void Supply::giveUp(const Slot& slot, const std::string& advice) {
  const std::lock_guard lock(mutex_);
  givenUp_.emplace(&slot, advice);
}

std::string Supply::repeatOf(const Issued& issued, bool isCorrection) {
  const ArchiveEntry entry = issued.archiveEntry();
  for (Archive* known : {&archive_, &unarchived()}) {
    for (const Repeat& repeat : known->repeatsOf(entry, isCorrection ? SIZE_MAX : 1)) {
      const bool sharesOnlyGrid =
          repeat.match == Repeat::Match::kSolution && repeat.issue.date == issued.issue.date;
      if (!isCorrection || !sharesOnlyGrid) return repeat.text();
    }
  }
  for (const auto& [date, key] : folder_.withdrawn) {
    if (key == entry.puzzleKey)
      return "the puzzle repeats one that was withdrawn from " + formatDate(date);
  }
  return "";
}

Archive& Supply::unarchived() {
  if (unarchived_) return *unarchived_;
  unarchived_.emplace("", Archive::Access::kWrite);
  for (const auto& [date, day] : folder_.listed) {
    for (const Issued& issued : day) unarchived_->add(issued.archiveEntry());
  }
  return *unarchived_;
}

}  // namespace ninefold
