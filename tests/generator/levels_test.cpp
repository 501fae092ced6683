#include <algorithm>
#include <set>

#include "tests/helpers/catch.hpp"
#include "tests/helpers/layouts.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

// The empty cells that are the only place for their digit in some house.
std::set<Cell> onlyPlaces(const Layout& layout, const Grid& digits, const Grid& solution) {
  const auto canTake = [&](Cell cell, Digit digit) {
    for (const House house : layout.houses()) {
      const std::vector<Cell>& cells = layout.shapeOf(house).cells;
      if (std::ranges::count(cells, cell) > 0 &&
          std::ranges::any_of(cells, [&](Cell other) { return digits[other] == digit; }))
        return false;
    }
    return digits[cell] == kBlank;
  };
  std::set<Cell> found;
  for (const House house : layout.houses()) {
    const std::vector<Cell>& cells = layout.shapeOf(house).cells;
    for (const Cell cell : cells) {
      const auto isPlace = [&](Cell other) { return canTake(other, solution[cell]); };
      if (digits[cell] == kBlank && std::ranges::count_if(cells, isPlace) == 1) found.insert(cell);
    }
  }
  return found;
}

double givenShareOf(const Made& made) {
  return 1.0 * made.puzzle.clues.clueCount() / made.puzzle.layout->cellCount();
}

TEST_CASE("A beginner always has several digits to find by their place", "[generator]") {
  const std::string layout = GENERATE("4x4", "6x6", "9x9", "7x7+jigsaw", "9x9+diagonal", "12x12");
  for (const Made& made : madeOn(layout, 3, {.levels = {"beginner"}})) {
    CAPTURE(layout, made.puzzle.clues.text());
    CHECK(givenShareOf(made) >= 0.44);
    for (Grid digits = made.puzzle.clues; digits != made.solution;) {
      const std::set<Cell> places = onlyPlaces(*made.puzzle.layout, digits, made.solution);
      const int empty = made.puzzle.layout->cellCount() - digits.clueCount();
      REQUIRE(std::ssize(places) >= (empty > 10 ? 3 : 1));
      for (const Cell cell : places) digits[cell] = made.solution[cell];
    }
  }
}

TEST_CASE("An easy puzzle has many clues, and needs only singles", "[generator]") {
  const std::string layout = GENERATE("4x4", "6x6", "9x9", "9x9+jigsaw", "16x16", "samurai");
  for (const Made& made : madeOn(layout, 2, {.levels = {"easy"}})) {
    CHECK(givenShareOf(made) >= 0.37);
    CHECK(kSingles.contains(made.rating.value().hardest.value()));
  }
}

TEST_CASE("A killer takes the starter digits that are asked for", "[generator]") {
  const auto [level, count] =
      GENERATE(table<std::string, int>({{"beginner", 30}, {"easy", 9}, {"hard", 2}}));
  const Made made =
      madeOn("9x9+killer", 1, {.clues = Range{count, count}, .levels = {level}}).front();
  CHECK(made.puzzle.clues.clueCount() == count);
  CHECK(made.rating.value().level == level);
}

TEST_CASE_METHOD(Sandbox, "An order that only earlier levels allow gets those, with a warning",
                 "[cli]") {
  const std::string condition = GENERATE("--score 11-12.7", "--clues 24");
  const Ran ran = run("ninefold generate --seed 1 --level beginner " + condition);
  CHECK_THAT(ran.out, mentions(R"("level":"beginner")") && mentions(R"("config":"release-1-1")"));
  CHECK_THAT(ran.err, mentions("levels of release 1.1.0"));
  CHECK(run("ninefold generate --level beginner --score 30-31").status == 2);
}

}  // namespace
}  // namespace ninefold::test
