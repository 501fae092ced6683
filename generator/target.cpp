#include "generator/target.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

#include <fmt/format.h>

#include "common/layouts/regions.hpp"
#include "common/solver/classic.hpp"
#include "common/solver/solver.hpp"
#include "generator/feasibility.hpp"
#include "generator/singles_proof.hpp"
#include "grader/findings.hpp"
#include "grader/score.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

// Distances are in points of score. They only steer the search, and are no part of any rating.
constexpr double kDistanceOfRung = 0.5;
constexpr double kDistanceOfStall = 6;
constexpr double kDistanceOfPlain = 7;      // far too easy
constexpr double kDistanceOfMissing = 100;  // for each required technique

double lowestScore(const Config& config, Technique hardest) {
  const TechniqueWeights& weights = config.weights.techniques[hardest];
  double cheapest = weights.hardest;
  for (const auto& [length, weight] : weights.hardestByLength)
    cheapest = std::min(cheapest, weight);
  return sumOf({{"base", config.weights.baseFor(cheapest)}, {"hardest", cheapest}});
}

// Why the technique never applies in the recipe's layout. Empty if it may.
std::string misfitWith(Technique technique, const Recipe& recipe) {
  const Layout& layout = *recipe.layout.base;
  const bool isJigsaw = recipe.layout.drawsJigsaws || layout.has(HouseKind::kJigsaw);
  const std::string_view name = nameOf(technique);
  if (name == "law_of_leftovers" && !isJigsaw) return "it is only for jigsaws";
  if (needsSums(technique) && !recipe.layout.kind().hasSums())
    return "it is only for cages, as in the layout 9x9+killer";
  if (needsRelations(technique) && !recipe.layout.kind().relatesCells())
    return "it is only for rules that relate cells, as in the layout 9x9+kropki";
  if (assumesUniqueness(technique) && !recipe.layout.rules.empty())
    return fmt::format("it does not hold in {}s", recipe.layout.rules.front()->noun);
  const bool needsRegions =
      isLockedCandidates(technique) || technique == Technique::kHiddenSingleBox;
  if (needsRegions && !isJigsaw && regionsOf(layout).empty()) return "a Latin square has no boxes";
  return "";
}

void requireUsable(const Recipe& recipe, const Config& config) {
  const TechniqueSet singles = TechniqueSet(config.activeLadder()) & kSingles;
  if (singles.any() && recipe.forbidden.containsAll(singles)) {
    throw Error("no puzzle can be solved without singles; relax --forbid");
  }
  for (const Technique technique : recipe.required) {
    const auto refuse = [&](std::string_view cause) {
      throw Error(fmt::format("cannot require {}: {}", nameOf(technique), cause));
    };
    if (recipe.forbidden.contains(technique)) refuse("it is forbidden too");
    if (const std::string cause = misfitWith(technique, recipe); !cause.empty()) refuse(cause);
    if (technique == Technique::kGuess) {
      if (!recipe.allowGuessing) refuse("add --allow-guessing");
    } else if (!config.isActive(technique)) {
      refuse(fmt::format("the {} configuration does not use it", config.name));
    }
  }
}

// The point of grids that overlap is that they need each other. The easiest level is excused, and
// under rules so is the next. So is a rule that speaks of every pair of neighbours, as its marks
// settle most grids with hardly a clue.
int gridsThatStandAlone(const Puzzle& puzzle, const Rating& rating, const Config& config) {
  const Layout& layout = *puzzle.layout;
  if (!layout.hasSeveralGrids()) return 0;
  const auto excused =
      config.levelsFor(layout.kind()) | std::views::take(layout.isConstrained() ? 2 : 1);
  const bool marksEveryPair =
      std::ranges::any_of(layout.primitives().pairs(), [&](const auto& pair) {
        const ConstraintKind& kind = *layout.originOf(pair).kind;
        return kind.site == Site::kEverywhere || (kind.site == Site::kEdge && kind.isOrdered);
      });
  if (marksEveryPair || std::ranges::count(excused, rating.level, &Level::name) > 0) return 0;
  return static_cast<int>(std::ranges::count_if(
      gridsOf(puzzle), [](const Puzzle& grid) { return solve(grid).count == 1; }));
}

// A reader fills every cell that the ladder offers, and then looks again. Counts the times that
// there were fewer than `choices`, before the grid was nearly full.
template <class Cells>
int narrowTurns(const Puzzle& puzzle, const Ladder& ladder, int choices) {
  Board<Cells> board(puzzle);
  Findings<Cells> findings(board, Gather::kConclusions);
  int narrow = 0;
  while (board.emptyCells().size() > 2 * choices) {
    std::set<Candidate> offered;
    for (const Technique rung : ladder) {
      if (findings.search(rung))
        offered.insert(findings.placements().begin(), findings.placements().end());
    }
    if (std::ssize(offered) < choices) ++narrow;
    if (offered.empty()) break;
    for (const Candidate one : offered) board.place(one);
  }
  return narrow;
}

