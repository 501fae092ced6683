#include "common/faults.hpp"
#include "common/layouts/shapes.hpp"
#include "common/proofreading.hpp"
#include "common/solver/solver.hpp"
#include "common/symmetry/canonical.hpp"
#include "grader/config/config_file.hpp"
#include "grader/explain/explanation.hpp"
#include "grader/explain/pencil_grid.hpp"
#include "rules/constraints.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/layouts.hpp"
#include "tests/helpers/puzzles.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

Puzzle killerWith(const std::string& layout,
                  const std::vector<std::pair<int, std::vector<int>>>& sums) {
  Constraints cages;
  for (const auto& [sum, cells] : sums) {
    cages.push_back(cageOf(sum, {}));
    for (const int cell : cells) cages.back().cells.push_back(static_cast<Cell>(cell));
  }
  const SharedLayout houses = layoutNamed(layout);
  return {Grid(houses->cellCount()), {}, withConstraints(houses, cages)};
}

bool isTrueOf(const Grid& solution, const Step& step) {
  const auto isTrue = [&](Candidate one) { return solution[one.cell] == one.digit; };
  return std::ranges::all_of(step.placements, isTrue) &&
         std::ranges::none_of(step.eliminations, isTrue);
}

TEST_CASE("A killer with no clues may start with any row", "[killer]") {
  CHECK(solve(killerWith("9x9", {{17, {0, 1}}})).count == 2);
  CHECK(solve(killerWith("9x9", {{18, {0, 1}}})).areNone());
  // The cells share no house, so only the cage keeps them from both being 1.
  CHECK(solve(killerWith("9x9", {{2, {2, 30}}})).areNone());
  CHECK_THROWS_WITH(killerWith("9x9", {{3, {0, 1}}, {4, {1, 2}}}),
                    "the 3 cage at r1c1 and the 4 cage at r1c2 overlap at r1c2");
  CHECK_THROWS_WITH(killerWith("4x4", {{3, {0, 16}}}), "cage 1 has a cell outside the grid");
}

TEST_CASE("Each killer technique draws its conclusion", "[killer]") {
  using Sums = std::vector<std::pair<int, std::vector<int>>>;
  const auto [technique, sums, words] = GENERATE(table<std::string, Sums, std::string>({
      {"cage_last_cell", {{5, {0}}}, "Place 5 in r1c1."},
      {"cage_combination", {{4, {0, 1}}}, "The only way to make 4 there is 1+3."},
      {"cage_candidates", {{5, {0, 1}}}, "Remove 5, 6, 7, 8 and 9 from r1c1 and r1c2."},
      {"cage_pointing", {{8, {0, 1, 2}}}, "so 1 must be in r1c1, r1c2 or r1c3."},
      {"rule_of_45",
       {{10, {0, 1, 2, 3}}, {28, {4, 5, 6, 7}}},
       "The digits in row 1 add up to 45. The cages that lie wholly inside account for 38. That "
       "leaves 7 for r1c9."},
      {"wide_rule_of_45",
       {{45, {0, 1, 2, 3, 9, 10, 11, 12, 13}}, {38, {4, 5, 6, 7, 8, 14, 15, 16}}},
       "That leaves 7 for r2c9."},
      {"hidden_cage",
       {{42, {0, 1, 2, 3, 4, 5, 6}}},
       "3 for r1c8 and r1c9 together. They can make it only as 1+2."},
      {"wide_hidden_cage",
       {{44, {0, 1, 2, 3, 9, 10, 11, 12}}, {43, {4, 5, 6, 7, 13, 14, 15, 16}}},
       "3 for r1c9 and r2c9 together"},
      {"killer_pair", {{5, {0, 1}}, {6, {3, 4}}}, "1 and 2 each appear once in row 1"},
      {"killer_triple",
       {{5, {0, 1}}, {6, {3, 4}}, {7, {6, 7}}},
       "1, 2 and 3 each appear once in row 1"},
      {"inside_minus_outside",
       {{15, {0, 1, 2, 3, 4}}, {23, {5, 6, 7, 14}}},
       "r1c9, comes to 7 more than what sticks out, r2c6."},
  }));
  std::string said;
  for (const Step& step : listInstances(killerWith("9x9", sums), {techniqueNamed(technique)}))
    said += inEnglish(step, killerWith("9x9", sums));
  CHECK_THAT(said, mentions(words));
  CHECK(listInstances({Grid(81)}, {techniqueNamed(technique)}).empty());
}

