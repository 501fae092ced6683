#include "grader/explain/explanation.hpp"

#include <algorithm>
#include <set>

#include "grader/explain/pencil_grid.hpp"
#include "grader/findings.hpp"
#include "grader/trace.hpp"

namespace ninefold {
namespace {

using Steps = std::vector<Step>;

template <class Cells>
void apply(const Step& step, Board<Cells>& board) {
  for (const Candidate gone : step.eliminations) board.eliminate(gone);
  for (const Candidate placed : step.placements) board.place(placed);
}

// The singles at the start of the ladder are placed whenever they appear. Every other step comes
// from the trace, and is dropped if the rest still get as far without it.
template <class Cells>
class Path {
 public:
  Path(const Puzzle& puzzle, const Ladder& ladder, bool mayGuess)
      : start_(puzzle),
        singles_(ladder.begin(), std::ranges::find_if_not(ladder, [](Technique technique) {
                   return kSingles.contains(technique);
                 })) {
    for (Round& round :
         replay(puzzle, ladder, {.mayGuess = mayGuess, .describesSteps = true}).rounds) {
      if (std::ranges::count(singles_, round.technique) > 0) continue;
      rounds_.push_back(distinctSteps(std::move(round.steps)));
    }
  }

  // Works backwards, because dropping a late step can make the earlier steps behind it needless.
  void prune() {
    const auto end = placesLeftWithout(nullptr);
    std::for_each(rounds_.rbegin(), rounds_.rend(), [&](Steps& round) {
      for (auto at = std::ssize(round) - 1; at >= 0; --at) {
        const auto step = round.begin() + at;
        if (step->technique != Technique::kGuess && placesLeftWithout(&*step) == end)
          round.erase(step);
      }
    });
  }

  Steps tell() const {
    Steps told;
    Board<Cells> board = start_;
    tellSingles(board, told);
    for (const Steps& round : rounds_) {
      for (Step step : round) {
        if (step.keepConclusionsThat([&](Candidate one) { return board.has(one); }))
          apply(told.emplace_back(std::move(step)), board);
      }
      tellSingles(board, told);
    }
    return told;
  }

 private:
  // Nothing if another step needs the one that is skipped.
  std::optional<PerDigit<Cells, Cells>> placesLeftWithout(const Step* skipped) const {
    Board<Cells> board = start_;
    const auto isPresent = [&](Candidate candidate) { return board.has(candidate); };
    fillSingles(board);
    for (const Steps& round : rounds_) {
      for (const Step& step : round) {
        if (&step == skipped) continue;
        if (skipped != nullptr && std::ranges::any_of(step.premises, isPresent))
          return std::nullopt;
        apply(step, board);
      }
      fillSingles(board);
    }
    return board.allPlaces();
  }

  void fillSingles(Board<Cells>& board) const {
    for (Cells before; before != board.emptyCells();) {
      before = board.emptyCells();
      for (const Technique kind : singles_) {
        for (const Cell cell : board.singles(asSingle(kind))) board.place(board.single(cell));
      }
    }
  }

  // Takes the digits in turn, as people do, staying with one while it has singles.
  void tellSingles(Board<Cells>& board, Steps& told) const {
    Findings<Cells> findings(board, Gather::kSteps);
    Digit last = kBlank;
    while (std::ranges::any_of(singles_, [&](Technique kind) { return findings.search(kind); })) {
      const Step& next = *std::ranges::min_element(findings.steps(), {}, [&](const Step& step) {
        return std::pair(step.placements.front().digit < last, step.placements.front().digit);
      });
      last = next.placements.front().digit;
      apply(told.emplace_back(next), board);
    }
  }

  Board<Cells> start_;
  Ladder singles_;
  std::vector<Steps> rounds_;
};

template <class Cells>
Steps instancesOn(const Board<Cells>& board, const Ladder& techniques) {
  Findings<Cells> findings(board, Gather::kEveryStep);
  std::set<std::pair<std::vector<Sentence>, std::vector<Candidate>>>
      told;  // a finder may meet one instance by two routes
  Steps steps;
  for (const Technique technique : techniques) {
    told.clear();
    findings.search(technique);
    std::ranges::stable_sort(findings.steps(), {},
                             [](const Step& step) { return step.pattern.size(); });
    for (Step& step : findings.steps()) {
      if (told.emplace(step.reason, step.eliminations).second) steps.push_back(std::move(step));
    }
  }
  return steps;
}

Steps pathOf(const Puzzle& puzzle, const Ladder& ladder, bool mayGuess) {
  return puzzle.layout->withCells([&]<class Cells>() {
    Path<Cells> path(puzzle, ladder, mayGuess);
    path.prune();
    return path.tell();
  });
}

}  // namespace

std::vector<Step> distinctSteps(std::vector<Step> steps) {
  std::ranges::stable_sort(steps, {}, [](const Step& step) {
    return std::pair(step.pattern.size(), -std::ssize(step.eliminations));
  });
  std::set<Candidate> concluded;
  Steps distinct;
  for (Step& step : steps) {
    const std::size_t before = concluded.size();
    concluded.insert(step.eliminations.begin(), step.eliminations.end());
    concluded.insert(step.placements.begin(), step.placements.end());
    if (concluded.size() > before) distinct.push_back(std::move(step));
  }
  return distinct;
}

std::vector<Step> explain(const Puzzle& puzzle, const Ladder& ladder) {
  return pathOf(puzzle, ladder, true);
}

std::vector<Step> explainDraft(const Puzzle& draft, Ladder ladder) {
  std::erase_if(ladder, assumesUniqueness);
  return pathOf(draft, ladder, false);
}

std::optional<Stall> stallAfter(const std::vector<Step>& steps, const Puzzle& puzzle) {
  PencilGrid position(puzzle);
  for (const Step& step : steps) position.apply(step);
  Stall stall;
  for (const Cell cell : puzzle.layout->cells()) {
    const Digit digit = position.digitAt(cell);
    if (digit == kBlank) stall.cells.push_back(cell);
    stall.candidates.push_back(digit == kBlank ? position.candidates(cell) : DigitSet{digit});
  }
  return stall.cells.empty() ? std::nullopt : std::optional(stall);
}

std::vector<Step> listInstances(const Puzzle& puzzle, const Ladder& techniques) {
  return puzzle.layout->withCells(
      [&]<class Cells>() { return instancesOn(Board<Cells>(puzzle), techniques); });
}

}  // namespace ninefold
