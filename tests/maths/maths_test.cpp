#include <set>

#include "formats/exchange/exchange.hpp"
#include "maths/census.hpp"
#include "maths/hitting.hpp"
#include "maths/textbook_search.hpp"
#include "maths/unavoidable.hpp"
#include "support/text.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/layouts.hpp"
#include "tests/helpers/puzzles.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

TEST_CASE("A census gives the published figures, and says what it leaves out", "[maths]") {
  const auto figuresOf = [](const std::string& layout) {
    const Census census = takeCensus({.layout = LayoutChoice::of(layout), .threads = 2});
    return census.grids.value_or("-") + " " + census.classes.value_or("-") + " " +
           std::to_string(census.fewestClues.value_or(0)) + " " +
           std::to_string(census.omitted.size());
  };
  CHECK(figuresOf("4x4") == "288 2 4 0");
  CHECK(figuresOf("5x5+latin") == "161280 2 6 0");
  CHECK(figuresOf("6x6") == "28200960 49 8 0");
  CHECK(figuresOf("9x9") == "6670903752021072936960 - 0 2");
  CHECK(figuresOf("6x6+diagonal+disjoint") == "0 0 0 1");
  CHECK(figuresOf("16x16") == "- - 0 3");
}

TEST_CASE("Burnside's lemma agrees with the listing", "[maths]") {
  const LayoutChoice layout = LayoutChoice::of(GENERATE("4x4", "6x6"));
  const Census counted = takeCensus({.layout = layout, .wantsBurnside = true, .threads = 2});
  CHECK(std::to_string(counted.burnside->classes) ==
        takeCensus({.layout = layout, .threads = 2}).classes);
}

