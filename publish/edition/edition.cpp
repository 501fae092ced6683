#include "publish/edition/edition.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include <fmt/format.h>

#include "support/pipeline.hpp"

namespace ninefold {
namespace {

constexpr std::uint64_t kMostRepeats = 2000;  // for one date, before its slot counts as run out

// A slot on a date.
struct Opening {
  const Slot* slot;
  Date date;
  std::size_t place;  // in the day
  Issue issue;        // numbered when it is recorded
  std::uint64_t tries = 0;
  std::optional<Record> candidate{};
};

// Each day and place has its own run of indexes, so a date's puzzle does not depend on --from.
std::uint64_t firstIndexOf(Date date, std::size_t place) {
  const auto day =
      static_cast<std::uint64_t>((date - Date(std::chrono::year(1900) / 1 / 1)).count());
  return (day << 8U | place) << 20U;
}

class Editor {
 public:
  Editor(const Plan& plan, const EditionRequest& request, Archive& archive)
      : plan_(plan), request_(request), archive_(archive) {}

  // A group at a time, so that an interrupted run keeps its work and other runs get their turn.
  Edition run() && {
    constexpr std::size_t kGroup = 32;
    std::vector<Opening> openings = listOpenings();
    for (std::size_t first = 0; first < openings.size(); first += kGroup) {
      fill(std::span(openings).subspan(first, std::min(kGroup, openings.size() - first)));
    }
    for (const Opening& opening : openings) {
      if (archive_.issued(opening.issue)) continue;
      edition_.shortfalls.push_back(fmt::format("{}, slot {}: {}", opening.issue.date,
                                                opening.issue.slot, givenUp_.at(opening.slot)));
    }
    for (Date date = request_.from; date < request_.end(); date += std::chrono::days(1))
      collect(date);
    return std::move(edition_);
  }

 private:
  std::vector<Opening> listOpenings() {
    if (plan_.numberedFrom &&
        plan_.firstNumber + plan_.puzzlesBetween(*plan_.numberedFrom, request_.from) < 1) {
      throw Error("the plan's numbering starts on " + formatDate(*plan_.numberedFrom) +
                  ", after --from");
    }
    std::vector<Opening> openings;
    for (Date date = request_.from; date < request_.end(); date += std::chrono::days(1)) {
      std::size_t place = 0;
      for (const Slot& slot : plan_.slotsOn(date)) {
        openings.push_back({&slot,
                            date,
                            place++,
                            {plan_.publication, formatDate(date), slot.name, 0, slot.label}});
        if (archive_.issued(openings.back().issue)) ++edition_.kept;
      }
    }
    return openings;
  }

  // What was issued under an earlier plan stays issued.
  void collect(Date date) {
    for (const std::string& json : archive_.issuedOn(plan_.publication, formatDate(date))) {
      const Issue& issue = edition_.issues.emplace_back(verifiedIssue(json)).issue;
      if (std::ranges::count(plan_.slotsOn(date), issue.slot, &Slot::name) > 0) continue;
      edition_.cautions.push_back(fmt::format(
          "{}, slot {} is not in the plan, but was issued and is kept", issue.date, issue.slot));
    }
  }

  // By the plan's calendar: from its own starting date, or else from the nearest issue.
  std::int64_t calendarNumberOf(const Opening& opening) {
    Date from = plan_.numberedFrom.value_or(request_.from);
    std::int64_t first = plan_.firstNumber;
    if (const auto known = archive_.nearestIssue(plan_.publication, opening.issue.date);
        known && !plan_.numberedFrom) {
      const int past = known->date < opening.issue.date ? 1 : 0;
      from = parseDate(known->date) + std::chrono::days(past);
      first = known->number + past;
    }
    return first + plan_.puzzlesBetween(from, opening.date) +
           static_cast<std::int64_t>(opening.place);
  }

  // Numbered under the archive's lock, so that no number is given twice. False for a repeat.
  bool record(Opening& opening, Record candidate) {
    archive_.begin();
    const std::int64_t wanted = calendarNumberOf(opening);
    opening.issue.number = archive_.freeNumber(plan_.publication, wanted);
    candidate.provenance.issue = opening.issue;
    if (!archive_.addIfNew(archiveEntryOf(candidate))) return false;
    if (opening.issue.number != wanted) {
      edition_.cautions.push_back(
          fmt::format("{} is no. {}, out of order, since the numbers around it were given before",
                      opening.issue.date, opening.issue.number));
    }
    return true;
  }

  // Candidates are made with no lock held. One that turns out to be a repeat is drawn again.
  void fill(std::span<Opening> openings) {
    for (bool isSettled = false; !isSettled;) {
      forEachIndex(request_.threads, openings.size(), [&](std::size_t at) { draw(openings[at]); });
      isSettled = true;
      for (Opening& opening : openings) {
        if (opening.candidate) isSettled = record(opening, *opening.candidate) && isSettled;
        opening.candidate.reset();
      }
      archive_.commit();
    }
    for (std::size_t done = 0; done < openings.size(); ++done) request_.onPuzzle();
  }

  // Once a slot has run out of time, its other dates do not wait as well.
  void draw(Opening& opening) {
    if (archive_.issued(opening.issue)) return;
    const Recipe& recipe = opening.slot->recipe;
    if (opening.tries > kMostRepeats) {
      const std::lock_guard lock(mutex_);
      givenUp_.emplace(opening.slot, exhaustionAdvice(recipe));
      return;
    }
    const auto start = std::chrono::steady_clock::now();
    const auto shouldStop = [&] {
      const std::lock_guard lock(mutex_);
      return givenUp_.contains(opening.slot) ||
             std::chrono::steady_clock::now() - start > request_.patience;
    };
    Misses misses;
    const Origin origin{request_.seed, firstIndexOf(opening.date, opening.place) + opening.tries++,
                        kGeneratorVersion, recipe.symmetry};
    if (auto made = Maker(recipe, plan_.config)
                        .make(randomFor(recipe, origin.seed, origin.index), shouldStop, misses)) {
      opening.candidate = recordOf(std::move(*made), origin);
      return;
    }
    const std::lock_guard lock(mutex_);
    givenUp_.emplace(opening.slot, "no puzzle found: " + misses.advice(recipe));
  }

  const Plan& plan_;
  const EditionRequest& request_;
  Archive& archive_;
  Edition edition_;
  std::mutex mutex_;
  std::map<const Slot*, std::string> givenUp_;  // with advice
};

}  // namespace

Edition makeEdition(const Plan& plan, const EditionRequest& request, Archive& archive) {
  return Editor(plan, request, archive).run();
}

}  // namespace ninefold
