#include "common/solver/solver.hpp"

#include <numeric>

#include <nlohmann/json.hpp>

#include "common/sums.hpp"
#include "formats/json/json_records.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/oracle.hpp"
#include "tests/helpers/puzzles.hpp"

namespace ninefold::test {
namespace {

// One cell blanked or overwritten, which leaves one solution, several or none.
Puzzle damaged(Puzzle puzzle, Random& random) {
  puzzle.clues[static_cast<Cell>(random.below(81))] = static_cast<Digit>(random.below(10));
  return puzzle;
}

TEST_CASE("Both solver paths agree with the oracle", "[common][portable]") {
  const SolverPath path = GENERATE(SolverPath::kPortable,
                                   std::min(SolverPath::kAvx2, bestSolverPath()), bestSolverPath());
  Random random(1);
  std::array<int, 3> kinds{};
  for (const Solved& made : seededPuzzles(150, 1)) {
    for (const Puzzle& puzzle :
         {made.puzzle, damaged(made.puzzle, random), damaged({made.solution}, random)}) {
      CAPTURE(puzzle.clues.text());
      const std::vector<std::string> expected = oracle::solutions(puzzle.clues.text(), 20);
      const Solutions found = solve(puzzle, 20, {path});
      REQUIRE(found.count == expected.size());
      if (found.count == 1) REQUIRE(found.first->text() == expected.front());
      REQUIRE(found.first == solve(puzzle, 20, {SolverPath::kPortable}).first);
      ++kinds.at(std::min<std::size_t>(expected.size(), 2));
    }
  }
  CHECK(std::ranges::min(kinds) >= 10);
}

TEST_CASE("All solutions are listed in order", "[common]") {
  for (Solved made : seededPuzzles(10, 2)) {
    for (const Cell cell : KeyRange<Cell>(0, 40)) made.solution[cell] = made.puzzle.clues[cell];
    for (const Cell cell : KeyRange<Cell>(0, 9)) made.solution[cell] = kBlank;
    std::vector<std::string> expected = oracle::solutions(made.solution.text(), 100000);
    std::ranges::sort(expected);
    std::vector<std::string> listed;
    for (const Grid& grid : listSolutions({made.solution}, 100000)) listed.push_back(grid.text());
    REQUIRE(listed == expected);
  }
}

TEST_CASE("Counting stops at the limit", "[common]") {
  const std::uint64_t limit = GENERATE(1U, 2U, 1000U);
  CHECK(solve({Grid(81)}, limit).count == limit);
}

TEST_CASE("A contradiction that guesses keep missing is still found", "[common]") {
  // 1, 2 and 3 have only r2c3 and r3c3 left in the first box.
  const Puzzle puzzle = puzzleOf(
      "...123..."
      "........."
      "........."
      "1........"
      "2........"
      "3........"
      ".2......."
      ".3......."
      ".1.......");
  Random random(3);
  for (int turn = 0; turn < 30; ++turn) CHECK(solve(disguised(puzzle, random)).count == 0);
}

TEST_CASE("More digits than places is found, however many", "[common]") {
  const std::size_t places = GENERATE(2U, 3U, 4U, 5U);
  Puzzle puzzle{Grid(81), std::vector(81, Layout::classic()->allDigits())};
  for (std::size_t cell = places; cell < 9; ++cell) {
    for (const Digit digit : KeyRange<Digit>(9 - places, places + 1))
      puzzle.pencilMarks[cell * 4 % 9].erase(digit);
  }
  CHECK(solve(puzzle).count == 0);
}

TEST_CASE("Pencil marks restrict the solutions", "[common]") {
  const Solved made = seededPuzzles(1, 4).front();
  Puzzle puzzle{Grid(81)};
  for (const Cell cell : puzzle.clues.cells()) puzzle.pencilMarks.push_back({made.solution[cell]});
  CHECK(solve(puzzle).first == made.solution);
  puzzle.pencilMarks.front() = {made.solution[Cell{1}]};
  CHECK(solve(puzzle).count == 0);
}

TEST_CASE("A rival solution exists exactly when removing clues loses uniqueness", "[common]") {
  Random random(5);
  for (Solved made : seededPuzzles(100, 5)) {
    Grid& clues = made.puzzle.clues;
    for (const Cell cell : KeyRange<Cell>(0, 20)) clues[cell] = made.solution[cell];
    const std::array removed{static_cast<Cell>(random.below(81)),
                             static_cast<Cell>(random.below(81))};
    for (const Cell cell : removed) clues[cell] = kBlank;
    REQUIRE(findRival({clues}, made.solution, removed, 0).first.has_value() ==
            (oracle::solutions(clues.text()).size() > 1));
  }
}

TEST_CASE("The search of a killer with scattered cages is patient, but is given up",
          "[common][long]") {
  const Grid solution = solve({Grid(81)}, 1).first.value();
  std::vector<int> cells(81);
  std::iota(cells.begin(), cells.end(), 0);
  Random(1).shuffle(cells);
  Json cages = Json::array();
  while (!cells.empty()) {
    Json cage{{"sum", 0}, {"cells", Json::array()}};
    DigitSet digits;
    std::erase_if(cells, [&](int cell) {
      const Digit digit = solution[static_cast<Cell>(cell)];
      if (digits.size() == 5 || digits.contains(digit)) return false;
      digits.insert(digit);
      cage["cells"].push_back(cell);
      return true;
    });
    cage["sum"] = totalOf(digits);
    cages.push_back(cage);
  }
  const Json record{{"layout", "9x9+killer"}, {"cages", cages}};
  const Solutions solutions = solve(readJsonPuzzle(record.dump(), 1).puzzle.value());
  CHECK(solutions.gaveUp);
  CHECK(solutions.guesses > 1'000'000);  // some published puzzles need a fifth of that
  CHECK(solutions.guesses < 1'500'000);
}

}  // namespace
}  // namespace ninefold::test