// Whether a puzzle with this hardest technique could meet the recipe's conditions on techniques.
bool canBeHardest(Technique technique, const Recipe& recipe, const Config& config) {
  if ((recipe.forbidden - kSingles).contains(technique)) return false;
  if (recipe.maxTechnique && config.rankOf(technique) > config.rankOf(*recipe.maxTechnique))
    return false;
  if (recipe.minTechnique && config.rankOf(technique) < config.rankOf(*recipe.minTechnique))
    return false;
  const std::optional<Technique> needed = config.hardestOf(recipe.required);
  if (!needed) return true;
  return recipe.levels.empty() ? technique == needed
                               : config.rankOf(technique) >= config.rankOf(*needed);
}

}  // namespace

Target::Target(const Recipe& recipe, const Config& config, int fewestClues)
    : recipe_(recipe), config_(config) {
  for (const std::string& level : recipe.levels) config.levelNamed(recipe.layout.kind(), level);
  requireUsable(recipe, config);
  ladder_ = config.activeLadder();
  if (!ladder_.empty()) easiest_ = ladder_.front();
  for (const Technique technique : ladder_) addWindows(technique);
  if (recipe.allowGuessing) addWindows(Technique::kGuess);
  if (windows_.empty()) refuse();
  const Layout& layout = *recipe.layout.base;
  const auto isReachable = [&](const Window& window) {
    return canBeAsHard(layout, layout.cellCount() - fewestClues, window.hardest, window.score.least,
                       rater_);
  };
  if ((recipe.clues || recipe.pattern || recipe.kept) &&
      std::ranges::none_of(windows_, isReachable)) {
    throw Error(fmt::format("no known puzzle with {} clues or more is that hard; {}, or relax {}",
                            fewestClues, recipe.clues ? "lower --clues" : "give fewer clues",
                            listed(difficultyOptions(recipe), "or")));
  }

  const Technique ceiling = windows_.back().hardest;
  mayGuess_ = ceiling == Technique::kGuess;
  std::erase_if(ladder_,
                [&](Technique rung) { return config.rankOf(rung) > config.rankOf(ceiling); });
  for (Window& window : windows_) window.rank = config.rankOf(window.hardest);

  const TechniqueSet tooEasy(
      std::span(ladder_.begin(), std::ranges::find(ladder_, windows_.front().hardest)));
  needsMoreThanSingles_ = tooEasy.containsAll(kSingles.without(Technique::kFullHouse));
  needsMoreThanLocks_ = needsMoreThanSingles_ && tooEasy.containsAll({techniqueNamed("pointing"),
                                                                      techniqueNamed("claiming")});
}

// With the hardest technique fixed, the level can change only where the score passes a limit.
void Target::addWindows(Technique hardest) {
  if (!canBeHardest(hardest, recipe_, config_)) return;
  Range<double> allowed = recipe_.score.value_or(Range<double>{});
  allowed.least = std::max(allowed.least, lowestScore(config_, hardest));
  const LayoutKind kind = recipe_.layout.kind();
  std::vector<double> limits{allowed.most};
  for (const Level& level : config_.levelsFor(kind)) {
    if (level.maxScore && *level.maxScore < allowed.most) limits.push_back(*level.maxScore);
  }
  std::ranges::sort(limits);
  for (const double limit : limits) {
    if (limit < allowed.least) continue;
    const std::string& level = config_.levelOf(kind, limit, hardest).name;
    if (recipe_.levels.empty() || std::ranges::count(recipe_.levels, level) > 0) {
      windows_.push_back({hardest, {allowed.least, limit}});
    }
    allowed.least = std::nextafter(limit, allowed.most);
  }
}

void Target::refuse() const {
  if (ladder_.empty()) {
    throw Error("the configuration has no technique switched on; add --allow-guessing");
  }
  const std::string levels = listed(recipe_.levels, "or");
  if (recipe_.required.any() || recipe_.forbidden.any()) {
    throw Error(fmt::format("under the {} configuration, no puzzle meets all that; relax {}",
                            config_.name, listed(difficultyOptions(recipe_), "or")));
  }
  if (!recipe_.score) {
    throw Error(fmt::format("under the {} configuration, no puzzle is {}{}", config_.name, levels,
                            recipe_.allowGuessing ? "" : " without a guess; add --allow-guessing"));
  }
  if (levels.empty()) {
    throw Error(fmt::format("under the {} configuration, no puzzle scores below {}; raise --score",
                            config_.name, lowestScore(config_, easiest_)));
  }
  throw Error(
      fmt::format("under the {} configuration, no {} puzzle has a score in that range; "
                  "relax {} or --level",
                  config_.name, levels, recipe_.part ? "--part" : "--score"));
}

