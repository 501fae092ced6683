#include "publish/edition/plan.hpp"

#include <algorithm>

namespace ninefold {
namespace {

void forEachDay(auto& plan, auto visit) {
  for (auto& slots : plan.weekdays) visit(slots);
  for (auto& [date, slots] : plan.dates) visit(slots);
}

}  // namespace

void PrintStyle::addFormat(std::string_view name) {
  formats.emplace(kEditionFormats.at(choiceNamed<std::size_t>("format", name, kEditionFormats)));
}

std::vector<const Slot*> Plan::everySlot() const {
  std::vector<const Slot*> all;
  forEachDay(*this, [&](const Slots& slots) {
    for (const Slot& slot : slots) all.push_back(&slot);
  });
  return all;
}

const Slots& Plan::slotsOn(Date date) const {
  if (!dates.empty()) {
    for (const char* format : {"%Y-%m-%d", "%m-%d"}) {
      if (const auto special = dates.find(formatDate(date, format)); special != dates.end())
        return special->second;
    }
  }
  return weekdays.at(weekdayOf(date));
}

const Slot* Plan::findSlot(Date date, const std::string& name) const {
  const Slots& slots = slotsOn(date);
  const auto found = std::ranges::find(slots, name, &Slot::name);
  return found == slots.end() ? nullptr : &*found;
}

const std::string& Plan::titleOf(Date date, const std::string& slotName) const {
  const Slot* slot = findSlot(date, slotName);
  return slot == nullptr ? title : slot->title;
}

const PrintStyle& Plan::printStyleOf(Date date, const std::string& slotName) const {
  const Slot* slot = findSlot(date, slotName);
  return slot == nullptr ? print : slot->print;
}

void Plan::addFormat(std::string_view name) {
  for (Plan& outlet : outlets) outlet.addFormat(name);
  print.addFormat(name);
  forEachDay(*this, [&](Slots& slots) {
    for (Slot& slot : slots) slot.print.addFormat(name);
  });
}

Plan Plan::onlySeries(const Slot::Series& series) const {
  Plan part = *this;
  if (series) part.numbering = series->second;
  forEachDay(part, [&](Slots& slots) {
    std::erase_if(slots, [&](const Slot& slot) { return slot.series() != series; });
  });
  return part;
}

std::int64_t Plan::puzzlesBetween(Date first, Date end) const {
  if (end < first) return -puzzlesBetween(end, first);
  std::int64_t puzzles = 0;
  for (Date date = first; date < end; date += std::chrono::days(1))
    puzzles += std::ssize(slotsOn(date));
  return puzzles;
}

}  // namespace ninefold
