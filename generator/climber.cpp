#include "generator/climber.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "common/layouts/regions.hpp"
#include "common/solver/solver.hpp"
#include "generator/fill.hpp"
#include "generator/planting.hpp"
#include "generator/reworking.hpp"
#include "support/error.hpp"

namespace ninefold {
namespace {

// A fresh grid is a better bet than more steps from a draft that has stopped improving.
constexpr int kStepsWithoutProgress = 30;
constexpr int kStepsAroundPattern = 300;  // a draft that has a rare one is dear to replace
constexpr int kStepsWithoutFewerClues = 1000;
constexpr int kMostReworkingSteps = 1000;

// One strong rule may leave nothing for another to settle. Then it is enough to need them together.
constexpr int kGridsToNeedEveryRule = 12;

bool mayChangeGrid(const Recipe& recipe) {
  const bool hasFewClues =
      recipe.symmetry() == Symmetry::kNone && recipe.layout.base->cellCount() <= 81;
  return !recipe.solution && (recipe.pattern || hasFewClues);
}

// Above 6x6, except on classic 9x9, digging as far as a search allows is slow and makes puzzles too
// hard. There the draft is dug while singles solve it, then made harder an orbit at a time.
bool digsGradually(const Recipe& recipe) {
  return !recipe.minimal && !recipe.layout.kind().isClassic() &&
         recipe.layout.base->cellCount() > 36;
}

}  // namespace

Climber::Climber(const Recipe& recipe, const Config& config)
    : recipe_(recipe),
      unmarked_(recipe.layout.unmarked(recipe.layout.base)),
      marking_(Marking::of(recipe, config)),
      cager_(Cager::of(recipe, config)),
      clues_(CluePlan::of(recipe)) {
  if (recipe.graded) target_.emplace(recipe, config, clues_.count.least);
  requireMinimalInReach(recipe);
  requireCompatible(recipe.layout.rules);
  requireFillable(unmarked_);
  if (const auto& given = recipe.solution ? recipe.solution : recipe.kept;
      given && unmarked_->isConstrained() && solve({*given, {}, unmarked_}, 1).areNone())
    throw Error(fmt::format("the grid that was given breaks the rules of {}", unmarked_->name()));
  if (digsGradually(recipe)) proof_ = Proof::kByBriefSearch;

  if (!recipe.minimal && !recipe.pattern && target_ && target_->admitsOnlySingles())
    proof_ = Proof::kBySingles;
}

std::optional<Made> Climber::make(Random& random, int mostGrids,
                                  const std::function<bool()>& shouldStop, Misses& misses) const {
  int needless = 0;
  for (int grids = 0; grids < mostGrids; ++grids) {
    std::optional<Puzzle> full = drawFullGrid(random, shouldStop, misses);
    if (!full) break;
    full = withMarks(std::move(*full), marking_, random);
    if (!full) {
      misses.addUnfilled();
      continue;
    }
    std::optional<Made> made = cager_ ? byCaging(*full, random, shouldStop, misses)
                                      : byDigging(*full, random, shouldStop, misses);
    if (!made) continue;
    const Rules& rules = recipe_.layout.rules;
    const bool isSettling = rules.size() > 1 && needless >= kGridsToNeedEveryRule;
    if (made->puzzle.layout->kind().rules == rules &&
        (isSettling ? needsSomeRule(made->puzzle) : needsEveryRule(made->puzzle, rules)))
      return made;
    ++needless;
    misses.addNeedlessRule();
  }
  return std::nullopt;
}

std::optional<Made> Climber::byCaging(const Puzzle& full, Random& random,
                                      const std::function<bool()>& shouldStop,
                                      Misses& misses) const {
  Cager::Attempt caged = cager_->cage(full, target_ ? &*target_ : nullptr, random, shouldStop);
  if (caged.distance() == 0)
    return Made{std::move(caged.puzzle), full.clues, std::move(caged.verdict.rating)};
  if (caged.ambiguous.empty()) misses.add(0, 0, caged.verdict);
  return std::nullopt;
}

std::optional<Made> Climber::byDigging(const Puzzle& full, Random& random,
                                       const std::function<bool()>& shouldStop,
                                       Misses& misses) const {
  const std::optional<Planting> planted = plantingFor(recipe_, clues_, full, random);
  Attempt best = assess(planted ? firstDraft(planted->start, planted->removable, random, shouldStop)
                                : firstDraft(full, clues_.removable, random, shouldStop));
  if (best.excessClues > 0 && mayChangeGrid(recipe_))
    best = rework(std::move(best), random, shouldStop);
  const int patience = recipe_.required.any() ? kStepsAroundPattern : kStepsWithoutProgress;
  if (!recipe_.pattern)
    best = steer(std::move(best), planted ? planted->patience.value_or(patience) : patience, random,
                 shouldStop);
  if (best.draft.isAbandoned()) {
    misses.addUnproved();
  } else if (best.distance() > 0) {
    misses.add(best.draft.clueCount(), best.excessClues, best.verdict);
  } else {
    return Made{best.draft.puzzle(), best.draft.solution(), std::move(best.verdict.rating)};
  }
  return std::nullopt;
}

std::string Climber::misfitOf(const Puzzle& puzzle) const {
  const auto& [base, drawsJigsaws, rules] = recipe_.layout;
  if (puzzle.layout->name() != recipe_.layout.name())
    return fmt::format("its layout is {}, not {}", puzzle.layout->name(), recipe_.layout.name());
  if (!drawsJigsaws && !haveSameHouses(*puzzle.layout, *base)) return "its regions differ";
  if (!rules.empty() && !hasSymmetry(puzzle, recipe_.symmetry()))
    return fmt::format("it lacks {} symmetry", nameOf(recipe_.symmetry()));
  if (clues_.count.excess(puzzle.clues.clueCount()) != 0) return "it has too many or too few clues";
  if (cager_) return target_ ? target_->misfitOf(puzzle) : "";
  for (const Orbit& orbit : clues_.removable) {
    const auto blanks =
        std::ranges::count(orbit, kBlank, [&](Cell cell) { return puzzle.clues[cell]; });
    if (blanks % std::ssize(orbit) != 0)
      return fmt::format("it lacks {} symmetry", nameOf(recipe_.symmetry()));
  }
  if (Random random(0); recipe_.minimal && Draft(puzzle, clues_.removable).removeOne({}, random))
    return "it is not minimal";
  return target_ ? target_->misfitOf(puzzle) : "";
}

std::optional<Puzzle> Climber::drawFullGrid(Random& random, const std::function<bool()>& shouldStop,
                                            Misses& misses) const {
  const auto& [base, drawsJigsaws, rules] = recipe_.layout;
  if (recipe_.solution)
    return shouldStop() ? std::nullopt : std::optional(Puzzle{*recipe_.solution, {}, base});
  const bool hasHalfTurn = recipe_.symmetry() <= Symmetry::kRotate180;
  for (std::int64_t patience = 1000; !shouldStop();
       patience = std::min(2 * patience, fullPatienceFor(*base))) {
    if (drawsJigsaws) {
      if (auto full = drawJigsaw(*unmarked_, hasHalfTurn, random)) return full;
    } else if (auto grid = recipe_.kept
                               ? completeGrid({*recipe_.kept, {}, unmarked_}, random, patience)
                               : fillGrid(unmarked_, random, patience)) {
      return Puzzle{std::move(*grid), {}, base};
    }
    misses.addUnfilled();
  }
  return std::nullopt;
}

Draft Climber::firstDraft(const Puzzle& full, std::span<const Orbit> orbits, Random& random,
                          const std::function<bool()>& shouldStop) const {
  Draft draft(full, orbits, recipe_.clues || !difficultyOptions(recipe_).empty());
  const bool spreadsClues = (recipe_.clues || recipe_.pattern) && !recipe_.minimal;
  const int floor =
      spreadsClues ? clues_.count.least + random.below(clues_.count.most - clues_.count.least + 1)
                   : 0;
  // What singles alone can solve would make little use of a rule between cells.
  const bool startsEasy = proof_ == Proof::kByBriefSearch && !full.layout->kind().relatesCells();
  draft.dig({startsEasy ? Proof::kBySingles : proof_, floor, &shouldStop}, random);
  // Remove a few more, so that a batch with no difficulty asked for is not all easy.
  if (startsEasy && difficultyOptions(recipe_).empty()) {
    for (int more = random.below(4); more > 0; --more) draft.removeOne({proof_, floor}, random);
  }
  return draft;
}

// Stops at the first puzzle with the right number of clues. With a pattern, it goes on until the
// difficulty fits too, because steer() can only add and remove clues, which a pattern forbids.
Climber::Attempt Climber::rework(Attempt start, Random& random,
                                 const std::function<bool()>& shouldStop) const {
  Reworking reworking(start.draft.puzzle(), recipe_, clues_.count.most);
  int misfits = 0;
  for (int steps = 0;
       steps < kMostReworkingSteps && misfits < kStepsWithoutProgress && !shouldStop(); ++steps) {
    const int surplus = reworking.surplus();
    const bool isNew = reworking.step(random);
    if (reworking.surplus() < surplus) steps = 0;
    if (!isNew) {
      misfits += misfits > 0 ? 1 : 0;
      continue;
    }
    Draft draft(reworking.puzzle(), clues_.removable, true);
    if (recipe_.minimal) draft.dig({.shouldStop = &shouldStop}, random);
    start = assess(std::move(draft));
    if (!recipe_.pattern || start.distance() == 0) break;
    ++misfits;
  }
  return start;
}

double Climber::Attempt::distance() const {
  return std::abs(excessClues) * kDistanceOfClue + verdict.distance;
}

Climber::Attempt Climber::assess(Draft draft) const {
  const int excessClues = clues_.count.excess(draft.clueCount());
  Verdict verdict =
      target_ && excessClues == 0 && !draft.isAbandoned() ? target_->judge(draft) : Verdict{};
  return {std::move(draft), excessClues, std::move(verdict)};
}

// Hill climbing. A step that is no worse is taken too, so that the draft drifts across a plateau.
Climber::Attempt Climber::steer(Attempt best, int patience, Random& random,
                                const std::function<bool()>& shouldStop) const {
  std::set<Grid> judged{best.draft.puzzle().clues};
  for (int idleSteps = 0; best.distance() > 0 && !shouldStop(); ++idleSteps) {
    if (idleSteps > (best.excessClues == 0 ? patience : kStepsWithoutFewerClues)) break;
    Draft neighbour = neighbourOf(best, random, shouldStop);
    if (judged.contains(neighbour.puzzle().clues)) continue;
    if (best.excessClues == 0) judged.insert(neighbour.puzzle().clues);
    Attempt next = assess(std::move(neighbour));
    if (proof_ == Proof::kByBriefSearch && next.verdict.unsolved.any() &&
        best.verdict.unsolved.empty() && best.excessClues == 0)
      continue;
    if (next.distance() < best.distance()) idleSteps = 0;
    if (next.distance() <= best.distance()) best = std::move(next);
  }
  return best;
}

Draft Climber::neighbourOf(const Attempt& attempt, Random& random,
                           const std::function<bool()>& shouldStop) const {
  Draft draft = attempt.draft;
  const auto leaving = [&](int floor) { return Digging{proof_, floor, &shouldStop}; };
  if (recipe_.minimal) {
    draft.swapClues(leaving(0), random);
  } else if (attempt.verdict.isTooHard && recipe_.required.any() && random.below(2) == 0) {
    draft.swapClues(leaving(clues_.count.least), random, attempt.verdict.unsolved);
  } else if (attempt.verdict.isTooHard) {
    if (!draft.restore(clues_.count.most, random, attempt.verdict.unsolved))
      draft.swapClues(leaving(draft.clueCount()), random);
  } else if (proof_ != Proof::kByBriefSearch ||
             !draft.removeOne(leaving(clues_.count.least), random)) {
    draft.swapClues(leaving(clues_.count.least), random);
  }
  return draft;
}

}  // namespace ninefold
