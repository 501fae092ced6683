// Each of these takes every rule of the table, so a rule is covered by being listed.
#include "common/layouts/regions.hpp"
#include "common/solver/solver.hpp"
#include "common/symmetry/canonical.hpp"
#include "common/symmetry/signatures.hpp"
#include "formats/drawing/grid_drawing.hpp"
#include "grader/config/config_file.hpp"
#include "grader/explain/explanation.hpp"
#include "grader/explain/pencil_grid.hpp"
#include "rules/constraints.hpp"
#include "rules/layout_names.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/layouts.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

std::string nameOfEachRule() {
  std::vector<std::string> names;
  for (const Rule* rule : allRules()) names.emplace_back(rule->name);
  return GENERATE_COPY(from_range(names));
}

std::vector<std::string> solutionsByOracle(const Puzzle& puzzle, std::size_t limit) {
  std::vector<oracle::Constraint> constraints;
  for (const auto& [kind, cells, value] : puzzle.layout->constraints()) {
    constraints.push_back({std::string(kind->name), {}, value});
    for (const Cell cell : cells) constraints.back().cells.push_back(indexOf(cell));
  }
  return oracle::constrainedSolutions(
      puzzle.clues.text(), limit, oracleHousesOf(*withConstraints(puzzle.layout, {})), constraints);
}

// With up to two constraints lost, two values that may be a little off, and perhaps a wrong clue.
Puzzle withFault(Puzzle puzzle, Random& random) {
  Constraints constraints = puzzle.layout->constraints();
  random.shuffle(constraints);
  constraints.resize(constraints.size() -
                     random.below(std::min<std::size_t>(constraints.size(), 3)));
  if (constraints.front().kind->site == Site::kCorner) {
    constraints.front().value %= 100;
  } else {
    if (constraints.front().kind->hasValue()) constraints.front().value += random.below(4);
    if (constraints.back().value > 1) constraints.back().value -= random.below(2);
  }
  puzzle.layout = withConstraints(puzzle.layout, constraints);
  puzzle.clues[Cell{1}] = static_cast<Digit>(random.below(3));
  return puzzle;
}

// A 9x9 turned a quarter, or else reflected in the diagonal.
Puzzle moved(const Puzzle& puzzle, bool isTurned) {
  const Layout& layout = *puzzle.layout;
  const auto imageOf = [&](Cell cell) {
    return layout.cellAt(layout.columnOf(cell),
                         isTurned ? 8 - layout.rowOf(cell) : layout.rowOf(cell));
  };
  Constraints constraints = layout.constraints();
  for (Constraint& one : constraints) std::ranges::transform(one.cells, one.cells.begin(), imageOf);
  Puzzle image{puzzle.clues, {}, withConstraints(puzzle.layout, constraints)};
  for (const Cell cell : layout.cells()) image.clues[imageOf(cell)] = puzzle.clues[cell];
  return image;
}

TEST_CASE("Each rule's puzzles have the solutions that the oracle finds, however they are damaged",
          "[rules][long]") {
  const std::string houses = GENERATE("4x4+", "4x4+diagonal+", "6x6+", "6x6+jigsaw+");
  const LayoutKind kind = parseLayoutName(houses + nameOfEachRule());
  if (!kind.fault().empty()) return;
  // So small a grid has no room for most rules that hold everywhere.
  if (kind.size == 4 && !rulesWithoutMarks(kind.rules).empty()) return;
  Random random(5);
  for (const Made& made : madeOn(kind.name(), 3)) {
    CHECK(solutionsByOracle(made.puzzle, 2) == std::vector{made.solution.text()});
    CHECK(solve({made.puzzle.clues, {}, withConstraints(made.puzzle.layout, {})}).count == 2);
    const Puzzle other = withFault(made.puzzle, random);
    std::vector<std::string> ours;
    for (const Grid& grid : listSolutions(other, 1000)) ours.push_back(grid.text());
    CHECK(ours == solutionsByOracle(other, 1000));
  }
}

