#include "publish/edition/solutions.hpp"

#include <algorithm>

namespace ninefold {
namespace {

// A puzzle that is issued, or that the plan will make.
struct Appearance {
  Date date;
  std::string slot;
  std::size_t place;     // in its day
  const Issued* issued;  // null until it is made
  Corners grids;         // where they overlap, its solution needs the room of another such page
};

class Placer {
 public:
  // The rules go from what a reader most expects to what they least expect. Each is tried for all
  // of the day's puzzles before the next.
  void addDay(const std::vector<Appearance>& day) {
    if (day.empty()) return;
    while (!waiting_.empty() && day.front().date - waiting_.front().date > kLongestWait) drop();
    std::vector<Appearance> open = day;
    const auto place = [&](auto suits) {
      std::erase_if(open, [&](const Appearance& page) {
        const auto found = std::ranges::find_if(waiting_, [&](const Appearance& one) {
          return one.grids == page.grids && suits(page, one);
        });
        if (found == waiting_.end()) return false;
        if (page.issued != nullptr) places_.beside[page.issued] = found->issued;
        waiting_.erase(found);
        return true;
      });
    };
    place([&](const auto& page, const auto& one) {
      return one.date == latest_ && one.slot == page.slot;
    });
    place([&](const auto& page, const auto& one) {
      return one.date == latest_ && one.place == page.place;
    });
    place([&](const auto& page, const auto& one) { return one.slot == page.slot; });
    place([&](const auto&, const auto&) { return true; });
    waiting_.insert(waiting_.end(), day.begin(), day.end());
    latest_ = day.front().date;
  }

  SolutionPlaces finish() && {
    while (!waiting_.empty()) drop();
    return std::move(places_);
  }

 private:
  void drop() {
    if (waiting_.front().issued != nullptr) places_.unplaced.push_back(waiting_.front().issued);
    waiting_.erase(waiting_.begin());
  }

  std::vector<Appearance> waiting_;  // oldest first
  Date latest_;
  SolutionPlaces places_;
};

}  // namespace

SolutionPlaces placeSolutions(const IssuesByDate& issues, const Plan& plan) {
  if (issues.empty()) return {};
  // Slots that show no solution stand aside. If all do, artwork from before may still show one.
  const bool anyShows = std::ranges::any_of(
      plan.everySlot(), [](const Slot* slot) { return slot->print.showsPreviousSolution(); });
  Placer placer;
  const auto addDay = [&](std::vector<Appearance> day) {
    std::erase_if(day, [&](const Appearance& one) {
      return anyShows && !plan.printStyleOf(one.date, one.slot).showsPreviousSolution();
    });
    placer.addDay(day);
  };
  for (const auto& [date, issued] : issues) {
    std::vector<Appearance> day;
    for (const Issued& one : issued)
      day.push_back({date, one.issue.slot, day.size(), &one, one.puzzle.layout->kind().grids});
    addDay(day);
  }
  const Date last = issues.rbegin()->first;
  for (Date date = last + std::chrono::days(1); date <= last + kLongestWait;
       date += std::chrono::days(1)) {
    std::vector<Appearance> day;
    for (const Slot& slot : plan.slotsOn(date))
      day.push_back({date, slot.name, day.size(), nullptr, slot.recipe.layout.base->kind().grids});
    addDay(day);
  }
  return std::move(placer).finish();
}

}  // namespace ninefold
