#include "grader/rating.hpp"

#include <cmath>
#include <map>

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
    const int left = replay(made.puzzle, singles.ladder, {.mayGuess = false}).unsolved.size();
    const Scan scan =
        scanForSingles(made.puzzle, replay(made.puzzle, singles.ladder), {singles, 9});
    REQUIRE(isClose(scan.stall, left / 81.0));
  }
}

TEST_CASE("Later stalls leave no more cells empty than earlier ones", "[grader]") {
  const Config config = loadConfig("default");
  const Ladder locks(config.ladder.begin(),
                     config.ladder.begin() + config.rankOf(techniqueNamed("claiming")) + 1);
  int foundByEye = 0;
  for (const Solved& made : seededPuzzles(100, 30)) {
    const Scan scan = scanForSingles(made.puzzle, replay(made.puzzle, config.ladder), {config, 9});
    REQUIRE(isClose(scan.patternStall,
                    replay(made.puzzle, locks, {.mayGuess = false}).unsolved.size() / 81.0));
    REQUIRE(scan.patternStall <= scan.pencilStall);
    REQUIRE(scan.pencilStall <= scan.stall);
    REQUIRE((scan.marks > 0) == (scan.stall > 0));
    foundByEye += scan.pencilStall < scan.stall ? 1 : 0;
  }
  CHECK(foundByEye > 5);
}

TEST_CASE("The cap on the base changes no ranking, and spares all but easy grids", "[grader]") {
  const Config capped = loadConfig("default");
  const Config uncapped = configFrom(R"({"weights": {"base_cap": 0}})");
  std::map<double, double> scores;
  for (auto [puzzle, solution] : seededPuzzles(40, 31)) {
    for (const Cell cell : puzzle.layout->cells()) {
      puzzle.clues[cell] = solution[cell];
      if (indexOf(cell) % 9 == 0) scores[rate(puzzle, uncapped).score] = rate(puzzle, capped).score;
    }
  }
  CHECK(std::ranges::is_sorted(scores, {}, [](const auto& both) { return both.second; }));
  CHECK(scores.begin()->second < 1);
  for (const auto& [whole, own] : scores) REQUIRE((whole < 14 || whole == own));
}

TEST_CASE("Puzzles that need a guess are ranked as Sudoku Explainer ranks them", "[grader]") {
  // Arto Inkala's puzzle of 2012 is rated 10.7, and tarek's Golden Nugget 11.9.
  const Puzzle inkala =
      puzzleOf("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
  const Puzzle nugget =
      puzzleOf(".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....");
  const Config config = loadConfig(GENERATE("default", "explainer"));
  CHECK(rate(inkala, config).score < rate(nugget, config).score);
  CHECK(std::abs(rate(inkala, loadConfig("explainer")).score - 10.7) < 0.5);
  Random random(32);
  CHECK(rate(disguised(nugget, random), config) == rate(nugget, config));
}

TEST_CASE("No puzzle is evil without a chain, or expert for a few pairs", "[grader]") {
  const Config config = loadConfig("default");
  int subsets = 0;
  int experts = 0;
  for (const Solved& made : seededPuzzles(400, 33)) {
    const Rating rating = rate(made.puzzle, config);
    const int rank = config.rankOf(*rating.hardest);
    REQUIRE((rating.level == "evil") == (rank >= config.rankOf(techniqueNamed("x_chain"))));
    if (rank < config.rankOf(techniqueNamed("naked_pair")) ||
        rank > config.rankOf(techniqueNamed("hidden_triple")))
      continue;
    ++subsets;
    experts += rating.level == "expert" ? 1 : 0;
  }
  CHECK(10 * experts < subsets);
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
  CHECK(full.score == 0);
  CHECK(full.breakdown.empty());
  CHECK(rate(made.puzzle, configFrom(R"({"ladder": []})")).hardest == Technique::kGuess);
}

}  // namespace
}  // namespace ninefold::test