TEST_CASE("Each rule's explanations are true, and fill the grid", "[rules]") {
  const Rater rater(loadConfig("default"));
  for (const Made& made : madeOn("9x9+" + nameOfEachRule(), 2, {.levels = {"expert"}})) {
    CHECK_FALSE(made.puzzle.layout->isClassic());
    PencilGrid grid(made.puzzle);
    for (const Step& step : explain(made.puzzle, rater.forLayout(*made.puzzle.layout).ladder())) {
      CHECK_FALSE(assumesUniqueness(step.technique));
      for (const auto [cell, digit] : step.eliminations) REQUIRE(made.solution[cell] != digit);
      grid.apply(step);
    }
    for (const Cell cell : made.solution.cells())
      REQUIRE(grid.digitAt(cell) == made.solution[cell]);
  }
}

TEST_CASE("Under each rule, disguises share their rating and their keys", "[rules]") {
  const Rater rater(loadConfig(GENERATE("default", "basic")));
  const std::vector<Made> batch = madeOn("9x9+" + nameOfEachRule(), 3);
  for (const Made& made : batch) {
    const Puzzle form = canonicalForm(made.puzzle);
    CHECK(solve(form).count == 1);
    for (const Puzzle& other : {moved(made.puzzle, true),
                                moved(complementOf(made.puzzle).value_or(made.puzzle), false)}) {
      CHECK(rater.rate(other) == rater.rate(made.puzzle));
      CHECK(fingerprintOf(other) == fingerprintOf(made.puzzle));
      CHECK(signatureOfPuzzle(other) == signatureOfPuzzle(made.puzzle));
      CHECK(canonicalForm(other).clues == form.clues);
      CHECK(haveSameRules(*canonicalForm(other).layout, *form.layout));
    }
  }
  CHECK(fingerprintOf(batch[0].puzzle) != fingerprintOf(batch[1].puzzle));
}

TEST_CASE("Each constraint that has a place is drawn, and changes the puzzle's identity",
          "[rules]") {
  const Puzzle puzzle = madeOn("6x6+" + nameOfEachRule(), 1).front().puzzle;
  for (const Constraint& dropped : puzzle.layout->constraints()) {
    Constraints others = puzzle.layout->constraints();
    std::erase(others, dropped);
    const Puzzle without{puzzle.clues, {}, withConstraints(puzzle.layout, others)};
    CHECK((svgOf(without, nullptr) == svgOf(puzzle, nullptr)) == dropped.cells.empty());
    CHECK(fingerprintOf(without) != fingerprintOf(puzzle));
  }
}

TEST_CASE_METHOD(Sandbox, "Each rule goes through every command", "[rules][long]") {
  const Ran ran = run("set -e -o pipefail; layout=6x6+" + nameOfEachRule() + R"(
      ninefold generate --layout $layout --seed 1 -o made.jsonl
      for format in jsonl json csv text sudokupad; do
        [[ $format$layout == sudokupad*frame ]] && continue
        ninefold convert made.jsonl --format $format | ninefold check --format jsonl |
          grep -F "\"layout\":\"$layout\"" | grep -v unchecked | ninefold solve --format line |
          cmp - <(ninefold solve made.jsonl --format line)
      done
      for command in grade explain hint canon play; do ninefold $command made.jsonl > out; done
      for language in ar de en es fr it ja nl pl pt; do
        ninefold play made.jsonl --language $language > out
        ninefold explain made.jsonl --language $language > out
      done
      ninefold print made.jsonl -o made.pdf
      ninefold archive add a.db made.jsonl > out
      ninefold canon made.jsonl | ninefold archive check a.db > out || grep -c '"repeat":true' out)");
  CHECK(ran.status == 0);
  CHECK(ran.out == "1\n");
}

}  // namespace

}  // namespace ninefold::test
