#include "publish/edition/plan.hpp"

#include <algorithm>

namespace ninefold {

void PrintStyle::addFormat(std::string_view name) {
  const auto format = choiceNamed<print::ArtFormat>("format", name, print::kArtFormatNames);
  if (std::ranges::count(formats, format) == 0) formats.push_back(format);
}

std::vector<const Slot*> Plan::everySlot() const {
  std::vector<const Slot*> all;
  const auto add = [&](const Slots& slots) {
    for (const Slot& slot : slots) all.push_back(&slot);
  };
  for (const Slots& slots : weekdays) add(slots);
  for (const auto& [date, slots] : dates) add(slots);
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

std::int64_t Plan::puzzlesBetween(Date first, Date end) const {
  if (end < first) return -puzzlesBetween(end, first);
  std::int64_t puzzles = 0;
  for (Date date = first; date < end; date += std::chrono::days(1))
    puzzles += std::ssize(slotsOn(date));
  return puzzles;
}

}  // namespace ninefold
