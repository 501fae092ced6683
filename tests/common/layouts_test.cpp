#include "tests/helpers/layouts.hpp"

#include <set>

#include "common/layouts/maps.hpp"
#include "common/solver/solver.hpp"
#include "common/symmetry/canonical.hpp"
#include "common/symmetry/signatures.hpp"
#include "tests/helpers/catch.hpp"

namespace ninefold::test {
namespace {

SharedLayout layoutFrom(const std::string& text) {
  return readLayout(JsonNode::read(Input::ofText("my.json", text)));
}

std::uint64_t countGrids(const SharedLayout& layout) {
  const Solutions solutions = solve({Grid(layout->cellCount()), {}, layout}, 1'000'000);
  REQUIRE_FALSE(solutions.gaveUp);
  return solutions.count;
}

TEST_CASE("A named layout has its houses, and is known again by them", "[common]") {
  const std::string name =
      GENERATE("4x4", "6x6+disjoint", "8x8+diagonal", "9x9", "9x9+diagonal+windoku", "12x12",
               "16x16+diagonal+disjoint", "25x25", "5x5+latin", "7x7+latin+diagonal");
  const SharedLayout layout = layoutNamed(name);
  std::set<std::vector<std::size_t>> houses;
  for (const House house : layout->houses()) {
    std::vector<std::size_t> cells;
    for (const Cell cell : layout->shapeOf(house).cells) cells.push_back(indexOf(cell));
    houses.insert(cells);
  }
  const oracle::Houses expected = oracle::housesNamed(name);
  CHECK(houses == std::set(expected.begin(), expected.end()));

  Regions regions = regionsOf(*layout);
  Random(1).shuffle(regions);
  CHECK(layoutWithRegions(layout->size(), regions)->name() == name);
}

TEST_CASE("A layout that is not on offer is refused with the reason", "[common]") {
  const auto [name, reason] = GENERATE(table<std::string, std::string>({
      {"7x7", "add +jigsaw or +latin"},
      {"3x3+latin", "sizes run from 4x4 to 25x25"},
      {"6x6+windoku", "only for 9x9"},
      {"9x9+jigsaw+disjoint", "combine only with +diagonal"},
      {"9x9+jigsaw+latin", "a Latin square has none"},
      {"9x9+diagnal", "did you mean \"diagonal\""},
      {"6x9", "not a layout's name"},
      {"", "not a layout's name"},
  }));
  CHECK_THROWS_WITH(LayoutChoice::of(name), mentions(reason));
  CHECK(LayoutChoice::of("9X9+Diagonal+jigsaw").name() == "9x9+jigsaw+diagonal");
}

TEST_CASE("A malformed map is refused with the letter or row at fault", "[common]") {
  const auto withMap = [](const std::string& rows) {
    return layoutFrom("{\"size\": 4,\n\"maps\": [[" + rows + "]]}");
  };
  CHECK(withMap(R"("AABB", "AABB", "CCDD", "CCDD")")->name() == "4x4");
  CHECK(withMap(R"("AAAB", "ABBB", "CCCD", "CDDD")")->name() == "4x4+jigsaw");
  CHECK_THROWS_WITH(
      withMap(R"("AABB", "AABB", "CCDD", "CCDA")"),
      mentions(
          R"(my.json:2: maps[0]: each letter of a map needs 4 cells, but "A" has 5 cells and "D" has 3)"));
  CHECK_THROWS_WITH(withMap(R"("AABB", "AAB", "CCDD", "CCDD")"),
                    mentions("row 2 of the map has 3"));
  CHECK_THROWS_WITH(withMap(R"("AABB")"), mentions("the map has 1 row, expected 4"));
}

TEST_CASE("Grids are counted, and orthogonal squares among them", "[common]") {
  const auto sample = [](const std::string& name) {
    return LayoutChoice::of(NINEFOLD_SOURCE_DIR "/samples/" + name).base;
  };
  CHECK(countGrids(layoutNamed("4x4")) == 288);
  CHECK(countGrids(layoutNamed("4x4+latin")) == 576);
  CHECK(countGrids(sample("orthogonal.json")) == 48);
  CHECK(countGrids(sample("three-orthogonal.json")) == 24);
  CHECK(
      countGrids(layoutFrom(
          R"({"size": 6, "maps": [["ABCDEF", "BAFEDC", "CEAFBD", "DFEACB", "ECDBFA", "FDBCAE"]]})")) ==
      0);
}

TEST_CASE("The solver agrees with the oracle on every layout", "[common]") {
  Random random(101);
  for (const std::string& name : smallLayouts()) {
    for (const Made& made : madeOn(name, 6)) {
      Puzzle puzzle = made.puzzle;
      const Layout& layout = *puzzle.layout;

      for (const Cell cell : layout.cells())
        puzzle.clues[cell] = random.below(100) < 35 ? made.solution[cell] : kBlank;
      if (random.below(3) == 0)
        puzzle.clues[static_cast<Cell>(random.below(layout.cellCount()))] = Digit{1};
      CAPTURE(name, puzzle.clues.text());
      REQUIRE(solve(puzzle, 30).count ==
              oracle::solutions(puzzle.clues.text(), 30, oracleHousesOf(layout)).size());
    }
  }
}

TEST_CASE("A search that runs out of patience says so", "[common]") {
  const Puzzle puzzle =
      madeOn("9x9+diagonal+windoku", 1, {.minimal = true, .graded = false}).front().puzzle;
  CHECK(solve(puzzle, 2, {.patience = 0}).gaveUp);
  CHECK_FALSE(solve(puzzle).gaveUp);
}

TEST_CASE("Disguises share a canonical form on every layout, and others do not", "[common]") {
  Random random(102);
  for (const auto& names : {smallLayouts(), std::vector<std::string>{"12x12", "16x16"}}) {
    for (const std::string& name : names) {
      CAPTURE(name);
      std::set<std::uint64_t> fingerprints;
      for (const Made& made : madeOn(name, 3)) {
        const Puzzle form = canonicalForm(made.puzzle);
        const Puzzle other = turned(made.puzzle, random);
        REQUIRE(form.clues == canonicalForm(other).clues);
        REQUIRE(form.layout->name() == made.puzzle.layout->name());
        REQUIRE(form.clues.clueCount() == made.puzzle.clues.clueCount());
        REQUIRE(solve(form).count == 1);
        if (!disguiseIsRepeat(*form.layout)) continue;
        REQUIRE(fingerprintOf(other) == fingerprintOf(made.puzzle));
        REQUIRE(signatureOfPuzzle(form) == signatureOfPuzzle(other));
        REQUIRE(fingerprints.insert(fingerprintOf(other).low).second);
      }
    }
  }
}

TEST_CASE("The keys that archives store never change", "[common]") {
  const Puzzle puzzle{
      Grid::fromText("1.....2..3......4.....5..6...2.....3"), {}, layoutNamed("6x6")};
  CHECK(signatureOfPuzzle(puzzle) == 0xCECE6429A2BAF330U);
  CHECK(signatureOfPuzzle({Grid::fromText("1.....2..3.....4"), {}, layoutNamed("4x4")}) ==
        0x5B6C92066A606515U);
}

}  // namespace
}  // namespace ninefold::test
