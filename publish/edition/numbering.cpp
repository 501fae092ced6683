#include "publish/edition/numbering.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

namespace ninefold {
namespace {

constexpr std::chrono::days kDay{1};

std::int64_t placeInDay(const Issued& issued, const Plan& plan) {
  const Slots& slots = plan.slotsOn(issued.date);
  return std::ranges::find(slots, issued.issue.slot, &Slot::name) - slots.begin();
}

// Numbers one series.
class Numberer {
 public:
  Numberer(IssuesByDate& issues, const Plan& plan, const EditionRequest& request, bool keepsGaps)
      : issues_(issues),
        plan_(plan),
        request_(request),
        keepsGaps_(keepsGaps || plan.numbering.from) {}

  // `withdrawn` has the numbers of the puzzles that have just left.
  void run(const std::set<std::int64_t>& withdrawn, Remarks& cautions) {
    survey();
    isByPlan_ = startsAsPlanned();
    if (request_.replans) forgetFrom(request_.from, withdrawn);
    for (auto& [date, day] : issues_) {
      if (request_.touches(date) || (request_.replans && date >= request_.from)) number(date, day);
    }
    if (!startsAsPlanned() || (!isByPlan_ && !request_.replans)) {
      cautions.add(fmt::format(
          "the issued numbers do not start at {}, as the plan's numbering does; to apply it, "
          "use --replan --from {}",
          first_, formatDate(plan_.numbering.from.value_or(spans_.begin()->first))));
    }
    checkOrder(cautions);
  }

 private:
  void survey() {
    spans_.clear();
    uses_.clear();
    for (const auto& [date, day] : issues_) {
      for (const Issued& issued : day) note(date, issued.issue.number);
    }
  }

  void note(Date date, std::int64_t number) {
    if (number == 0) return;
    ++uses_[number];
    Range<std::int64_t>& span =
        spans_.try_emplace(date, Range<std::int64_t>{number, number}).first->second;
    span = {std::min(span.least, number), std::max(span.most, number)};
  }

  // Unless the plan says where numbers start, they start where they did.
  void forgetFrom(Date from, std::set<std::int64_t> given) {
    if (!uses_.empty()) given.insert(uses_.begin()->first);
    if (plan_.numbering == Numbering() && !given.empty()) first_ = *given.begin();
    forgotten_ = spans_;
    for (auto day = issues_.lower_bound(from); day != issues_.end(); ++day) {
      for (Issued& issued : day->second) issued.issue.number = 0;
    }
    survey();
  }

  std::int64_t byCalendar(Date date) const {
    return first_ + plan_.puzzlesBetween(*plan_.numbering.from, date);
  }

  // The plan's first number may have been applied at a later date, by a replan.
  bool startsAsPlanned() const {
    if (!plan_.numbering.from)
      return !plan_.numbering.first || uses_.empty() ||
             (uses_.contains(first_) && !uses_.contains(first_ - 1));
    const auto isByCalendar = [&](const auto& day) {
      return day.second.least == byCalendar(day.first);
    };
    const auto earliest = spans_.lower_bound(*plan_.numbering.from);
    return earliest == spans_.end() || isByCalendar(*earliest) || isByCalendar(*spans_.rbegin());
  }

  // The number of a day's first slot.
  std::int64_t firstNumberOn(Date date) const {
    const auto next = spans_.lower_bound(date);
    const auto previous = next == spans_.begin() ? spans_.end() : std::prev(next);
    if (plan_.numbering.from &&
        (!isByPlan_ || previous == spans_.end() || previous->first < *plan_.numbering.from))
      return byCalendar(date);
    const auto fromFirst = [&] { return first_ + plan_.puzzlesBetween(request_.from, date); };
    if (previous == spans_.end())
      return next == spans_.end() ? fromFirst()
                                  : next->second.least + plan_.puzzlesBetween(next->first, date);
    if (request_.replans && !isByPlan_ && previous->first < request_.from &&
        first_ > previous->second.most)
      return fromFirst();
    return previous->second.most + 1 + numbersKeptFree(previous->first + kDay, date);
  }

  // For the days from `start` up to `end`, on which nothing is issued. A replan opens no new gap
  // outside its own days, where the plan may not be the one that they were issued under.
  std::int64_t numbersKeptFree(Date start, Date end) const {
    const Date first = std::clamp(request_.from, start, end);
    const std::int64_t inRun = plan_.puzzlesBetween(first, std::clamp(request_.end(), first, end));
    std::int64_t outside = keepsGaps_ ? plan_.puzzlesBetween(start, end) - inRun : 0;
    if (const auto next = forgotten_.lower_bound(start);
        next != forgotten_.begin() && next != forgotten_.end())
      outside = std::clamp<std::int64_t>(next->second.least - std::prev(next)->second.most - 1, 0,
                                         outside);
    return inRun + outside;
  }

