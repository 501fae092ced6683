#include <algorithm>

#include "common/symmetry/canonical.hpp"
#include "common/symmetry/signatures.hpp"
#include "grader/config/config_file.hpp"
#include "grader/explain/explanation.hpp"
#include "rules/layout_names.hpp"
#include "support/text.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/layouts.hpp"
#include "tests/helpers/puzzles.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

const Made& easySamurai() {
  static const Made kMade = madeOn("samurai", 1, {.levels = {"easy"}}).front();
  return kMade;
}

// Its 21 rows, with `hole` for each place between the grids.
std::vector<std::string> samuraiRows(const std::string& hole, const std::string& gap = "") {
  std::vector<std::string> rows(21);
  const std::string cells = easySamurai().puzzle.clues.text();
  for (std::size_t place = 0, next = 0; place < 441; ++place)
    rows[place / 21] +=
        (oracle::shapeNamed("samurai").covers(place / 21, place % 21) ? cells.substr(next++, 1)
                                                                      : hole) +
        gap;
  return rows;
}

std::string asFile(const std::vector<std::string>& rows) {
  std::string text;
  for (const std::string& row : rows) text += row + "\n";
  return text;
}

TEST_CASE("Each level of samurai is unique, symmetric, and needs all its grids", "[samurai]") {
  const std::string level = GENERATE("beginner", "easy", "medium", "hard", "expert", "evil");
  const Made made = madeOn("samurai", 1, {.levels = {level}}).front();
  const std::string cells = made.puzzle.clues.text();
  CHECK(oracle::solutions(cells, 2, oracle::housesOf(oracle::shapeNamed("samurai"))) ==
        std::vector{made.solution.text()});
  CHECK(std::equal(cells.begin(), cells.end(), cells.rbegin(),
                   [](char one, char other) { return (one == '.') == (other == '.'); }));
  CHECK(Range<int>{96, level == "beginner" || level == "easy" ? 180 : 130}.excess(
            made.puzzle.clues.clueCount()) == 0);
  CHECK(made.rating->level == level);
  CHECK(made.rating->guesses == 0);
  for (const Puzzle& grid : gridsOf(made.puzzle))
    CHECK((level == "beginner" || oracle::solutions(grid.clues.text()).size() == 2));
}

TEST_CASE("A samurai's steps are sound, and its rating and keys survive disguise", "[samurai]") {
  Random random(7);
  const Config config = loadConfig("default");
  for (const Made& made : madeOn("samurai", 4, {.levels = {"expert", "evil"}})) {
    for (const Step& step : explain(made.puzzle, config.ladder)) {
      for (const auto [cell, digit] : step.placements) REQUIRE(made.solution[cell] == digit);
      for (const auto [cell, digit] : step.eliminations) REQUIRE(made.solution[cell] != digit);
      REQUIRE(
          (step.houses.empty() || inEnglish(step, made.puzzle).find(" grid") != std::string::npos));
    }
    const Puzzle image = turned(made.puzzle, random);
    CHECK(rate(image, config) == made.rating);
    CHECK(signatureOfPuzzle(image) == signatureOfPuzzle(made.puzzle));
    CHECK(canonicalForm(image).clues == canonicalForm(made.puzzle).clues);
    CHECK(fingerprintOf(image) != fingerprintOf(easySamurai().puzzle));
  }
}

TEST_CASE("A fish in one grid of a samurai names it, and spares the others", "[samurai]") {
  const SharedLayout layout = layoutNamed("samurai");
  Puzzle position{Grid(369), std::vector(369, layout->allDigits()), layout};
  for (const int row : {16, 19}) {
    for (const int column : {12, 13, 14, 16, 17, 18, 19})
      position.pencilMarks[indexOf(layout->cellAt(row, column))].erase(Digit{1});
  }
  const std::vector<Step> steps = listInstances(position, {techniqueNamed("x_wing")});
  REQUIRE(steps.size() == 1);
  CHECK_THAT(inEnglish(steps[0], position),
             mentions("rows 5 and 8 of the bottom right grid is in columns 4 and 9 of"));
  CHECK(steps[0].eliminations.size() == 14);
}

