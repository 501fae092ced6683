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

TEST_CASE("A count of solutions can be stopped", "[api]") {
  const Sudoku empty = parse(std::string(GENERATE(81U, 256U), '.'));
  int asked = 0;
  CHECK_THROWS_AS(solveUnlessStopped(empty, UINT64_MAX, [&] { return ++asked == 100; }), Stopped);
  CHECK(solveUnlessStopped(empty, 50, {}).solutions == 50);
  const Sudoku puzzle = generate({.layout = "6x6", .seed = 1});
  CHECK(solveUnlessStopped(puzzle, 2, [] { return false; }).solution == solve(puzzle).solution);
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
// A structured binding stops compiling if its type gains a member.
TEST_CASE("The types of the first release keep their members", "[api]") {
  const Sudoku puzzle = generate({"easy", "4x4", "none", 1, 60});
  const auto [level, score, hardest, guesses, techniques] = grade(puzzle);
  const auto [technique, text, placements, eliminations] = explain(puzzle).front();
  CHECK(level == "easy");
  CHECK(placements.size() == 1);
}

TEST_CASE("An explainer words the same steps in its language", "[api]") {
  const Sudoku puzzle = generate({"hard", "9x9", "none", 1, 60});
  const Explainer spanish("es");
  const std::vector<DetailedDeduction> english = explainInDetail(puzzle);
  const std::vector<DetailedDeduction> translated = spanish.explain(puzzle);
  REQUIRE(translated.size() == english.size());
  for (std::size_t at = 0; at < english.size(); ++at) {
    CHECK(translated[at].technique == english[at].technique);
    CHECK_THAT(translated[at].text, mentions(spanish.name(english[at].technique)));
  }
  CHECK(spanish.hint(puzzle).nudge != hint(puzzle).nudge);
  CHECK_THAT(spanish.description("x_wing"), mentions("columnas"));
  CHECK(spanish.warning().empty());
  CHECK_THROWS_WITH(Explainer("klingon"), mentions("klingon"));
}

TEST_CASE("The library's batches are the program's, and can be stopped", "[api]") {
  const std::vector<Sudoku> batch = generateBatch({.count = 3,
                                                   .clues = "26-30",
                                                   .require = {"pointing"},
                                                   .keep = "25" + std::string(79, '.'),
                                                   .seed = 2});
  const Ran ran =
      Sandbox().run("ninefold generate -n 3 --clues 26-30 --require pointing --seed 2 --keep 25" +
                    std::string(79, '.'));
  std::vector<Sudoku> read;
  for (const Reading& reading : readText(ran.out)) read.push_back(reading.puzzle.value());
  CHECK(read == batch);

  const std::vector<Graded> graded = gradeBatch({parse(std::string(81, '.')), batch[0]});
  CHECK_THAT(graded[0].error, mentions("more than one solution"));
  CHECK(graded[1].grade->hardest == "pointing");
  const Workers stopping{.shouldStop = [] { return true; }};
  CHECK_THROWS_AS(gradeBatch(batch, {}, stopping), Stopped);
  CHECK_THROWS_AS(generateBatch({}, {}, stopping), Stopped);
}

}  // namespace ninefold::test