TEST_CASE("There are as many different 9x9 grids as Russell and Jarvis found", "[maths][long]") {
  const ClassCount count = countClasses(*Layout::classic(), 2, [](auto...) {});
  CHECK(count.classes == 5'472'730'538);
  CHECK(count.moveClasses == 275);
  CHECK(count.fixing.size() == 27);
}

TEST_CASE("The puzzles of a grid are those that trying every choice of clues gives", "[maths]") {
  const auto [layout, clues, keptCount] = GENERATE(table<std::string, int, int>(
      {{"4x4", 3, 0}, {"4x4", 4, 0}, {"4x4", 9, 0}, {"4x4+jigsaw", 5, 1}, {"4x4+latin", 6, 0}}));
  const Made made = madeOn(layout, 1).front();
  const oracle::Houses houses = oracleHousesOf(*made.puzzle.layout);
  const auto shown = [&](unsigned cells) {
    std::string grid = made.solution.text();
    for (std::size_t cell = 0; cell < 16; ++cell)
      grid[cell] = (cells >> cell & 1U) != 0 ? grid[cell] : '.';
    return grid;
  };
  const unsigned kept = (1U << keptCount) - 1;
  std::set<std::string> wanted;
  for (unsigned cells = 0; cells < 1U << 16U; ++cells) {
    if (std::popcount(cells) == clues && (cells & kept) == kept &&
        oracle::solutions(shown(cells), 2, houses).size() == 1)
      wanted.insert(shown(cells));
  }
  std::vector<std::string> found;
  for (const Grid& puzzle :
       puzzlesOfGrid({made.solution, {}, made.puzzle.layout},
                     {.clues = clues, .kept = Grid::fromText(shown(kept)), .threads = 2})
           .puzzles)
    found.push_back(puzzle.text());
  CHECK(found == std::vector(wanted.begin(), wanted.end()));
}

TEST_CASE("A 9x9 puzzle is found again from most of its clues", "[maths]") {
  const Made made =
      madeOn("9x9", 1,
             {.askedSymmetry = Symmetry::kNone, .clues = Range<int>{21, 21}, .graded = false})
          .front();
  Grid kept = made.puzzle.clues;
  for (const Cell cell : kept.cells()) kept[cell] = kept.clueCount() > 16 ? kBlank : kept[cell];
  const PuzzlesOfGrid found = puzzlesOfGrid({made.solution}, {.clues = 21, .kept = kept});
  CHECK(std::ranges::count(found.puzzles, made.puzzle.clues) == 1);
  for (const Grid& puzzle : found.puzzles) CHECK(oracle::solutions(puzzle.text()).size() == 1);
}

TEST_CASE_METHOD(Sandbox, "A list of puzzles that is cut short says so", "[maths]") {
  const Ran ran =
      run("ninefold generate --seed 1 | ninefold unavoidable --puzzles 18 --time-limit 0.001");
  CHECK(ran.status == 1);
  CHECK_THAT(ran.out, mentions(R"("incomplete":true)"));
  CHECK_THAT(ran.err, mentions("the list of puzzles is incomplete"));
  CHECK_THAT(run("ninefold unavoidable 1234341221434321 --puzzles 4 --keep 2...............").err,
             mentions("differ at r1c1"));
  CHECK_THAT(run("ninefold unavoidable 1234341221434321 --puzzles 2 --keep 123.............").err,
             mentions("more than --puzzles"));
}

TEST_CASE("Every grid with one blank is a puzzle", "[maths]") {
  const Made made = madeOn("9x9", 1).front();
  CHECK(puzzlesOfGrid({made.solution}, {.clues = 80}).puzzles.size() == 81);
}

TEST_CASE("Unavoidable sets are the smallest differences from all other grids", "[maths]") {
  const std::string name = GENERATE("4x4", "4x4+latin", "5x5+jigsaw");
  const Made made = madeOn(name, 1).front();
  const std::string full = made.solution.text();
  std::set<std::set<std::size_t>> differences;
  for (const std::string& other : oracle::solutions(std::string(full.size(), '.'), SIZE_MAX,
                                                    oracleHousesOf(*made.puzzle.layout))) {
    std::set<std::size_t> cells;
    for (std::size_t cell = 0; cell < full.size(); ++cell) {
      if (other[cell] != full[cell]) cells.insert(cell);
    }
    if (!cells.empty() && cells.size() <= 12) differences.insert(cells);
  }
  std::erase_if(differences, [all = differences](const auto& cells) {
    return std::ranges::any_of(all, [&](const auto& other) {
      return other != cells && std::ranges::includes(cells, other);
    });
  });

  const std::vector<AnyCells> sets = unavoidableSets({made.solution, {}, made.puzzle.layout}, 12);
  std::set<std::set<std::size_t>> found;
  for (const AnyCells& set : sets) {
    std::set<std::size_t> cells;
    for (const Cell cell : set) cells.insert(indexOf(cell));
    found.insert(cells);
  }
  CHECK(found == differences);
  CHECK(found.size() == sets.size());

  AnyCells used;
  for (const AnyCells& set : disjointAmong(sets)) {
    CHECK_FALSE(used.intersects(set));
    used |= set;
  }
  CHECK(used.any());
}

TEST_CASE("The textbook searches agree with the oracle, and visit one tree", "[maths]") {
  Random random(110);
  for (Solved made : seededPuzzles(20, 110)) {
    Puzzle puzzle{made.solution};
    for (const Cell cell : puzzle.clues.cells())
      puzzle.clues[cell] = random.below(2) == 0 ? kBlank : made.solution[cell];
    const std::vector<std::string> expected = oracle::solutions(puzzle.clues.text(), SIZE_MAX);
    const TextbookResult depth = textbookSearch(puzzle, SearchOrder::kDepthFirst, UINT64_MAX);
    const TextbookResult breadth = textbookSearch(puzzle, SearchOrder::kBreadthFirst, UINT64_MAX);
    REQUIRE(depth.solutions.count == expected.size());
    REQUIRE(breadth.solutions.count == expected.size());
    REQUIRE(breadth.solutions.first.value().text() == std::ranges::min(expected));
    REQUIRE(depth.nodes == breadth.nodes);
    REQUIRE(textbookSearch(puzzle, SearchOrder::kDepthFirst, 1).nodes <= depth.nodes);
  }
  CHECK_THROWS_WITH(textbookSearch({Grid(81)}, SearchOrder::kBreadthFirst, 1, {.bytes = 1 << 20}),
                    mentions("memory limit of 1 MiB"));
  CHECK_THROWS_WITH(textbookSearch({Grid(81)}, SearchOrder::kDepthFirst, 1, {.nodes = 10}),
                    mentions("limit of 10 nodes"));
}

TEST_CASE("A puzzle is a graph to colour", "[maths]") {
  Puzzle puzzle{Grid(81)};
  puzzle.clues[Cell{80}] = Digit{7};
  const std::string text = dimacsText(puzzle, {});
  CHECK_THAT(text, mentions("\np edge 81 810\nn 81 7\ne 1 2\n"));
  CHECK(std::ranges::count_if(split(text, '\n'),
                              [](std::string_view line) { return line.starts_with("e "); }) == 810);
}

}  // namespace
}  // namespace ninefold::test
