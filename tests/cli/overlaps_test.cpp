#include <set>

#include <nlohmann/json.hpp>

#include "common/solver/solver.hpp"
#include "common/symmetry/canonical.hpp"
#include "grader/config/config_file.hpp"
#include "grader/explain/explanation.hpp"
#include "rules/layout_names.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/layouts.hpp"
#include "tests/helpers/puzzles.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

const std::vector<std::string>& shapeNames() {
  static const std::vector<std::string> kNames{"twin",    "butterfly", "sohei", "windmill",
                                               "gattai8", "shogun",    "sumo"};
  return kNames;
}

// A line for each row, with `hole` for each place between the grids.
std::string asRows(const std::string& cells, const oracle::Shape& shape, const std::string& hole,
                   const std::string& end = "\n") {
  const auto [height, width] = shape.extent();
  std::string text;
  std::size_t next = 0;
  for (std::size_t row = 0; row < height; ++row, text += end) {
    for (std::size_t column = 0; column < width; ++column)
      text += shape.covers(row, column) ? cells.substr(next++, 1) : hole;
  }
  return text;
}

void requireSoundSteps(const Made& made) {
  const Rater rater(loadConfig("default"));
  for (const Step& step : explain(made.puzzle, rater.forLayout(*made.puzzle.layout).ladder())) {
    for (const auto [cell, digit] : step.placements) REQUIRE(made.solution[cell] == digit);
    for (const auto [cell, digit] : step.eliminations) REQUIRE(made.solution[cell] != digit);
  }
}

TEST_CASE("Each shape has the oracle's houses, and grids that need each other", "[overlaps]") {
  const std::string name = GENERATE(from_range(shapeNames()));
  const Made made = madeOn(name, 1, {.levels = {"medium"}}).front();
  std::set<std::vector<std::size_t>> houses;
  for (const House house : made.puzzle.layout->houses()) {
    std::vector<std::size_t> cells;
    for (const Cell cell : made.puzzle.layout->shapeOf(house).cells) cells.push_back(indexOf(cell));
    houses.insert(cells);
  }
  const oracle::Houses expected = oracle::housesOf(oracle::shapeNamed(name));
  CHECK(houses == std::set(expected.begin(), expected.end()));
  CHECK(made.puzzle.layout->houseCount() == houses.size());
  CHECK(solve(made.puzzle).count == 1);
  CHECK(made.rating->level == "medium");
  for (const Puzzle& grid : gridsOf(made.puzzle))
    CHECK(oracle::solutions(grid.clues.text()).size() == 2);
}

TEST_CASE("Steps are sound where grids share whole rows, or only touch", "[overlaps]") {
  const std::string name = GENERATE("butterfly", "windmill");
  for (const Made& made : madeOn(name, 6, {.levels = {"expert", "evil"}})) {
    requireSoundSteps(made);
    if (name == "butterfly")
      CHECK(oracle::solutions(made.puzzle.clues.text(), 2,
                              oracle::housesOf(oracle::shapeNamed(name))) ==
            std::vector{made.solution.text()});
  }
}

TEST_CASE("A fish uses its own grid's rows, though another grid shares them", "[overlaps]") {
  const SharedLayout layout = layoutNamed("butterfly");
  Puzzle position{Grid(144), std::vector(144, layout->allDigits()), layout};
  for (const int row : {4, 10}) {
    for (const int column : {0, 2, 3, 4, 5, 6, 8})
      position.pencilMarks[indexOf(layout->cellAt(row, column))].erase(Digit{1});
  }
  const std::vector<Step> steps = listInstances(position, {techniqueNamed("x_wing")});
  REQUIRE(steps.size() == 1);
  CHECK(steps[0].eliminations.size() == 14);
  for (const auto [cell, digit] : steps[0].eliminations) CHECK(layout->rowOf(cell) >= 3);
}

TEST_CASE("Small grids that overlap take rules, as the oracle reads them", "[overlaps]") {
  const std::string rule = GENERATE("killer", "odd_even", "kropki_pairs", "thermo");
  const std::string name = "4x4+r1c1+r3c3+" + rule;
  for (const Made& made : madeOn(name, 3, {})) {
    std::vector<oracle::Constraint> constraints;
    for (const auto& [kind, cells, value] : made.puzzle.layout->constraints()) {
      constraints.push_back({std::string(kind->name), {}, value});
      for (const Cell cell : cells) constraints.back().cells.push_back(indexOf(cell));
    }

    CHECK(oracle::constrainedSolutions(made.puzzle.clues.text(), 2,
                                       oracle::housesOf({{{0, 0}, {2, 2}}, 2, 2}),
                                       constraints) == std::vector{made.solution.text()});
    requireSoundSteps(made);
    CHECK(fingerprintOf(canonicalForm(made.puzzle)) == fingerprintOf(made.puzzle));
  }
}

