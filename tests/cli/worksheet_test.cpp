#include "tests/helpers/bindery.hpp"
#include "tests/helpers/catch.hpp"

namespace ninefold::test {
namespace {

TEST_CASE_METHOD(Bindery, "Each pupil has a sheet of their own, and the key answers it", "[cli]") {
  REQUIRE(run("ninefold worksheet -n 30 --layout 4x4,6x6,4x4 --seed 1 -o a.pdf --records a.jsonl")
              .status == 0);
  CHECK(run("ninefold canon --unique a.jsonl | wc -l").out == "90\n");
  CHECK(pageCountOf("a.pdf") == 35);
  CHECK(isOnlyBlack("a.pdf"));
  CHECK_THAT(textOf("a.pdf", 7), mentions("No. 7") && mentions("Name") && mentions("Date") &&
                                     mentions("Put 1–6") && !mentions("page"));

  const auto field = [&](const std::string& name) {
    return run("sed -n 20p a.jsonl | grep -o '\"" + name + R"(":"[^"]*' | tr -dc 1-9)").out;
  };
  const auto digitsOn = [&](int page) {
    return run("pdftotext -raw -f " + std::to_string(page) + " -l " + std::to_string(page) +
               " a.pdf - | tr -d ' \\n'")
        .out;
  };
  CHECK_THAT(digitsOn(7), mentions(field("puzzle")));
  CHECK_THAT(digitsOn(31), mentions("No.7" + field("solution")));
}

TEST_CASE_METHOD(Bindery, "A lesson's puzzles need its technique early, and nothing harder",
                 "[cli]") {
  REQUIRE(run("ninefold worksheet -n 4 --teach x_wing --level hard,expert --language fr --seed 1 "
              "-o a.pdf --records a.jsonl")
              .status == 0);
  CHECK(run("ninefold grade a.jsonl | grep -c '\"hardest\":\"x_wing\"'").out == "4\n");
  CHECK_THAT(textOf("a.pdf"), mentions("X-") && mentions("Chaque grille") && !mentions("Nom "));
  const auto stepsBefore = [&](const std::string& puzzles) {
    return std::stoi(run(puzzles + " | ninefold explain | sed 's/.*\"steps\"//; s/x_wing.*//' | "
                                   "grep -o '\"technique\"' | wc -l")
                         .out);
  };
  CHECK(stepsBefore("cat a.jsonl") <
        stepsBefore("ninefold generate -n 4 --require x_wing --seed 1"));
}

TEST_CASE_METHOD(Bindery, "A small killer's lessons are made, and give its own total", "[cli]") {
  const std::string make = "ninefold worksheet --layout 6x6+killer --seed 1 -o a.pdf --teach ";
  CHECK(run(make + "cage_last_cell").status == 0);
  REQUIRE(run(make + "rule_of_45").status == 0);
  CHECK_THAT(textOf("a.pdf"), mentions("the total is 21"));
  CHECK_THAT(run(make + "x_wing --level beginner").err, mentions("--teach"));
}

TEST_CASE_METHOD(Bindery, "Pictures need no font, and there is a tile for each blank", "[cli]") {
  const std::string make =
      "ninefold worksheet --layout 4x4 --seed 1 --tiles --records a.jsonl -o a.pdf --symbols ";
  REQUIRE(run(make + "WXYZ").status == 0);
  CHECK(run("pdftotext -l 1 a.pdf - | grep -v Fill | grep -o '[WXYZ]' | sort | uniq -c | xargs")
            .out == "4 W 4 X 4 Y 4 Z\n");
  REQUIRE(run(make + "pictures").status == 0);
  CHECK(run("pdftotext -l 1 a.pdf - | tr -dc 0-9").out == "1");
  CHECK_THAT(run("ninefold worksheet --layout 12x12 --symbols shapes -o a.pdf").err,
             mentions("up to 9x9"));
  CHECK_THAT(run("ninefold worksheet --layout samurai,samurai,9x9 --page a5 -o a.pdf").err,
             mentions("too small"));
}

}  // namespace
}  // namespace ninefold::test
