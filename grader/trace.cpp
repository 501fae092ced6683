#include "grader/trace.hpp"

#include <algorithm>
#include <climits>
#include <optional>

#include "common/solver/solver.hpp"
#include "common/symmetry/canonical.hpp"
#include "grader/findings.hpp"

namespace ninefold {
namespace {

// A digit that was tried and taken back.
struct Attempt {
  Digit digit;
  Contradiction ending;
  int furtherGuesses;
};

template <class Cells>
Step describeGuess(const Board<Cells>& board, Candidate kept, std::span<const Attempt> failed) {
  Step step{.technique = Technique::kGuess, .placements = {kept}};
  StepWriter<Cells> writer(board, step);
  writer.restsOn({kept.cell});
  writer.say("guess", {{"cell", kept.cell}, {"digits", board.candidates(kept.cell)}});
  for (const Attempt& attempt : failed) {
    writer.say(attempt.furtherGuesses == 0 ? "guess_try" : "guess_try_further",
               {{"digit", attempt.digit}});
    writer.say(attempt.ending);
    writer.say("guess_back");
  }
  const bool isLastLeft = std::ssize(failed) + 1 == board.candidates(kept.cell).size();
  writer.say(isLastLeft ? "guess_last" : "guess_holds", {{"digit", kept.digit}});
  writer.finish();
  return step;
}

// On a large grid, backtracking could last for days. A long ladder is slower, so it gets fewer.
int mostBacktracks(const Layout& layout, const Ladder& ladder) {
  constexpr std::size_t kShortLadder = 12;
  if (layout.isClassic()) return INT_MAX;
  return ladder.size() <= kShortLadder ? 5000 : 5'000'000 / layout.cellCount() / layout.cellCount();
}

template <class Cells>
class Replay {
 public:
  Replay(const Puzzle& puzzle, const Ladder& ladder, ReplayOptions options)
      : puzzle_(puzzle), ladder_(ladder), options_(options) {}

  Trace run() && {
    trace_.rounds.reserve(static_cast<std::size_t>(puzzle_.layout->cellCount() / 2));
    const Board<Cells> start(puzzle_);
    Board<Cells> board = start;
    if (options_.mayGuess) {
      solve(board);
      if (isOutOfPatience()) {
        guide_ = ninefold::solve(puzzle_, 1).first;
        trace_.rounds.clear();
        board = start;
        solve(board);
      }
    } else {
      climb(board);
      trace_.unsolved = board.emptyCells().template resized<AnyCells>();
    }
    if (options_.scanSpeeds != nullptr && trace_.unsolved.empty())
      trace_.scan = scanForSingles(start, trace_, *options_.scanSpeeds);
    return std::move(trace_);
  }

 private:
  bool isOutOfPatience() const {
    return !guide_ && trace_.backtracks >= mostBacktracks(*puzzle_.layout, ladder_);
  }

  // Returns the contradiction that ended the last branch, or nothing if the board was solved.
  std::optional<Contradiction> solve(Board<Cells>& board) {
    climb(board);
    if (board.isSolved() || board.contradiction()) return board.contradiction();

    // A ladder may miss that a sum or a pair is broken, so then the guesses come from the solution.
    if (puzzle_.layout->hasArithmetic() && !guide_) guide_ = ninefold::solve(puzzle_, 1).first;
    if (!order_) order_ = canonicalOrder(puzzle_);
    Cells narrowest;
    for (int count = 1; narrowest.empty(); ++count)
      narrowest = board.cellsWithCandidates(count, count);
    const Cell cell =
        *std::ranges::find_if(order_->cells, [&](Cell other) { return narrowest.contains(other); });
    const std::size_t guessRound = trace_.rounds.size();
    std::vector<Attempt> failed;
    for (const Digit digit : order_->digits) {
      if (!board.has({cell, digit}) || (guide_ && (*guide_)[cell] != digit)) continue;
      const bool isChoice = std::ssize(failed) + 1 < board.candidates(cell).size();
      const int guessesSoFar = trace_.guesses += isChoice ? 1 : 0;
      trace_.rounds.push_back({.technique = Technique::kGuess,
                               .emptyCells = board.emptyCells().size(),
                               .placements = {{cell, digit}}});
      Board<Cells> trial = board;
      trial.place({cell, digit});
      const std::optional<Contradiction> ending = solve(trial);
      if (!ending) {
        if (options_.describesSteps) {
          trace_.rounds[guessRound].steps = {describeGuess(board, {cell, digit}, failed)};
        }
        return std::nullopt;
      }
      if (isOutOfPatience()) return ending;
      trace_.rounds.resize(guessRound);
      trace_.backtracks += isChoice ? 1 : 0;
      failed.push_back({digit, *ending, trace_.guesses - guessesSoFar});
      if (isOutOfPatience()) break;
    }
    return failed.back().ending;
  }

  void climb(Board<Cells>& board) {
    Findings<Cells> findings(board,
                             options_.describesSteps ? Gather::kSteps : Gather::kConclusions);
    const auto applies = [&](Technique technique) {
      const bool isPlainSingle = kSingles.contains(technique) && !options_.describesSteps;
      return isPlainSingle ? fillSingles(technique, board)
                           : applyFindings(technique, board, findings);
    };
    while (board.emptyCells().any() && !board.contradiction() &&
           std::ranges::any_of(ladder_, applies))
      continue;
  }

  // Most rounds are singles. The board already tracks them, so no finder is needed.
  bool fillSingles(Technique kind, Board<Cells>& board) {
    const Cells singles = board.singles(asSingle(kind));
    if (singles.empty()) return false;
    Round& round = trace_.rounds.emplace_back();
    round.technique = kind;
    round.emptyCells = board.emptyCells().size();
    round.count = singles.size();
    for (const Cell cell : singles) board.place(board.single(cell));
    return true;
  }

  bool applyFindings(Technique technique, Board<Cells>& board, Findings<Cells>& findings) {
    if (!findings.search(technique)) return false;
    record(technique, board, findings);
    for (const Candidate gone : findings.eliminations()) board.eliminate(gone);
    for (const Candidate placed : findings.placements()) board.place(placed);
    return true;
  }

  void record(Technique technique, const Board<Cells>& board, Findings<Cells>& findings) {
    Round& round = trace_.rounds.emplace_back(Round{.technique = technique,
                                                    .emptyCells = board.emptyCells().size(),
                                                    .length = findings.length(),
                                                    .steps = std::move(findings.steps())});
    if (kSingles.contains(technique)) {
      round.count = static_cast<int>(findings.placements().size());
    } else {
      round.eliminations = findings.eliminations();
      round.placements = findings.placements();
    }
  }

  const Puzzle& puzzle_;
  const Ladder& ladder_;
  ReplayOptions options_;
  std::optional<CanonicalOrder> order_;  // breaks ties between guesses
  std::optional<Grid> guide_;            // the solution, once backtracking has gone on too long
  Trace trace_;
};

}  // namespace

Trace replay(const Puzzle& puzzle, const Ladder& ladder, ReplayOptions options) {
  return puzzle.layout->withCells(
      [&]<class Cells>() { return Replay<Cells>(puzzle, ladder, options).run(); });
}

}  // namespace ninefold
