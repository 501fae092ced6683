#include "grader/rating.hpp"

#include <cmath>

#include "grader/config/config_file.hpp"
#include "grader/scan.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/oracle.hpp"
#include "tests/helpers/puzzles.hpp"

namespace ninefold::test {
namespace {

bool isClose(double left, double right) { return std::abs(left - right) < 1e-4; }

TEST_CASE("A rating is the same for every disguise", "[grader][portable]") {
  const Config config = loadConfig(GENERATE("basic", "default", "explainer"));
  Random random(20);
  for (const Solved& made : seededPuzzles(300, 20)) {
    CAPTURE(config.name, made.puzzle.clues.text());
    REQUIRE(rate(disguised(made.puzzle, random), config) == rate(made.puzzle, config));
  }
}

// Backtracking runs the finders on boards with no solution, where they must be as even-handed.
TEST_CASE("Any short ladder rates every disguise the same", "[grader]") {
  Random random(27);
  for (const Technique technique : allTechniques()) {
    if (technique == Technique::kGuess) continue;
    Config config = loadConfig("default");
    config.ladder = {technique};
    if (technique != Technique::kNakedSingle)
      config.ladder.insert(config.ladder.begin(), Technique::kNakedSingle);
    for (const Solved& made : seededPuzzles(6, random.next())) {
      CAPTURE(nameOf(technique), made.puzzle.clues.text());
      REQUIRE(rate(disguised(made.puzzle, random), config) == rate(made.puzzle, config));
    }
  }
}

TEST_CASE("The explainer score is the cost of the hardest step alone", "[grader]") {
  const Config config = loadConfig("explainer");
  for (const Solved& made : seededPuzzles(100, 28)) {
    const Rating rating = rate(made.puzzle, config);
    REQUIRE(rating.breakdown.size() == 1);
    REQUIRE(rating.breakdown.front().name == nameOf(*rating.hardest));
    REQUIRE(rating.score >= config.weights.techniques[*rating.hardest].hardest);
  }
}

TEST_CASE("Guesses begin exactly where the basic ladder stalls", "[grader]") {
  const Config basic = loadConfig("basic");
  const Config standard = loadConfig("default");
  int guessed = 0;
  for (const Solved& made : seededPuzzles(200, 21)) {
    const Rating rating = rate(made.puzzle, basic);
    REQUIRE((rating.guesses == 0) == oracle::basicLadderSolves(made.puzzle.clues.text()));
    REQUIRE((rating.hardest == Technique::kGuess) == (rating.guesses > 0));
    REQUIRE(rating.backtracks <= rating.guesses);
    REQUIRE(rate(made.puzzle, standard).basicGuesses == rating.guesses);
    guessed += rating.guesses > 0 ? 1 : 0;
  }
  CHECK(guessed > 40);
}

TEST_CASE("Counts and points add up along the path to the solution", "[grader]") {
  const Config config = loadConfig("basic");
  for (const Solved& made : seededPuzzles(200, 22)) {
    const Trace trace = replay(made.puzzle, config.ladder);
    const Rating rating = rate(made.puzzle, config);
    auto filled = std::ranges::count(trace.rounds, Technique::kGuess, &Round::technique);
    for (const Rating::Use& use : rating.techniques)
      filled += kSingles.contains(use.technique) ? use.count : 0;
    REQUIRE(filled == 81 - made.puzzle.clues.clueCount());
    double points = 0;
    for (const Rating::Term& term : rating.breakdown) points += term.points;
    REQUIRE(isClose(points, rating.score));
  }
}

TEST_CASE("Scan time follows the rates of the singles on offer", "[grader]") {
  Puzzle puzzle{seededPuzzles(1, 23).front().solution};
  puzzle.clues[Cell{0}] = kBlank;
  Config config = configFrom(R"({"weights": {"techniques": {
      "hidden_single_box": {"rate": 10, "fullness": 0},
      "hidden_single_line": {"rate": 4, "fullness": 0},
      "naked_single": {"rate": 6, "fullness": 0}}}})");
  const auto cellsTimesWaits = [&] { return 81 * scanForSingles(puzzle, {}, {config, 9}).time; };

  SECTION("cells that tie are filled together") {
    puzzle.clues[Cell{80}] = kBlank;
    CHECK(isClose(cellsTimesWaits(), 2 * 10.0 / 20));
  }
  SECTION("a box single alone takes one unit") {
    config.disabled = {Technique::kHiddenSingleLine, Technique::kNakedSingle};
    CHECK(isClose(cellsTimesWaits(), 1));
  }
  SECTION("a fuller house is quicker") {
    config.weights.techniques[Technique::kNakedSingle].fullness = 1;
    CHECK(isClose(cellsTimesWaits(), 10.0 / (10 + 4 + 6 * 5)));
  }
}

TEST_CASE("Pencil marks help only after the first stall", "[grader]") {
  const Config bare = configFrom(R"({"weights": {"pencil": 0}})");
  const Config helped = configFrom(R"({"weights": {"pencil": 9}})");
  for (const Solved& made : seededPuzzles(60, 29)) {
    const Rating rating = rate(made.puzzle, bare);
    REQUIRE((rate(made.puzzle, helped).score == rating.score) ==
            kSingles.contains(*rating.hardest));
  }
}

TEST_CASE("The stall is the share of cells that singles leave empty", "[grader]") {
  const Config singles =
      configFrom(R"({"ladder": ["hidden_single_box", "hidden_single_line", "naked_single"]})");
  for (const Solved& made : seededPuzzles(100, 24)) {
    const int left = replay(made.puzzle, singles.ladder, {.mayGuess = false}).unsolvedCells;
    const Scan scan =
        scanForSingles(made.puzzle, replay(made.puzzle, singles.ladder), {singles, 9});
    REQUIRE(isClose(scan.stallShare, left / 81.0));
  }
}

TEST_CASE("A weight moves only the puzzles that use its technique", "[grader]") {
  const auto costing = [](const std::string& each) {
    return configFrom(R"({"weights": {"techniques": {"pointing": {"each": )" + each + "}}}}");
  };
  const Config cheap = costing("0");
  const Config dear = costing("50");
  for (const Solved& made : seededPuzzles(100, 25)) {
    const Rating rating = rate(made.puzzle, cheap);
    const bool points = std::ranges::count(rating.techniques, techniqueNamed("pointing"),
                                           &Rating::Use::technique) > 0;
    REQUIRE((rate(made.puzzle, dear).score > rating.score) == points);
  }
}

TEST_CASE("A full grid, and a ladder with no rungs, still get ratings", "[grader]") {
  const Solved made = seededPuzzles(1, 26).front();
  const Config config = loadConfig("default");
  const Rating full = rate({made.solution}, config);
  CHECK_FALSE(full.hardest);
  CHECK(full.breakdown == std::vector<Rating::Term>{{"base", full.score}});
  CHECK(rate(made.puzzle, configFrom(R"({"ladder": []})")).hardest == Technique::kGuess);
}

}  // namespace
}  // namespace ninefold::test
