#include <nlohmann/json.hpp>

#include "tests/helpers/catch.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

using nlohmann::json;

TEST_CASE_METHOD(Sandbox, "A hint is the first step of the path", "[cli]") {
  const json path = json::parse(run("ninefold explain samples/position.txt").out)["steps"];
  const json hint = json::parse(run("ninefold explain samples/position.txt --next").out)["steps"];
  CHECK(hint == json::array({path[0]}));
  CHECK(hint[0]["technique"] == "x_wing");
  CHECK(hint[0]["placements"].empty());
  CHECK(hint[0]["eliminations"][0]["digit"].is_number());
}

TEST_CASE_METHOD(Sandbox, "The text marks a pattern and its eliminations without colour", "[cli]") {
  const Ran ran =
      run("ninefold explain samples/position.txt --next --format text | tail -n 14 | head -n 13");
  CHECK(std::ranges::count(ran.out, '*') == 4);
  CHECK(std::ranges::count(ran.out, '-') > 0);
}

TEST_CASE_METHOD(Sandbox, "Uniqueness techniques need a unique puzzle", "[cli]") {
  std::string marks;
  for (int cell = 0; cell < 81; ++cell)
    marks += cell == 0 || cell == 1 || cell == 27 ? "12......." : "123456789";
  const json record =
      json::parse(run("ninefold explain --technique unique_rectangle,naked_pair " + marks).out);
  CHECK(record["status"] == "multiple");
  CHECK(record["candidates"] == marks);
  CHECK_THAT(record["steps"].dump(), mentions("naked_pair") && !mentions("unique_rectangle"));
}

TEST_CASE_METHOD(Sandbox, "Uniqueness techniques can be switched off", "[cli]") {
  run("ninefold generate -n 5 --seed 1 --require unique_rectangle -o made.jsonl");
  CHECK_THAT(read("made.jsonl"), mentions("unique_rectangle"));
  const Ran ran = run("ninefold grade made.jsonl --config samples/no-uniqueness.json");
  CHECK(ran.lines().size() == 5);
  CHECK_THAT(ran.out, !mentions("unique_rectangle"));
}

TEST_CASE_METHOD(Sandbox, "The page is self-contained, names no file, and its title stays text",
                 "[cli]") {
  const Ran ran = run("ninefold explain samples/position.txt --title '<script>.txt' -o page.html");
  CHECK(ran.status == 0);
  CHECK_THAT(read("page.html"), mentions("\\u003cscript>.txt") && !mentions("<script>.txt") &&
                                    !mentions("position.txt") && !mentions("http") &&
                                    !mentions("src="));
  CHECK(read("page.html").ends_with("</html>\n"));
  CHECK(run("ninefold grade samples/week.txt -o ratings.html").status == 2);
}

}  // namespace
}  // namespace ninefold::test