// Most drafts are far too easy, and this shows it in a fraction of the time that judging takes.
Verdict Target::judge(const Draft& draft) const {
  const Puzzle& puzzle = draft.puzzle();
  if (!needsMoreThanSingles_ || !puzzle.layout->isClassic() ||
      solver::needsMoreThanLocks(puzzle.clues) ||
      (!needsMoreThanLocks_ &&
       !singlesFinish(*puzzle.layout, draft.solution(), draft.givenCells())))
    return judge(puzzle);
  return {.distance = kDistanceOfPlain + kDistanceOfMissing * recipe_.required.size()};
}

Verdict Target::judge(const Puzzle& puzzle) const {
  Trace trace = replay(puzzle, ladder_, {.mayGuess = mayGuess_});
  TechniqueSet missing = recipe_.required;
  for (const Round& round : trace.rounds) missing.erase(round.technique);

  // A required technique is rare, so any draft that uses it is near, however badly it stalls later.
  // Of the others, those that stall are nearer, as only there can it turn up.
  const bool stalls = trace.unsolved.any();
  const bool seeksPattern = recipe_.required.any() && !puzzle.layout->hasSums();
  if (seeksPattern && missing.any())
    return {.distance = kDistanceOfMissing * missing.size() + (stalls ? 0 : kDistanceOfPlain)};
  if (stalls) {
    const double share =
        seeksPattern ? 0 : 1.0 * trace.unsolved.size() / puzzle.layout->cellCount();
    return {.distance = kDistanceOfStall * (1 + share),
            .isTooHard = true,
            .unsolved = trace.unsolved,
            .needsGuess = ladder_ == rater_.ladder()};
  }

  trace.scan = scanForSingles(puzzle, trace, rater_.speedsFor(*puzzle.layout));
  const Effort effort = effortOf(puzzle, trace, config_);
  const double score = sumOf(breakdownOf(effort, config_));
  const int rank = config_.rankOf(effort.hardest.value_or(easiest_));
  Verdict verdict{.distance = std::numeric_limits<double>::max()};
  for (const Window& window : windows_) {
    const double excessScore = window.score.excess(score);
    const double excessRank = (rank - window.rank) * kDistanceOfRung;
    const double distance = std::abs(excessScore) + std::abs(excessRank);
    if (distance >= verdict.distance) continue;
    verdict.distance = distance;
    verdict.isTooHard = excessScore + excessRank > 0;
  }
  // A forbidden technique must not be used. Forbidden singles need only be avoidable: see below.
  const int unwanted = ((recipe_.forbidden - kSingles) & effort.used).size();
  verdict.distance += kDistanceOfRung * (unwanted + missing.size());
  if (verdict.distance == 0 && needsForbiddenSingles(puzzle, effort.used)) {
    return {.distance = kDistanceOfRung, .isTooHard = true};
  }
  if (verdict.distance > 0) return verdict;
  if (recipe_.choices > 0) {
    const int narrow = puzzle.layout->withCells(
        [&]<class Cells>() { return narrowTurns<Cells>(puzzle, ladder_, recipe_.choices); });
    if (narrow > 0) return {.distance = kDistanceOfRung * narrow, .isTooHard = true};
  }
  verdict.rating = rater_.rate(puzzle, trace, effort);
  const int loners = gridsThatStandAlone(puzzle, *verdict.rating, config_);
  return loners == 0 ? verdict : Verdict{.distance = kDistanceOfRung * loners};
}

std::string Target::misfitOf(const Puzzle& puzzle) const {
  if (judge(puzzle).distance == 0) return "";
  const Rating rating = rater_.rate(puzzle);
  if (rating.hardest == Technique::kGuess && !recipe_.allowGuessing) return "it needs a guess";
  if (!recipe_.levels.empty() && std::ranges::count(recipe_.levels, rating.level) == 0)
    return fmt::format("it is {}, not {}", rating.level, listed(recipe_.levels, "or"));
  if (gridsThatStandAlone(puzzle, rating, config_) > 0)
    return "one of its grids can be solved alone";
  return recipe_.score && recipe_.score->excess(rating.score) != 0 ? "its score is out of range"
                                                                   : "it needs other techniques";
}

bool Target::needsForbiddenSingles(const Puzzle& puzzle, TechniqueSet used) const {
  if (!used.intersects(recipe_.forbidden)) return false;
  Ladder allowed = ladder_;
  std::erase_if(allowed, [&](Technique rung) { return recipe_.forbidden.contains(rung); });
  return replay(puzzle, allowed, {.mayGuess = false}).unsolved.any();
}

}  // namespace ninefold