  void number(Date date, std::vector<Issued>& day) {
    if (day.empty()) return;
    const auto placeOf = [&](const Issued& issued) { return placeInDay(issued, plan_); };
    if (request_.covers(date)) std::ranges::stable_sort(day, {}, placeOf);
    const std::int64_t first = firstNumberOn(date);
    std::int64_t place = 0;
    for (Issued& issued : day) {
      // A slot that could not be filled keeps its number free.
      if (request_.covers(date)) place = std::max(place, placeOf(issued));
      const std::int64_t wanted = first + place++;
      if (issued.issue.number != 0) continue;
      const std::int64_t highest = uses_.empty() ? 0 : uses_.rbegin()->first;
      issued.issue.number = wanted > 0 && !uses_.contains(wanted) ? wanted : highest + 1;
      note(date, issued.issue.number);
    }
    std::ranges::stable_sort(day, {}, [](const Issued& one) { return one.issue.number; });
  }

  void checkOrder(Remarks& cautions) const {
    std::int64_t lowestLater = INT64_MAX;
    std::map<Date, std::int64_t> ceilings;
    for (const auto& [date, span] : std::views::reverse(spans_))
      ceilings[date] = std::exchange(lowestLater, std::min(lowestLater, span.least));
    for (const auto& [date, day] : issues_) {
      for (const Issued& issued : day) {
        const std::int64_t number = issued.issue.number;
        if (!request_.touches(date) || (uses_.at(number) == 1 && number < ceilings.at(date)))
          continue;
        cautions.add(uses_.at(number) > 1 ? "another puzzle has the same number; --replan renumbers"
                                          : "numbered out of order, since the numbers around it "
                                            "were given before; --replan renumbers",
                     fmt::format("{} (no. {})", issued.name(), number));
      }
    }
  }

  IssuesByDate& issues_;
  const Plan& plan_;
  const EditionRequest& request_;
  bool keepsGaps_;
  std::int64_t first_ = plan_.numbering.first.value_or(1);
  bool isByPlan_ = true;
  std::map<Date, Range<std::int64_t>> spans_;      // of each day's numbers
  std::map<Date, Range<std::int64_t>> forgotten_;  // the same, before a replan
  std::map<std::int64_t, int> uses_;               // of each number
};

std::set<Slot::Series> seriesOf(const Plan& plan) {
  std::set<Slot::Series> all{std::nullopt};
  for (const Slot* slot : plan.everySlot()) all.insert(slot->series());
  return all;
}

// If its date no longer has its slot, it goes with the slots of that name on other days.
Slot::Series seriesOf(const Issued& issued, const Plan& plan) {
  const Slot* slot = plan.findSlot(issued.date, issued.issue.slot);
  if (slot != nullptr) return slot->series();
  for (const Slot* other : plan.everySlot()) {
    if (other->name == issued.issue.slot) return other->series();
  }
  return std::nullopt;
}

}  // namespace

void requireNumbersFor(const Plan& plan, const EditionRequest& request) {
  for (const Slot::Series& series : seriesOf(plan)) {
    const Plan part = plan.onlySeries(series);
    const auto& [first, from] = part.numbering;
    if (from && request.days > 0 &&
        first.value_or(1) + part.puzzlesBetween(*from, request.from) < 1)
      throw Error("the plan's numbering starts on " + formatDate(*from) + ", after --from");
  }
}

void numberIssues(IssuesByDate& issues, const std::vector<Issued>& withdrawn, const Plan& plan,
                  const EditionRequest& request, bool keepsGaps, Remarks& cautions) {
  std::map<Slot::Series, IssuesByDate> bySeries;
  for (auto& [date, day] : issues) {
    for (Issued& issued : std::exchange(day, {}))
      bySeries[seriesOf(issued, plan)][date].push_back(std::move(issued));
  }
  for (auto& [series, own] : bySeries) {
    std::set<std::int64_t> numbers;
    for (const Issued& issued : withdrawn) {
      if (issued.issue.number > 0 && seriesOf(issued, plan) == series)
        numbers.insert(issued.issue.number);
    }
    Numberer(own, plan.onlySeries(series), request, keepsGaps).run(numbers, cautions);
    for (auto& [date, day] : own) std::ranges::move(day, std::back_inserter(issues[date]));
  }
  if (bySeries.size() < 2) return;
  for (auto& [date, day] : issues)
    std::ranges::stable_sort(day, {}, [&](const Issued& one) { return placeInDay(one, plan); });
}

}  // namespace ninefold