TEST_CASE("A cage that sticks out into a filled cell is not said to lie wholly inside",
          "[killer]") {
  Puzzle killer = killerWith("9x9", {{19, {0, 1, 2, 3, 9}}, {28, {4, 5, 6, 7}}});
  killer.clues[Cell{9}] = Digit{9};
  const std::vector<Step> steps = listInstances(killer, {techniqueNamed("rule_of_45")});
  REQUIRE(steps.size() == 1);
  CHECK_THAT(inEnglish(steps.front(), killer),
             mentions("the unfilled part of each cage that lies inside, account for 38"));
}

TEST_CASE("No technique draws a false conclusion in a killer", "[killer]") {
  const Config config = loadConfig("default").forSums();
  Ladder all;
  for (const Technique technique : allTechniques()) all.push_back(technique);
  TechniqueSet seen;
  const std::string layout = GENERATE("9x9+killer", "6x6+diagonal+killer", "6x6+jigsaw+killer");
  for (const Made& made : madeOn(layout, 2)) {
    PencilGrid grid(made.puzzle);
    int told = 0;
    for (const Step& step : explain(made.puzzle, config.ladder)) {
      REQUIRE(isTrueOf(made.solution, step));
      grid.apply(step);
      if (++told % 30 != 0) continue;
      Puzzle position = made.puzzle;
      for (const Cell cell : position.layout->cells()) {
        position.clues[cell] = grid.digitAt(cell);
        position.pencilMarks.push_back(grid.candidates(cell));
      }
      for (const Step& other : listInstances(position, all)) {
        seen.insert(other.technique);
        if (!isTrueOf(made.solution, other)) FAIL(inEnglish(other, made.puzzle));
      }
    }
    for (const Cell cell : made.solution.cells())
      REQUIRE(grid.digitAt(cell) == made.solution[cell]);
  }
  CHECK(seen.contains(techniqueNamed("cage_claiming")));
  for (const Technique technique : seen) CHECK_FALSE(assumesUniqueness(technique));
}

TEST_CASE("Killers with other sums are no repeats", "[killer]") {
  CHECK(fingerprintOf(killerWith("9x9", {{5, {0, 1}}})) !=
        fingerprintOf(killerWith("9x9", {{6, {0, 1}}})));
}

// Archives hold these, so they are as release 1.1.0 made them.
TEST_CASE_METHOD(Sandbox, "An archive of killers knows them again", "[killer]") {
  const Ran ran =
      run("cp fixtures/archive-v1-killers.db a.db; ninefold archive check a.db "
          "fixtures/pinned-variants.jsonl | grep -c '\"repeat\":true'");
  CHECK(ran.out == "13\n");
}

TEST_CASE("Generated killers look like printed ones", "[killer]") {
  const std::string level = GENERATE("easy", "medium", "hard");
  for (const Made& made : madeOn("9x9+killer", 2, {.levels = {level}})) {
    const Layout& layout = *made.puzzle.layout;
    CHECK(made.rating == rate(made.puzzle, loadConfig("default")));
    CHECK(made.rating.value().level == level);
    CHECK((made.puzzle.clues.clueCount() > 0) == (level == "easy"));
    CHECK(surplusOfSums(layout) == 0);
    CHECK(hasSymmetry(made.puzzle, Symmetry::kRotate180));
    for (const Constraint& cage : layout.constraints()) {
      CHECK(isConnected(cage.cells, 9));
      CHECK(cage.cells.size() > 1);
    }
  }
}

TEST_CASE("Proofreading finds a misprinted sum", "[killer]") {
  const Puzzle killer = madeOn("9x9+killer", 1).front().puzzle;
  Constraints cages = killer.layout->constraints();
  cages[3].value += 1;
  const Proofreading proof =
      proofread({killer.clues, {}, withConstraints(killer.layout, cages)}, "");
  CHECK(std::ranges::count(proof.faultsOfSums, "the cages total 406, not 405") == 1);
  CHECK(std::ranges::any_of(proof.sumRepairs, [&](const SumRepair& repair) {
    return repair.constraint == cages[3] && repair.sum == cages[3].value - 1;
  }));
  CHECK_THAT(faultsOfSums(*killerWith("9x9", {{18, {0, 1}}}).layout).at(0),
             mentions("is from 3 to 17"));
}

}  // namespace
}  // namespace ninefold::test