TEST_CASE("Marks and lines keep out of the holes", "[overlaps]") {
  const std::string rule = GENERATE("quadruple", "kropki", "greater_than", "arrow", "renban");
  for (const Made& made : madeOn("6x6+r1c4+r5c1+" + rule, 4, {.levels = {"medium"}})) {
    CHECK(solve(made.puzzle).count == 1);
    requireSoundSteps(made);
  }
}

TEST_CASE_METHOD(Sandbox, "Each shape is known by its rows or its line", "[overlaps]") {
  const std::string name = GENERATE(from_range(shapeNames()));
  const oracle::Shape& shape = oracle::shapeNamed(name);
  const Made made = madeOn(name, 1, {.levels = {"easy"}}).front();
  const std::string cells = made.puzzle.clues.text();
  std::string zeros = cells;
  std::ranges::replace(zeros, '.', '0');
  for (const std::string& text :
       {cells + "\n", asRows(cells, shape, ".", "") + "\n", asRows(cells, shape, " "),
        asRows(cells, shape, "."), asRows(zeros, shape, "0")}) {
    CAPTURE(text);
    write("in.txt", text + "\n" + text);
    const std::vector expected(2, made.solution.text());
    CHECK(run("ninefold solve in.txt --format line").lines() == expected);
    CHECK(run("ninefold solve in.txt --format line --layout " + name).lines() == expected);
  }
}

TEST_CASE_METHOD(Sandbox, "Placed shapes are read back from each format", "[overlaps]") {
  const std::string name =
      GENERATE("9x9+r1c1+r1c7", "4x4+r1c1+r1c3", "4x4+r1c3+r3c1", "6x6+r1c4+r5c1");
  const std::string format = GENERATE("text", "csv");
  const std::string make = "ninefold generate -n 2 --seed 1 --layout " + name;
  const Ran ran = run(make + " --format " + format + " | ninefold solve --format line");
  CHECK(ran.status == 0);
  CHECK(ran.out == run(make + " | ninefold solve --format line").out);
}

TEST_CASE_METHOD(Sandbox, "A proof of a shape's draft is read back", "[overlaps]") {
  const std::string cells = std::string(152, '.') + "4";
  CHECK_THAT(run("ninefold check --layout twin " + cells + " --format text | ninefold convert").out,
             mentions(cells));
}

TEST_CASE_METHOD(Sandbox, "One short row of a shape is one error", "[overlaps]") {
  const std::string rows =
      asRows(madeOn("twin", 1).front().puzzle.clues.text(), oracle::shapeNamed("twin"), ".");
  write("in.txt", rows);
  const Ran ran = run("sed '5s/.$//' in.txt | ninefold solve");
  CHECK(ran.lines().size() == 1);
  CHECK_THAT(ran.err, mentions(":5: row 5 of the twin"));
}

TEST_CASE_METHOD(Sandbox, "A pattern may mark a shape's holes as blanks", "[overlaps]") {
  const std::string make = "ninefold generate --layout 4x4+r1c3+r3c1 --seed 1 --pattern ";
  write("holes.txt", "..xxx.\n..x.xx\nxx.xxx\nxxx.xx\nxx.x..\n.xxx..\n");
  write("cells.txt", "  xxx.\n  x.xx\nxx.xxx\nxxx.xx\nxx.x\n.xxx\n");
  const Ran ran = run(make + "holes.txt");
  CHECK(ran.status == 0);
  CHECK(ran.out == run(make + "cells.txt").out);
  CHECK_THAT(run("sed -i 1s/./x/ holes.txt; " + make + "holes.txt").err,
             mentions("between the grids"));
}

// Each of a 4x4's 288 grids leaves 12 for another that shares one box.
TEST_CASE_METHOD(Sandbox, "A census counts a small shape, and says when one is too large",
                 "[overlaps]") {
  const std::string name = GENERATE("4x4+r1c1+r3c3", "4x4+r1c3+r3c1");
  CHECK_THAT(run("ninefold census --layout " + name).out, mentions(R"("grids":"3456")"));
  CHECK_THAT(run("ninefold census --layout 6x6+r1c4+r5c1").out, mentions("out of reach"));
}

