#include <future>

#include <ninefold/ninefold.hpp>

#include "tests/helpers/catch.hpp"
#include "tests/helpers/oracle.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

TEST_CASE("The library makes, solves, grades and explains", "[api]") {
  const Sudoku puzzle = generate({.level = "hard", .seed = 5});
  CHECK(Sandbox().run("ninefold generate --level hard --seed 5 --format line").out ==
        puzzle.cells() + "\n");
  CHECK(std::vector{solve(parse(puzzle.cells())).solution} == oracle::solutions(puzzle.cells()));
  CHECK(grade(puzzle).level == "hard");
  CHECK(grade(puzzle, Configuration("explainer")).score < 5);

  std::string cells = puzzle.cells();
  for (const Deduction& step : explain(puzzle)) {
    for (const auto [row, column, digit] : step.placements)
      cells.at(static_cast<std::size_t>(9 * row + column - 10)) = static_cast<char>('0' + digit);
  }
  CHECK(cells == solve(puzzle).solution);
}

TEST_CASE("The library says what is wrong", "[api]") {
  CHECK_THROWS_WITH(parse(std::string(80, '.')), mentions("line 1: 80 cells"));
  CHECK_THROWS_WITH(grade(parse(std::string(81, '.'))), mentions("more than one solution"));
  CHECK_THROWS_AS(generate({.level = "tough"}), std::runtime_error);
  CHECK_THROWS_WITH(generate({.level = "tough"}), mentions("unknown level \"tough\""));
  CHECK_THROWS_WITH(generate({.timeLimitSeconds = 0}), mentions("no puzzle found"));
  CHECK(solve(parse(std::string(16, '.'), "4x4+latin"), 1000).solutions == 576);
}

TEST_CASE("The library gives many threads the same answers as one", "[api]") {
  const Configuration basic("basic");
  const auto work = [&] {
    std::string results;
    for (const char* layout : {"9x9", "7x7+jigsaw", "12x12", "6x6+diagonal"}) {
      const Sudoku puzzle = generate({.level = "hard", .layout = layout, .seed = 6});
      results +=
          puzzle.cells() + std::to_string(grade(puzzle, basic).score) + explain(puzzle).back().text;
    }
    return results;
  };
  std::vector<std::future<std::string>> threads(6);
  for (auto& thread : threads) thread = std::async(std::launch::async, work);
  const std::string alone = work();
  for (auto& thread : threads) CHECK(thread.get() == alone);
}

}  // namespace
}  // namespace ninefold::test
