#include <ranges>
#include <set>

#include "support/json.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/oracle.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

class SettersBench : public Sandbox {
 protected:
  Json answerTo(const std::string& command, const Json& record) const {
    write("in.json", record.dump());
    const Ran ran = run("ninefold " + command + " in.json");
    CAPTURE(command, record, ran.err);
    REQUIRE_FALSE(ran.out.empty());
    return Json::parse(ran.out);
  }

  Json generated(const std::string& options) const {
    return Json::parse(run("ninefold generate --seed 1 " + options).out);
  }
};

// Of a 6x6.
std::vector<std::string> solutionsByOracle(const Json& record, std::size_t limit) {
  std::vector<oracle::Constraint> constraints;
  for (const Json& cage : record.value("cages", Json()))
    constraints.push_back({"cage", cage["cells"], cage["sum"]});
  for (const Json& one : record.value("constraints", Json()))
    constraints.push_back({one["kind"], one.value("cells", Json::array()), one.value("value", 0)});
  return oracle::constrainedSolutions(record["puzzle"], limit, oracle::housesWithBoxes(2, 3),
                                      constraints);
}

Json withoutFirstClues(Json record, int count) {
  std::string clues = record["puzzle"];
  for (; count > 0; --count) clues.at(clues.find_first_not_of('.')) = '.';
  record["puzzle"] = clues;
  record.erase("solution");
  return record;
}

std::size_t cellOfSix(const std::string& name) {
  return static_cast<std::size_t>(6 * (name[1] - '1') + name[3] - '1');
}

TEST_CASE_METHOD(SettersBench,
                 "A draft's true candidates are exact, and its steps lose no solution",
                 "[setter]") {
  const std::string layout = GENERATE("6x6", "6x6+thermo", "6x6+odd_even", "6x6+consecutive_pairs");
  const Json draft =
      withoutFirstClues(generated("--minimal --symmetry none --layout " + layout), 1);
  const std::vector<std::string> solutions = solutionsByOracle(draft, 10'000);
  REQUIRE(solutions.size() > 1);
  std::vector<std::set<int>> digits(36);
  for (const std::string& solution : solutions) {
    for (std::size_t cell = 0; cell < digits.size(); ++cell)
      digits[cell].insert(solution[cell] - '0');
  }
  CHECK(answerTo("check", draft)["true_candidates"] == Json(digits));

  const Json path = answerTo("explain --draft", draft);
  CHECK_FALSE(path["steps"].empty());
  CHECK(path["stalled_cells"].size() >= 2);
  for (std::size_t cell = 0; cell < digits.size(); ++cell)
    CHECK(
        std::ranges::includes(path["stalled_candidates"][cell].get<std::set<int>>(), digits[cell]));
  for (const Json& step : path["steps"]) {
    for (const Json& placed : step["placements"])
      CHECK(digits[cellOfSix(placed["cell"])] == std::set{placed["digit"].get<int>()});
  }
}

TEST_CASE_METHOD(SettersBench,
                 "A constraint is spare just when the solution is the same without it",
                 "[setter]") {
  const std::string layout = GENERATE("6x6+thermo", "6x6+xv");
  const Json puzzle = generated("--level easy --layout " + layout);
  const Json spares = answerTo("check", puzzle)["spare_constraints"];
  std::vector<std::vector<std::size_t>> expected;
  for (std::size_t at = 0; at < puzzle["constraints"].size(); ++at) {
    Json fewer = puzzle;
    fewer["constraints"].erase(at);
    if (Json(solutionsByOracle(fewer, 2)) == Json::array({puzzle["solution"]}))
      expected.push_back(puzzle["constraints"][at].value("cells", Json::array()));
  }
  std::vector<std::vector<std::size_t>> named;
  for (const Json& spare : spares)
    std::ranges::transform(spare["cells"], std::back_inserter(named.emplace_back()), cellOfSix);
  CHECK(named == expected);
}

TEST_CASE_METHOD(SettersBench, "A draft is finished with no more clues than it lost", "[setter]") {
  const auto [layout, lost] = GENERATE(table<std::string, int>({{"6x6", 2}, {"6x6+thermo", 1}}));
  const Json draft =
      withoutFirstClues(generated("--minimal --symmetry none --layout " + layout), lost);
  const Json finished = answerTo("generate --seed 1 --symmetry none --from", draft);
  CHECK(solutionsByOracle(finished, 2).size() == 1);
  CHECK(std::ssize(finished["clue_changes"]) <= lost);
  std::string clues = draft["puzzle"];
  for (const Json& change : finished["clue_changes"]) {
    CHECK(change["action"] == "add");
    clues.at(cellOfSix(change["cell"])) = static_cast<char>('0' + change["digit"].get<int>());
  }
  CHECK(finished["puzzle"] == clues);
}

TEST_CASE_METHOD(SettersBench, "A puzzle brought to a level keeps its solution, marks and symmetry",
                 "[setter]") {
  const auto [layout, level] = GENERATE(table<std::string, std::string>(
      {{"9x9", "hard"}, {"9x9", "beginner"}, {"6x6+killer", "easy"}, {"6x6+jigsaw", "easy"}}));
  const Json before = generated("--level medium --layout " + layout);
  const Json after = answerTo("generate --seed 1 --level " + level + " --from", before);
  CHECK(answerTo("grade", after)["rating"]["level"] == level);
  for (const char* kept : {"solution", "cages", "regions"})
    CHECK(after.value(kept, Json()) == before.value(kept, Json()));
  const std::string clues = after["puzzle"];
  const auto areAlike = [](char one, char other) { return (one == '.') == (other == '.'); };
  CHECK(std::ranges::equal(clues, std::views::reverse(clues), areAlike));
  CHECK(after["clue_changes"].size() <= 16);
}

TEST_CASE_METHOD(SettersBench,
                 "What cannot be adjusted is told, and what needs nothing is left alone",
                 "[setter]") {
  write("killer.json", generated("--level medium --layout 6x6+killer").dump());
  CHECK_THAT(run("ninefold generate --from killer.json").err, mentions("no cell changed"));
  CHECK_THAT(run("ninefold generate --from killer.json --level evil").err,
             mentions("was too easy"));
  CHECK_THAT(run("ninefold generate --from 11.............. ").err,
             mentions("r1c1 and r1c2 are both 1"));
  CHECK_THAT(run("ninefold generate --from samples/week.txt").err,
             mentions("more than one puzzle"));
  CHECK(run("ninefold explain --draft samples/draft.txt -o draft.pdf && pdftotext draft.pdf - | "
            "grep -c 'logic stalls'")
            .out == "1\n");
  CHECK(
      run("ninefold check samples/draft.txt --format text | ninefold convert --format line").out ==
      run("ninefold convert samples/draft.txt --format line").out);
}

}  // namespace
}  // namespace ninefold::test
