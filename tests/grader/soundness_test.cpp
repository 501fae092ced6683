#include "common/layouts/maps.hpp"
#include "common/solver/solver.hpp"
#include "common/symmetry/canonical.hpp"
#include "grader/config/config_file.hpp"
#include "grader/explain/explanation.hpp"
#include "grader/explain/pencil_grid.hpp"
#include "grader/trace.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/layouts.hpp"
#include "tests/helpers/puzzles.hpp"

namespace ninefold::test {
namespace {

// Takes a round or a step.
template <class Deduction>
bool agreesWith(const Deduction& deduction, const Grid& solution) {
  const auto isTrue = [&](Candidate candidate) {
    return solution[candidate.cell] == candidate.digit;
  };
  return std::ranges::all_of(deduction.placements, isTrue) &&
         std::ranges::none_of(deduction.eliminations, isTrue);
}

Ladder everyTechnique() {
  Ladder all;
  for (const Technique technique : allTechniques()) all.push_back(technique);
  return all;
}

// The position before each harder step of a puzzle's explanation.
std::vector<Puzzle> stalledPositions(const Puzzle& puzzle, const Ladder& ladder) {
  std::vector<Puzzle> positions;
  PencilGrid grid(puzzle);
  for (const Step& step : explain(puzzle, ladder)) {
    if (!kSingles.contains(step.technique)) {
      Puzzle& position = positions.emplace_back(puzzle);
      for (const Cell cell : puzzle.layout->cells()) {
        position.clues[cell] = grid.digitAt(cell);
        position.pencilMarks.push_back(grid.candidates(cell));
      }
    }
    grid.apply(step);
  }
  return positions;
}

TEST_CASE("Every round agrees with the solution", "[grader]") {
  const Ladder ladder = loadConfig(GENERATE("default", "explainer")).ladder;
  int guessed = 0;
  for (const Solved& made : seededPuzzles(2000, 40)) {
    const Trace trace = replay(made.puzzle, ladder);
    CAPTURE(made.puzzle.clues.text());
    REQUIRE(std::ranges::all_of(
        trace.rounds, [&](const Round& round) { return agreesWith(round, made.solution); }));
    guessed += trace.guesses > 0 ? 1 : 0;
  }
  CHECK(guessed == 0);
}

TEST_CASE("Every instance of every technique agrees with the solution", "[grader]") {
  const Ladder ladder = loadConfig("default").ladder;
  TechniqueSet seen{Technique::kGuess};
  for (const Solved& made : seededPuzzles(40, 41)) {
    std::vector<Puzzle> positions = stalledPositions(made.puzzle, ladder);
    if (positions.size() > 2) positions.erase(positions.begin() + 1, positions.end() - 1);
    for (const Puzzle& position : positions) {
      for (const Step& step : listInstances(position, everyTechnique())) {
        if (!agreesWith(step, made.solution))
          FAIL(made.puzzle.clues.text() << " " << inEnglish(step, made.puzzle));
        seen.insert(step.technique);
      }
    }
  }
  CHECK(seen.size() >= 35);
}

// An empty grid without the step's premises must have no solution that contradicts the step.
TEST_CASE("A step follows from its premises alone", "[grader]") {
  const Ladder ladder = loadConfig("default").ladder;
  for (const Solved& made : seededPuzzles(150, 42)) {
    for (const Step& step : explain(made.puzzle, ladder)) {
      if (assumesUniqueness(step.technique) || step.eliminations.empty()) continue;
      Puzzle bare{Grid(81), std::vector(81, made.puzzle.layout->allDigits())};
      for (const auto [cell, digit] : step.premises) bare.pencilMarks[indexOf(cell)].erase(digit);
      bare.clues[step.eliminations.front().cell] = step.eliminations.front().digit;
      CAPTURE(inEnglish(step, made.puzzle));
      REQUIRE(solve(bare, 1).count == 0);
    }
  }
}

TEST_CASE("Every technique is sound on every layout", "[grader]") {
  const Ladder ladder = loadConfig("default").ladder;
  // On an open grid the others have many thousands of instances.
  Ladder quick = everyTechnique();
  std::erase_if(quick, [](Technique technique) {
    return nameOf(technique).starts_with("als") || nameOf(technique).starts_with("forcing");
  });
  TechniqueSet seen;
  for (const std::string& name : smallLayouts()) {
    for (const Made& made : madeOn(name, 3, {.minimal = true, .graded = false})) {
      CAPTURE(name, made.puzzle.clues.text());
      for (const Round& round : replay(made.puzzle, ladder).rounds) {
        REQUIRE(agreesWith(round, made.solution));
        seen.insert(round.technique);
      }
      const std::vector<Puzzle> positions = stalledPositions(made.puzzle, ladder);
      for (const Step& step :
           listInstances(positions.empty() ? made.puzzle : positions.back(), quick)) {
        if (!agreesWith(step, made.solution)) FAIL(inEnglish(step, made.puzzle));
        seen.insert(step.technique);
      }
    }
  }
  CHECK(seen.size() >= 40);
  CHECK(seen.contains(techniqueNamed("law_of_leftovers")));
}

TEST_CASE("Every round is sound on the large layouts", "[grader]") {
  const Ladder ladder = loadConfig("default").ladder;
  for (const std::string& name : largeLayouts()) {
    for (const Made& made : madeOn(name, 2)) {
      for (const Round& round : replay(made.puzzle, ladder).rounds)
        REQUIRE(agreesWith(round, made.solution));
    }
  }
}

TEST_CASE("A rectangle that a diagonal or a window pins down is not deadly", "[grader]") {
  const auto findsRectangle = [](const std::string& name, int top, int left) {
    const SharedLayout layout = layoutNamed(name);
    Puzzle position{Grid(81), std::vector(81, layout->allDigits()), layout};
    for (const Cell cell :
         {layout->cellAt(top, left), layout->cellAt(top + 1, left), layout->cellAt(top, left + 3)})
      position.pencilMarks[indexOf(cell)] = {Digit{1}, Digit{2}};
    return !listInstances(position, {techniqueNamed("unique_rectangle")}).empty();
  };
  CHECK(findsRectangle("9x9", 0, 1));
  CHECK_FALSE(findsRectangle("9x9+diagonal", 0, 1));
  CHECK_FALSE(findsRectangle("9x9+windoku", 0, 1));
  CHECK(findsRectangle("9x9+windoku", 1, 0));
}

TEST_CASE("Leftover cells pass on their digits", "[grader]") {
  Regions regions;
  addMap(std::array<std::string_view, 5>{"AAAAB", "ABBBB", "CCCCC", "DDDDE", "DEEEE"}, 5, regions);
  Puzzle puzzle{Grid(25), {}, layoutWithRegions(5, regions)};
  const Ladder leftovers{techniqueNamed("law_of_leftovers")};
  CHECK(listInstances(puzzle, leftovers).empty());
  puzzle.clues[Cell{4}] = Digit{3};
  CHECK(std::ranges::any_of(listInstances(puzzle, leftovers), [](const Step& step) {
    return step.placements == std::vector<Candidate>{{Cell{5}, Digit{3}}};
  }));
}

TEST_CASE("Ratings survive disguise on every layout", "[grader]") {
  Random random(44);
  const Config config = loadConfig(GENERATE("default", "basic"));
  for (const std::string& name : smallLayouts()) {
    for (const Made& made : madeOn(name, 2, {.minimal = true, .graded = false})) {
      CAPTURE(name, made.puzzle.clues.text());
      const Rating rating = rate(made.puzzle, config);
      REQUIRE(rate(turned(made.puzzle, random), config) == rating);
      REQUIRE(rate(canonicalForm(made.puzzle), config) == rating);
    }
  }
}

}  // namespace
}  // namespace ninefold::test
