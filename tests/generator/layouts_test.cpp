#include "tests/helpers/layouts.hpp"

#include <set>

#include "common/layouts/maps.hpp"
#include "common/layouts/shapes.hpp"
#include "generator/batch.hpp"
#include "generator/tiling.hpp"
#include "grader/config/config_file.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/puzzles.hpp"

namespace ninefold::test {
namespace {

// Connected, of equal size, covering the grid, and the same after a half turn.
bool isSymmetricTiling(const Regions& regions, int size) {
  std::set<std::set<int>> pieces;
  std::set<std::set<int>> images;
  std::set<Cell> covered;
  for (const Region& region : regions) {
    std::set<int> reached{static_cast<int>(region.front())};
    std::set<int> image;
    for (const Cell outer : region) {
      image.insert(size * size - 1 - static_cast<int>(outer));
      covered.insert(outer);
      for (const Cell cell : region) {
        const auto touches = [&, at = static_cast<int>(cell)](int other) {
          return std::abs(at / size - other / size) + std::abs(at % size - other % size) == 1;
        };
        if (std::ranges::any_of(reached, touches)) reached.insert(static_cast<int>(cell));
      }
    }
    if (std::ssize(reached) != size) return false;
    pieces.insert(reached);
    images.insert(image);
  }
  return pieces == images && std::cmp_equal(covered.size(), size * size);
}

TEST_CASE("Every layout gives unique puzzles of the level asked for", "[generator]") {
  const Config config = loadConfig("default");
  for (const auto& names : {smallLayouts(), largeLayouts()}) {
    for (const std::string& name : names) {
      CAPTURE(name);
      const Made made = madeOn(name, 1, {.levels = {"beginner", "easy"}}).front();
      REQUIRE(oracle::solutions(made.puzzle.clues.text(), 2, oracleHousesOf(*made.puzzle.layout)) ==
              std::vector{made.solution.text()});
      REQUIRE(made.rating == rate(made.puzzle, config));
      REQUIRE((made.rating->level == "beginner" || made.rating->level == "easy"));
    }
  }
}

TEST_CASE("Each size reaches each of its own levels", "[generator]") {
  const Config config = loadConfig("default");
  const std::string name = GENERATE("4x4", "6x6", "8x8", "9x9+jigsaw", "12x12");
  for (const Level& level : config.levelsFor(parseLayoutName(name)))
    CHECK(madeOn(name, 1, {.levels = {level.name}}).front().rating->level == level.name);
  CHECK(config.levelsFor(parseLayoutName("7x7+jigsaw")) ==
        config.levelsFor(parseLayoutName("8x8")));
  CHECK(config.levelsFor(parseLayoutName("9x9+windoku")) == config.levels);
  CHECK(config.levelsFor(parseLayoutName("6x6")) != config.levels);
}

TEST_CASE("Minimal puzzles of other layouts have no spare clue", "[generator]") {
  const std::string name = GENERATE("6x6", "7x7+jigsaw", "5x5+latin");
  const Puzzle puzzle =
      madeOn(name, 1, {.askedSymmetry = Symmetry::kNone, .minimal = true}).front().puzzle;
  for (const Cell cell : puzzle.layout->cells()) {
    Grid fewer = puzzle.clues;
    if (std::exchange(fewer[cell], kBlank) != kBlank)
      REQUIRE(oracle::solutions(fewer.text(), 2, oracleHousesOf(*puzzle.layout)).size() == 2);
  }
}

TEST_CASE("Jigsaws are connected, varied, and as symmetric as their clues", "[generator]") {
  Random random(103);
  for (int size = kSmallestSize; size <= kLargestSize; ++size)
    REQUIRE(isSymmetricTiling(Tiling(size, true, random).regions(), size));
  for (const int size : {7, 9, 10, 13}) {
    std::set<Regions> shapes;
    for (const Made& made : madeOn(LayoutKind{size}.name() + "+jigsaw", 4)) {
      REQUIRE(isSymmetricTiling(regionsOf(*made.puzzle.layout), size));
      REQUIRE(shapes.insert(regionsOf(*made.puzzle.layout)).second);
    }
  }
}

TEST_CASE("A small layout runs out, and says so", "[generator]") {
  const Recipe recipe{.layout = LayoutChoice::of("4x4"), .clues = {{16, 16}}, .graded = false};
  const BatchOutcome outcome =
      makeBatch(recipe, loadConfig("default"), {.count = 300},
                {[](const Made&, std::uint64_t) { return [] { return true; }; }});
  CHECK(outcome.made == 288);
  CHECK_THAT(outcome.advice, mentions("4x4 has run out"));
}

TEST_CASE("What a layout cannot give is refused at once", "[generator]") {
  CHECK_THROWS_WITH(madeOn("6x6+diagonal+disjoint", 1), mentions("has no solution"));
  CHECK_THROWS_WITH(madeOn("6x6", 1, {.clues = {{0, 4}}}), mentions("fewer than 5 clues"));
  CHECK_THROWS_WITH(madeOn("25x25", 1, {.minimal = true}), mentions("out of reach"));
}

}  // namespace
}  // namespace ninefold::test