TEST_CASE_METHOD(Sandbox, "Cells that fit two shapes alike need --layout", "[overlaps]") {
  std::string places(441, '.');
  places[3 * 21 + 10] = '5';
  write("in.txt", places + "\n");
  CHECK_THAT(run("ninefold convert in.txt").err,
             mentions("in.txt:1: the cells fit sohei and windmill alike; give --layout"));
  CHECK_THAT(run("ninefold convert in.txt --layout sohei").out, mentions(R"("layout":"sohei")"));
}

TEST_CASE_METHOD(Sandbox, "A layout file's grids travel with its puzzles", "[overlaps]") {
  run("ninefold generate --layout fixtures/layout-v1-grids.json --level medium --seed 1 -o "
      "a.jsonl");
  const auto record = nlohmann::json::parse(read("a.jsonl"));
  CHECK(record["grids"].dump() == "[[0,0],[4,3],[8,0]]");
  CHECK(record["symmetry"] == "flip");
  CHECK(
      oracle::solutions(record["puzzle"], 2, oracle::housesOf({{{0, 0}, {4, 3}, {8, 0}}, 2, 3})) ==
      std::vector<std::string>{record["solution"]});
  for (const std::string format : {"jsonl", "csv", "text"}) {
    const Ran ran = run("ninefold convert a.jsonl --format " + format + " | ninefold grade");
    CHECK(nlohmann::json::parse(ran.out)["rating"] == record["rating"]);
  }
  CHECK_THAT(run("ninefold explain a.jsonl").out, mentions("of the grid at r5c4"));
  CHECK_THAT(
      run("ninefold generate --layout fixtures/layout-v1-grids.json --symmetry rotate180").err,
      mentions("do not lie in rotate180 symmetry"));
}

TEST_CASE_METHOD(Sandbox, "Stored records with grids and constraints open whole", "[overlaps]") {
  const std::vector<std::string> stored = run("cat fixtures/records-v1-rules.jsonl").lines();
  const std::vector<std::string> again =
      run("ninefold grade fixtures/records-v1-rules.jsonl").lines();
  REQUIRE(again.size() == stored.size());
  for (std::size_t at = 0; at < stored.size(); ++at) {
    auto before = nlohmann::json::parse(stored[at]);
    auto after = nlohmann::json::parse(again[at]);
    for (const char* field : {"layout", "grids", "cages", "constraints", "solution"})
      CHECK(after[field] == before[field]);
  }
}

TEST_CASE_METHOD(Sandbox, "Grids that cannot lie so are refused with the reason", "[overlaps]") {
  const auto [grids, cause] = GENERATE(table<std::string, std::string>(
      {{"[[0,0],[5,6]]", "the grid at r1c1 and the grid at r6c7 do not overlap in whole boxes"},
       {"[[0,0],[0,9]]", "no chain of shared boxes joins the grid at r1c10"},
       {"[[0,0],[6,6],[0,0]]", "is there twice"},
       {"[[0,0]]", "two or more corners"},
       {"[[0,0],[6,6],[12,12],[18,18],[24,24],[30,30],[36,36],[42,42],[48,48],[54,54],[60,60],[66,"
        "66],[72,72],[78,78],[84,84]]",
        "1089 cells, and the limit is 1024"}}));
  write("own.json", R"({"size": 9, "grids": )" + grids + "}");
  CHECK_THAT(run("ninefold generate --layout own.json").err,
             mentions("own.json:1") && mentions(cause));
  CHECK_THAT(run("ninefold generate --layout twin+sandwich").err,
             mentions("no room for clues outside"));
}

TEST_CASE_METHOD(Sandbox, "A shogun turns on a page, and says when it is too small", "[overlaps]") {
  run("ninefold generate --layout shogun --level easy --seed 1 -o a.jsonl");
  CHECK(run("ninefold print a.jsonl --per-page 1 --page a4 -o a.pdf").err.empty());
  CHECK_THAT(run("ninefold print a.jsonl --width 180mm -o a.pdf").err,
             mentions("a shogun under 203 mm wide has cells too small to write in"));
}

}  // namespace
}  // namespace ninefold::test
