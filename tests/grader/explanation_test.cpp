#include "grader/explain/explanation.hpp"

#include "grader/config/config_file.hpp"
#include "grader/explain/pencil_grid.hpp"
#include "grader/rating.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/puzzles.hpp"

namespace ninefold::test {
namespace {

// Whether each step but `skipped` finds its premises gone.
bool canFollow(const Puzzle& puzzle, const std::vector<Step>& steps,
               const Step* skipped = nullptr) {
  PencilGrid grid(puzzle);
  for (const Step& step : steps) {
    if (&step == skipped) continue;
    for (const auto [cell, digit] : step.premises) {
      if (grid.candidates(cell).contains(digit)) return false;
    }
    grid.apply(step);
  }
  return true;
}

TEST_CASE("An explanation reaches the solution, and every elimination leads somewhere",
          "[grader]") {
  const Config config = loadConfig(GENERATE("default", "basic", "explainer"));
  for (const Solved& made : seededPuzzles(60, 50)) {
    CAPTURE(config.name, made.puzzle.clues.text());
    const std::vector<Step> steps = explain(made.puzzle, config.ladder);
    REQUIRE(canFollow(made.puzzle, steps));
    Grid grid = made.puzzle.clues;
    TechniqueSet used;
    for (const Step& step : steps) {
      used.insert(step.technique);
      REQUIRE(step.placements.size() <= 1);
      for (const auto [cell, digit] : step.placements) grid[cell] = digit;
      if (step.placements.empty()) REQUIRE_FALSE(canFollow(made.puzzle, steps, &step));
    }
    REQUIRE(grid == made.solution);
    REQUIRE(config.hardestOf(used) == rate(made.puzzle, config).hardest);
  }
}

TEST_CASE("A guess says what was tried, what went wrong and what is placed", "[grader]") {
  int takenBack = 0;
  for (const Solved& made : seededPuzzles(40, 51)) {
    for (const Step& step : explain(made.puzzle, loadConfig("basic").ladder)) {
      if (step.technique != Technique::kGuess) continue;
      const auto [cell, digit] = step.placements.at(0);
      CHECK_THAT(inEnglish(step, made.puzzle),
                 mentions(" Try ") && mentions(std::string("Place ") + symbolOf(digit) + " in " +
                                               made.puzzle.layout->nameOf(cell)));
      if (inEnglish(step, made.puzzle).find("take it back") == std::string::npos) continue;
      CHECK_THAT(inEnglish(step, made.puzzle),
                 mentions("leaves no digit for") || mentions("leaves no place for"));
      ++takenBack;
    }
  }
  CHECK(takenBack > 3);
}

TEST_CASE("A step is put in plain words", "[grader]") {
  const Puzzle puzzle = puzzleOf(
      "........."
      "456......"
      "789......" +
      std::string(54, '.'));
  CHECK(
      inEnglish(listInstances(puzzle, {techniqueNamed("pointing")}).at(0), puzzle) ==
      "Pointing: Every place for 1 in box 1 is also in row 1, so it can go nowhere else in row 1. "
      "Remove 1 from r1c4, r1c5, r1c6, r1c7, r1c8 and r1c9.");
}

}  // namespace
}  // namespace ninefold::test
