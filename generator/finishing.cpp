// Gives random clues until the solutions are few enough to list. From then on a clue is only a
// filter on that list, so many sets of clues can be compared with no further search.
#include "generator/finishing.hpp"

#include <climits>
#include <map>
#include <ranges>

#include "common/solver/solver.hpp"
#include "generator/fill.hpp"

namespace ninefold {
namespace {

// In looks at one orbit of one solution. It is about a tenth of a second.
constexpr std::int64_t kWorkOfChoosing = 20'000'000;
constexpr std::int64_t kPatienceOfListing = 5000;

// The classic solver lists them far faster. Later tries are for variety, and can be rougher.
std::uint64_t mostListed(const Layout& layout, const Finishing& how) {
  return how.headStart > 0 ? 300 : layout.isClassic() ? 200'000 : 5000;
}

bool isGiven(const Orbit& orbit, const Grid& clues) {
  return std::ranges::none_of(orbit, [&](Cell cell) { return clues[cell] == kBlank; });
}

void give(const Orbit& orbit, const Grid& solution, Grid& clues) {
  for (const Cell cell : orbit) clues[cell] = solution[cell];
}

// An orbit has at most eight cells.
std::uint64_t digitsAt(const Orbit& orbit, const Grid& grid) {
  std::uint64_t digits = 0;
  for (const Cell cell : orbit) digits = digits << 8U | indexOf(grid[cell]);
  return digits;
}

// Finds the fewest clues that leave one of a list of solutions, by branch and bound.
class ClueChooser {
 public:
  ClueChooser(const Finishing& how, Random& random) : orbits_(how.orbits), wanted_(how.solution) {
    random.shuffle(orbits_);
  }

  Grid choose(const Grid& clues, const std::vector<Grid>& solutions) {
    Fitting all;
    for (const Grid& solution : solutions) all.push_back(&solution);
    search(clues, all, orbits_);
    return best_.value();
  }

 private:
  using Fitting = std::vector<const Grid*>;

  struct Option {
    std::size_t orbit;
    std::uint64_t digits;
    int left;  // of the solutions
  };

  // Those that leave fewest come first, so the first set of clues is the greedy one.
  std::vector<Option> optionsAmong(const Fitting& fitting, const std::vector<Orbit>& orbits) {
    std::vector<Option> options;
    for (std::size_t at = 0; at < orbits.size(); ++at) {
      std::map<std::uint64_t, int> counts;
      for (const Grid* solution : fitting) ++counts[digitsAt(orbits[at], *solution)];
      for (const auto& [digits, count] : counts) {
        if (counts.size() > 1 && (!wanted_ || digits == digitsAt(orbits[at], *wanted_)))
          options.push_back({at, digits, count});
      }
    }
    workLeft_ -= std::ssize(fitting) * std::ssize(orbits);
    std::ranges::stable_sort(options, {}, &Option::left);
    return options;
  }

  void search(const Grid& clues, const Fitting& fitting, const std::vector<Orbit>& orbits) {
    if (fitting.size() == 1) {
      best_ = clues;
      fewest_ = clues.clueCount();
      return;
    }
    const std::vector<Option> options = optionsAmong(fitting, orbits);
    std::vector<Orbit> open;
    for (std::size_t at = 0; at < orbits.size(); ++at) {
      if (std::ranges::count(options, at, &Option::orbit) > 0) open.push_back(orbits[at]);
    }
    const int count = clues.clueCount();
    for (const auto [at, digits, left] : options) {
      const Orbit& orbit = orbits[at];
      if (best_ && workLeft_ < 0) return;
      if (count + std::ssize(orbit) + (left > 1 ? 1 : 0) >= fewest_) continue;
      Fitting rest;
      std::ranges::copy_if(fitting, std::back_inserter(rest),
                           [&, wanted = digits](const Grid* solution) {
                             return digitsAt(orbit, *solution) == wanted;
                           });
      workLeft_ -= std::ssize(fitting);
      Grid more = clues;
      give(orbit, *rest.front(), more);
      search(more, rest, open);
    }
  }

  std::vector<Orbit> orbits_;
  std::optional<Grid> wanted_;
  std::optional<Grid> best_;
  int fewest_ = INT_MAX;
  std::int64_t workLeft_ = kWorkOfChoosing;
};

}  // namespace

std::optional<Puzzle> finish(Puzzle draft, const Finishing& how, Random& random) {
  const Layout& layout = *draft.layout;
  const std::optional<Grid> guide =
      how.solution ? how.solution
                   : completeGrid(draft, random, fullPatienceFor(layout) / slownessOf(layout) / 10);
  if (!guide) return std::nullopt;
  std::vector<Orbit> blank;
  for (const Orbit& orbit : how.orbits) {
    const auto isClue = [&](Cell cell) { return draft.clues[cell] != kBlank; };
    if (std::ranges::any_of(orbit, isClue)) give(orbit, *guide, draft.clues);
    if (!isGiven(orbit, draft.clues)) blank.push_back(orbit);
  }
  random.shuffle(blank);
  const auto withFirst = [&](std::size_t orbits) {
    Puzzle more = draft;
    for (const Orbit& orbit : std::span(blank).first(orbits)) give(orbit, *guide, more.clues);
    return more;
  };
  const std::uint64_t most = mostListed(layout, how);
  const auto areTooMany = [&](std::size_t orbits) {
    if (how.shouldStop()) return false;
    const Solutions solutions = solve(withFirst(orbits), most, {.patience = kPatienceOfListing});
    return solutions.gaveUp || solutions.count == most;
  };
  const auto counts = std::views::iota(
      std::min(static_cast<std::size_t>(how.headStart), blank.size()), blank.size() + 1);
  const std::size_t enough = areTooMany(counts.front())
                                 ? *std::ranges::partition_point(counts, areTooMany)
                                 : counts.front();
  if (how.shouldStop()) return std::nullopt;
  draft = withFirst(enough);
  draft.clues = ClueChooser(how, random).choose(draft.clues, listSolutions(draft, most));
  return draft;
}

}  // namespace ninefold
