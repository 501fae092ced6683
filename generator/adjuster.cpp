#include "generator/adjuster.hpp"

#include <climits>
#include <map>

#include "generator/finishing.hpp"

namespace ninefold {
namespace {

// Steps are counted and not timed, so that a seed always gives the same puzzle.
constexpr int kClassicSteps = 12'000;
constexpr int kOtherSteps = 1500;
constexpr int kLongerIfNoneFound = 5;
constexpr int kIdleStepsOfWalk = 60;
// What finishing a draft again costs, in steps.
constexpr int kStepsOfFinishing = 60;

int stepsFor(const Layout& layout) {
  if (layout.isClassic()) return kClassicSteps;
  return kOtherSteps / static_cast<int>(std::max<std::int64_t>(layout.cellCount() / 81,
                                                               layout.hasArithmetic() ? 2 : 1));
}

std::vector<Repair> changesBetween(const Grid& before, const Grid& after) {
  std::vector<Repair> changes;
  for (const Cell cell : before.cells()) {
    if (before[cell] == after[cell]) continue;
    changes.push_back(before[cell] == kBlank
                          ? Repair{Repair::Action::kAdd, {cell, after[cell]}}
                          : Repair{Repair::Action::kRemove, {cell, before[cell]}});
  }
  return changes;
}

}  // namespace

// Climbs towards the conditions, and never strays as far from the setter's puzzle as the best one
// so far. So each find draws the search in closer.
class Adjuster::Walk {
 public:
  Walk(const Adjuster& adjuster, Random& random, const std::function<bool()>& shouldStop,
       Misses& misses)
      : adjuster_(adjuster), random_(random), shouldStop_(shouldStop), misses_(misses) {}

  const std::optional<Made>& best() const { return best_; }
  void spend(int steps) { steps_ += steps; }

  bool isOver() const {
    return radius_ < 0 || steps_ > stepsFor(layout()) * (best_ ? 1 : kLongerIfNoneFound) ||
           shouldStop_();
  }

  void climbFrom(const Draft& start) {
    std::optional<Position> here = assess(start);
    for (int idle = 0; here && idle < kIdleStepsOfWalk && !isOver(); ++idle) {
      ++steps_;
      Draft draft = neighbourOf(*here);
      if (changesIn(draft) > std::max(radius_, changesIn(here->draft) - 1)) continue;
      std::optional<Position> next = assess(std::move(draft));
      // After a find, it has to step back inside the radius.
      const bool isOutside = changesIn(here->draft) > radius_;
      if (!next || (next->distance > here->distance && !isOutside)) continue;
      if (next->distance < here->distance) idle = 0;
      here = std::move(next);
    }
  }

 private:
  struct Position {
    Draft draft;
    double distance;
    bool needsClues;
    AnyCells unsolved;
  };

  const Layout& layout() const { return *adjuster_.from_.layout; }

  int changesIn(const Draft& draft) const {
    return static_cast<int>(changesBetween(adjuster_.from_.clues, draft.puzzle().clues).size());
  }

  Digging digging() const {
    const bool isLarge =
        layout().cellCount() > Layout::classic()->cellCount() && !adjuster_.recipe_.minimal;
    return {isLarge ? Proof::kByBriefSearch : Proof::kBySearch, 0, &shouldStop_};
  }

  std::optional<Position> assess(Draft draft) {
    if (adjuster_.recipe_.minimal) draft.dig(digging(), random_);
    if (draft.isAbandoned()) return std::nullopt;
    if (const int excess = adjuster_.clues_.count.excess(draft.clueCount()); excess != 0) {
      misses_.add(draft.clueCount(), excess, {});
      return Position{std::move(draft), std::abs(excess) * kDistanceOfClue, excess < 0, {}};
    }
    const auto [known, isNew] = verdicts_.try_emplace(draft.puzzle().clues);
    Verdict& verdict = known->second;
    if (isNew && adjuster_.target_) verdict = adjuster_.target_->judge(draft);
    if (verdict.distance > 0) misses_.add(draft.clueCount(), 0, verdict);
    if (verdict.distance == 0 && changesIn(draft) <= radius_) {
      radius_ = changesIn(draft) - 1;
      best_ = {draft.puzzle(), draft.solution(), verdict.rating,
               changesBetween(adjuster_.from_.clues, draft.puzzle().clues)};
    }
    return Position{std::move(draft), verdict.distance, verdict.isTooHard, verdict.unsolved};
  }

  // Toggles a random orbit whose first cell passes the test, and that this step has not touched.
  template <class Test>
  bool toggleOne(Draft& draft, AnyCells& touched, Test test) {
    std::vector<const Orbit*> orbits;
    for (const Orbit& orbit : adjuster_.clues_.removable) {
      if (!touched.contains(orbit.front()) && test(orbit.front())) orbits.push_back(&orbit);
    }
    random_.shuffle(orbits);
    return std::ranges::any_of(orbits, [&](const Orbit* orbit) {
      if (!draft.toggle(*orbit, digging())) return false;
      touched.insert(orbit->front());
      return true;
    });
  }

  // A clue may be added only so that others can go.
  Draft neighbourOf(const Position& here) {
    Draft draft = here.draft;
    AnyCells touched;
    const auto isGiven = [&](Cell cell) { return draft.givenCells().contains(cell); };
    const auto isChanged = [&](Cell cell) {
      return isGiven(cell) != (adjuster_.from_.clues[cell] != kBlank);
    };
    const auto add = [&] {
      if (!toggleOne(draft, touched,
                     [&](Cell cell) { return here.unsolved.contains(cell) && !isGiven(cell); }))
        toggleOne(draft, touched, std::not_fn(isGiven));
    };
    const int undone = random_.below(3);
    for (int left = undone; left > 0; --left) toggleOne(draft, touched, isChanged);
    if (here.needsClues) {
      add();
    } else if (here.distance > 0 || touched.empty()) {
      for (int left = random_.below(3); left > 0; --left) add();
      for (int left = 1 + random_.below(3); left > 0; --left) toggleOne(draft, touched, isGiven);
    }
    return draft;
  }

  const Adjuster& adjuster_;
  Random& random_;
  const std::function<bool()>& shouldStop_;
  Misses& misses_;
  std::map<Grid, Verdict> verdicts_;
  std::optional<Made> best_;
  int radius_ = INT_MAX;  // the most changes that would improve on the best
  int steps_ = 0;
};

Adjuster::Adjuster(const Recipe& recipe, const Config& config)
    : recipe_(recipe), from_(recipe.from.value()), clues_(CluePlan::of(recipe)) {
  if (recipe.graded) target_.emplace(recipe, config, clues_.count.least);
  requireMinimalInReach(recipe);
}

std::optional<Made> Adjuster::make(Random& random, const std::function<bool()>& shouldStop,
                                   Misses& misses) const {
  Walk walk(*this, random, shouldStop, misses);
  Finishing finishing{orbitsOf(*from_.layout, recipe_.symmetry()), recipe_.solution, 0, shouldStop};
  std::optional<Draft> start;
  while (!walk.isOver()) {
    if (!start || recipe_.kept) {
      const std::optional<Puzzle> finished = finish(from_, finishing, random);
      if (!finished) break;
      start.emplace(*finished, clues_.removable, true);
      finishing.headStart = 1;
      walk.spend(kStepsOfFinishing);
    }
    walk.spend(1);
    walk.climbFrom(*start);
  }
  return walk.best();
}

}  // namespace ninefold
