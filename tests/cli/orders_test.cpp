#include <algorithm>

#include "tests/helpers/catch.hpp"
#include "tests/helpers/oracle.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

struct Setter : Sandbox {
  std::vector<std::string> order(const std::string& options) const {
    const Ran ran = run("ninefold generate -n 2 --seed 1 --format line " + options);
    CAPTURE(options, ran.err);
    REQUIRE(ran.lines().size() == 2);
    for (const std::string& puzzle : ran.lines()) REQUIRE(oracle::solutions(puzzle).size() == 1);
    return ran.lines();
  }
};

TEST_CASE_METHOD(Setter, "Clues lie exactly on a pattern, at the level asked for", "[cli]") {
  const std::string file = GENERATE("samples/heart.txt", "samples/tree.txt");
  std::string mask = read(file);
  std::erase(mask, '\n');
  for (std::string puzzle : order("--level medium --pattern " + file)) {
    CHECK_THAT(run("ninefold grade " + puzzle).out, mentions(R"("level":"medium")"));
    std::ranges::replace_if(puzzle, [](char symbol) { return symbol != '.'; }, 'x');
    CHECK(puzzle == mask);
  }
}

TEST_CASE_METHOD(Setter, "A setter's clues and grid are kept", "[cli]") {
  for (const std::string& puzzle :
       order("--level hard --symmetry rotate180 --keep 2517" + std::string(77, '.'))) {
    CHECK(puzzle.starts_with("2517"));
    CHECK(puzzle.find('.', 77) == std::string::npos);
  }
  const std::string grid = oracle::solutions(std::string(81, '.'), 1).front();
  for (const std::string& puzzle : order("--clues 26 --solution " + grid))
    CHECK(oracle::solutions(puzzle).front() == grid);
}

TEST_CASE_METHOD(Setter, "Low clue counts are reached", "[cli]") {
  for (const std::string& puzzle : order("--clues 20 --symmetry none --no-grade"))
    CHECK(std::ranges::count(puzzle, '.') == 61);
}

TEST_CASE_METHOD(Setter, "An impossible order is refused with the reason", "[cli]") {
  const auto [options, reason] = GENERATE(table<std::string, std::string>({
      {"--clues 16", "proven"},
      {"--pattern xx..", "4 cells, expected 81"},
      {"--pattern " + std::string(63, 'x') + std::string(18, '.'), "row 8 and row 9 blank"},
      {"--pattern samples/heart.txt --symmetry rotate180", "does not have rotate180"},
      {"--pattern samples/heart.txt --keep 1" + std::string(80, '.'),
       "r1c1, where --pattern is blank"},
      {"--keep 11" + std::string(79, '.'), "r1c1 and r1c2 are both 1"},
      {"--keep samples/heart.txt", "a shape goes to --pattern"},
      {"--keep samples/week.txt", "more than one puzzle"},
      {"--keep 2517", "expected a whole grid"},
      {"--solution 1" + std::string(80, '.'), "more than one solution"},
      {"--layout 6x6 --require law_of_leftovers", "only for jigsaws"},
  }));
  const Ran ran = run("ninefold generate " + options);
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, mentions(reason));
}

}  // namespace
}  // namespace ninefold::test
