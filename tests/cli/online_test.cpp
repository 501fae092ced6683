#include <algorithm>

#include <nlohmann/json.hpp>

#include "formats/words/wording.hpp"
#include "grader/config/config_file.hpp"
#include "grader/explain/hint.hpp"
#include "support/json.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/layouts.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

// Whether each step's premises are gone by its turn, if the one at `skipped` is left out.
bool runHolds(const Puzzle& position, const std::vector<Step>& run, std::size_t skipped) {
  PencilGrid grid(position);
  for (std::size_t at = 0; at < run.size(); ++at) {
    const auto isLeft = [&](Candidate premise) {
      return grid.candidates(premise.cell).contains(premise.digit);
    };
    if (at == skipped) continue;
    if (std::ranges::any_of(run[at].premises, isLeft)) return false;
    grid.apply(run[at]);
  }
  return true;
}

TEST_CASE("Hints alone finish a puzzle, and each needs all its steps", "[hints]") {
  const auto [layout, level, configName] =
      GENERATE(table<std::string, std::string, std::string>({{"9x9", "evil", "default"},
                                                             {"9x9", "expert", "basic"},
                                                             {"9x9+killer", "hard", "default"},
                                                             {"9x9+jigsaw", "hard", "default"},
                                                             {"samurai", "expert", "default"}}));
  const Made made = madeOn(layout, 1, {.levels = {level}}).front();
  const Rater rater(loadConfig(configName));
  Puzzle position = made.puzzle;
  std::size_t longest = 0;
  while (position.clues != made.solution) {
    const Hint hint = hintFor(made.puzzle, made.solution, position.clues,
                              rater.forLayout(*position.layout).ladder());
    CAPTURE(layout, position.clues.text());
    REQUIRE(hint.steps.back().placements.size() == 1);
    const auto [cell, digit] = hint.steps.back().placements.front();
    REQUIRE(position.clues[cell] == kBlank);
    REQUIRE(made.solution[cell] == digit);
    REQUIRE_THAT(Wording(Phrasebook::english(), *position.layout).nudgeOf(hint),
                 !mentions(position.layout->nameOf(cell)));
    for (std::size_t skipped = 0; skipped <= hint.steps.size(); ++skipped) {
      if (skipped + 1 != hint.steps.size())
        REQUIRE(runHolds(position, hint.steps, skipped) == (skipped == hint.steps.size()));
    }
    longest = std::max(longest, hint.steps.size());
    position.clues[cell] = digit;
  }
  CHECK(longest > 1);
}

TEST_CASE_METHOD(Sandbox, "A hint names wrong cells, and otherwise what its steps rest on",
                 "[hints]") {
  write("rows.txt", "1 2 3 4\n3 4 1 .\n. . . .\n. . . .\n");
  const std::string puzzle = "ninefold hint '12.4..1.2..3.3..' --entries ";
  CHECK(parseJson(run(puzzle + "1244..1.3..3.3..").out)["mistakes"] == Json{"r1c3", "r3c1"});

  const Json next = parseJson(run(puzzle + "rows.txt").out);
  CHECK(next["nudge"] == "Look at row 2. Technique: Full house.");
  CHECK(next["steps"][0]["cells"] == Json{"r2c4"});
  CHECK(next["steps"][0]["houses"][0]["cells"] == Json{"r2c1", "r2c2", "r2c3", "r2c4"});
  CHECK_THAT(run(puzzle + "1234341221434321").out, mentions("The puzzle is solved."));
  CHECK_THAT(run(puzzle + "123434122143432").err, mentions("15 cells, expected 16"));
  CHECK_THAT(run(puzzle + "1234341221434321 | ninefold hint").out, !mentions("solved"));
}

TEST_CASE_METHOD(Sandbox,
                 "Pencil marks neither settle a published puzzle, nor spoil one in silence",
                 "[hints]") {
  // Each word is a cell's candidates. In the first grid, only the marks of r1c1 choose between two
  // solutions.
  const auto gridWith = [](const std::string& first, const std::string& second) {
    return "echo " + first + second +
           " ..3. ...4  ..3. ...4 1... .2..  12.. 12.. ...4 ..3.  ...4 ..3. .2.. 1... | tr -d ' ' "
           "| ninefold ";
  };
  CHECK(run(gridWith("1.3.", "12..") + "solve --layout 4x4").status == 0);
  CHECK_THAT(run(gridWith("1.3.", "12..") + "play --layout 4x4").err,
             mentions("more than one solution"));
  CHECK_THAT(run(gridWith("1.3.", "12..") + "print --layout 4x4 -o a.svg").err,
             mentions("more than one solution"));
  CHECK_THAT(run(gridWith("1...", "..34") + "hint --layout 4x4").err,
             mentions("lack the right digit in r1c2"));
}

TEST_CASE_METHOD(Sandbox, "A day's page and record follow a replacement, and keep the seed back",
                 "[hints]") {
  const std::string edition = "ninefold edition --out site --archive a.db --seed 987654321 ";
  REQUIRE(
      run("mkdir site; echo mine >site/2027-01-04.json;" + edition + "--from 2027-01-04 --days 2")
          .status == 0);
  REQUIRE(run(edition + "--from 2027-01-05 --days 1 --format html,json").status == 0);
  const Json old = parseJson(read("site/2027-01-05.json"));
  REQUIRE(run(edition + "--replace 2027-01-04,2027-01-05 --report-url /times").status == 0);

  const Json manifest = parseJson(read("site/manifest.json"));
  const std::string page = read("site/2027-01-05.html");
  CHECK(read("site/2027-01-04.json") == "mine\n");
  CHECK(parseJson(read("site/2027-01-05.json"))["puzzle"] == manifest[1]["puzzle"]);
  CHECK(old["puzzle"] != manifest[1]["puzzle"]);
  CHECK_THAT(page, mentions(manifest[1]["puzzle"].get<std::string>()) && mentions("\"/times\""));
  CHECK_THAT(page + read("site/2027-01-05.json"),
             !mentions("987654321") && !mentions(manifest[0]["puzzle"].get<std::string>()));
  CHECK_THAT(run(edition + "--replace 2027-01-05").err, mentions("stops reporting times"));
  CHECK_THAT(run(edition + "--replace 2027-01-05").err, !mentions("stops reporting times"));
}

TEST_CASE_METHOD(Sandbox, "What a page cannot use is refused by name", "[hints]") {
  CHECK_THAT(run("ninefold play samples/week.txt --report-url javascript:x").err,
             mentions("not an address"));
}

TEST_CASE_METHOD(Sandbox, "tune leaves out the solves that used hints", "[hints]") {
  const Ran all = run("ninefold tune samples/synthetic-log.jsonl");
  CHECK(all.status == 0);
  CHECK_THAT(all.err, mentions("that used hints"));
  CHECK(run("grep '\"hints\":0' samples/synthetic-log.jsonl | ninefold tune").out == all.out);
}

}  // namespace
}  // namespace ninefold::test