TEST_CASE_METHOD(Sandbox, "A samurai is read however its holes are marked", "[samurai]") {
  const auto [hole, gap] = GENERATE(
      table<std::string, std::string>({{" ", ""}, {".", ""}, {"0", " "}, {"", ","}, {" ", " "}}));
  std::vector<std::string> rows = samuraiRows(hole, gap);
  const std::string whole = asFile(rows);
  for (const int band : {18, 15, 12, 9, 6, 3}) rows.insert(rows.begin() + band, "");
  write("in.txt", "21 21\n" + whole + whole + "\n" + asFile(rows));
  CHECK(run("ninefold convert in.txt --format line").lines() ==
        std::vector(3, easySamurai().puzzle.clues.text()));
}

TEST_CASE_METHOD(Sandbox, "A samurai's damaged row is named, and shifts nothing", "[samurai]") {
  const auto [row, cause] = GENERATE(table<std::string, std::string>(
      {{std::string(20, '.'), "20 cells, expected 21"},
       {std::string(18, '.'), "18 cells, expected 21"},
       {".........5...........", "column 10 is between the grids"}}));
  std::vector<std::string> rows = samuraiRows(".");
  const std::string whole = asFile(rows);
  rows[4] = row;
  write("in.txt", asFile(rows) + whole);
  const Ran ran = run("ninefold solve in.txt --format line");
  CHECK(ran.lines() == std::vector<std::string>{"invalid", easySamurai().solution.text()});
  CHECK_THAT(ran.err, mentions("in.txt:5: row 5 of the samurai: " + cause));
}

TEST_CASE_METHOD(Sandbox, "A samurai reads back, or is left out by name", "[samurai]") {
  const std::string cells = easySamurai().puzzle.clues.text();
  write("in.txt", cells + "\n" + cells + "\n");
  for (const std::string format : {"jsonl", "json", "csv", "text", "line"}) {
    for (const std::string command : {"convert", "grade", "check"})
      CHECK(run("ninefold " + command + " in.txt --format " + format +
                " | ninefold convert --format line")
                .lines() == std::vector(2, cells));
  }
  CHECK(run("ninefold solve in.txt --format text | ninefold convert --format line").lines() ==
        std::vector(2, cells));
  for (const std::string format : {"ipuz", "sudokupad", "sdk"}) {
    const Ran ran = run("ninefold convert in.txt --format " + format);
    CHECK(ran.status == 1);
    CHECK_THAT(ran.err, mentions("samurai"));
  }
  CHECK_THAT(run("cut -c 2- in.txt | ninefold solve").err, mentions("368 cells, expected 369"));
  CHECK(run("ninefold solve in.txt --layout 9x9").status == 1);
}

TEST_CASE_METHOD(Sandbox, "A plan's samurai has its own width, and its solution waits for the next",
                 "[samurai]") {
  write(
      "plan.json",
      R"({"title": "S", "print": {"previous_solution": true}, "weekdays": {"monday": {}, "sunday": {"layout": "samurai"}}})");
  REQUIRE(
      run("ninefold edition --plan plan.json --from 2027-01-03 --days 8 --archive a.db --out out")
          .status == 0);
  CHECK_THAT(run("pdfinfo out/2027-01-03.pdf").out, mentions("510.2"));
  CHECK_THAT(run("pdftotext out/2027-01-04.pdf -").out, !mentions("Solution to"));
  CHECK_THAT(run("pdftotext out/2027-01-10.pdf -").out, mentions("Solution to\nNo. 1"));
  CHECK(run("ninefold canon out/manifest.csv | ninefold archive check a.db | grep -c "
            "'\"repeat\":true'")
            .out == "3\n");
  CHECK_THAT(run("ninefold edition --plan plan.json --replace 2027-01-03 --archive a.db --out out "
                 "--dry-run")
                 .err,
             mentions("2027-01-10") && !mentions("2027-01-04"));
  CHECK_THAT(run("ninefold print out/manifest.json --width 80mm -o s.pdf").err,
             mentions("too small to write in"));
}

}  // namespace
}  // namespace ninefold::test
