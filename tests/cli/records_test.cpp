#include <nlohmann/json.hpp>

#include "tests/helpers/catch.hpp"
#include "tests/helpers/oracle.hpp"
#include "tests/helpers/puzzles.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

using nlohmann::json;

std::vector<json> recordsOf(const Ran& ran) {
  std::vector<json> records;
  for (const std::string& line : ran.lines()) records.push_back(json::parse(line));
  return records;
}

TEST_CASE_METHOD(Sandbox, "A generated record grades to the same rating", "[cli]") {
  const json made =
      json::parse(run("ninefold generate --level hard --seed 9 | tee made.jsonl").out);
  CHECK(made["schema"] == 1);
  CHECK(made["layout"] == "9x9");
  CHECK(made["symmetry"] == "rotate180");
  CHECK(made["seed"] == 9);
  CHECK(made["index"] == 0);
  CHECK(oracle::solutions(made["puzzle"]) == std::vector<std::string>{made["solution"]});
  const json graded = json::parse(run("ninefold grade made.jsonl").out);
  CHECK(graded["rating"] == made["rating"]);
  CHECK(graded["source"] == json{{"file", "made.jsonl"}, {"line", 1}});
}

TEST_CASE_METHOD(Sandbox, "A fresh seed is recorded, and makes the batch again", "[cli]") {
  const Ran first = run("ninefold generate -n 3");
  const std::string seed = recordsOf(first).front()["seed"].dump();
  CHECK(run("ninefold generate -n 3 --seed " + seed).out == first.out);
  CHECK(run("ninefold generate -n 3").out != first.out);
}

TEST_CASE_METHOD(Sandbox, "Each level gets its own batch, easiest first", "[cli]") {
  const Ran ran = run(R"(
      for level in easy hard; do ninefold generate -n 3 --seed 1 --level $level; done > apart
      ninefold generate --per-level 3 --seed 1 --level hard,easy | cmp - apart &&
      ninefold generate --per-level 2 --format csv | cut -d, -f7 | uniq -c | xargs)");
  CHECK(ran.out == "1 level 2 beginner 2 easy 2 medium 2 hard 2 expert 2 evil\n");
}

TEST_CASE_METHOD(Sandbox, "Every format reads back", "[cli]") {
  const std::string format = GENERATE("jsonl", "json", "csv", "text", "line");
  const std::string command = GENERATE("grade", "solve", "check", "convert", "canon --unique");
  const Ran expected = run("ninefold solve samples/week.txt --format line");
  CAPTURE(format, command);
  const Ran ran = run("ninefold " + command + " samples/week.txt --format " + format +
                      " | ninefold solve --format line");
  CHECK(ran.status == 0);
  CHECK(ran.lines().size() == 7);
  CHECK(ran.out == expected.out);
}

TEST_CASE_METHOD(Sandbox, "Other programs' formats are written, and read back", "[cli]") {
  const std::string format = GENERATE("sdk", "sdm", "ss", "opensudoku", "ipuz", "sudokupad");
  const Ran ran = run("ninefold convert samples/week.txt -o a." + format +
                      " && ninefold convert --format line < a." + format);
  CHECK(ran.status == 0);
  CHECK(ran.out == run("grep -v '^#' samples/week.txt | cut -c1-81").out);
  CHECK(read("a." + format).find("schema") == std::string::npos);
}

TEST_CASE_METHOD(Sandbox, "A link or a grid can be an argument", "[cli]") {
  const std::string name = GENERATE("link.txt", "solo.txt", "framed.ss", "fpuzzles.json");
  CHECK(run("ninefold convert --format line \"$(cat fixtures/forms/" + name + ")\"").out ==
        read("fixtures/forms/puzzle.txt").substr(0, 81) + "\n");
}

TEST_CASE_METHOD(Sandbox, "CSV keeps pencil marks, and keeps a full grid from being a number",
                 "[cli]") {
  const auto candidatesFrom = [&](const std::string& format) {
    return json::parse(
        run("ninefold convert fixtures/forms/marks.txt --format " + format + " | ninefold grade")
            .out)["candidates"];
  };
  CHECK(candidatesFrom("csv") == candidatesFrom("json"));
  const std::string full = seededPuzzles(1, 32).front().solution.text();
  CHECK(run("ninefold convert --format csv " + full + " | tee a.csv")
            .lines()
            .at(1)
            .starts_with("'" + full + ","));
  CHECK(run("ninefold convert a.csv --format line").out == full + "\n");
}

TEST_CASE_METHOD(Sandbox, "The proofreader reports a repair and a wrong solution", "[cli]") {
  const auto records = recordsOf(run("ninefold check samples/faulty.txt"));
  CHECK(records.at(0)["repairs"][0]["action"] == "add");
  CHECK(records.at(0)["symmetry_break"]["symmetry"] == "rotate180");
  CHECK(records.at(1)["solutions"] == 0);
  CHECK_THAT(run("ninefold check samples/faulty.txt --format text").out,
             mentions("+ to mend it, add"));
  write("a.csv", "puzzle,solution\n" + records.at(3)["puzzle"].get<std::string>() + "," +
                     std::string(81, '1'));
  const Ran wrong = run("ninefold check a.csv");
  CHECK(wrong.status == 1);
  CHECK(json::parse(wrong.out)["solution_is_right"] == false);
}

TEST_CASE_METHOD(Sandbox, "Version 1 records open whole", "[cli]") {
  const auto stored = recordsOf(run("cat fixtures/records-v1.jsonl"));
  REQUIRE(stored.size() == 2);
  CHECK(recordsOf(run("ninefold canon --unique fixtures/records-v1.jsonl")) == stored);
  CHECK(run("ninefold solve fixtures/records-v1.csv --format line").lines() ==
        std::vector<std::string>{stored[0]["solution"], stored[1]["solution"]});
}

TEST_CASE_METHOD(Sandbox, "The extension of the output chooses the format", "[cli]") {
  run("for name in a.json a.csv a.txt a.other; do ninefold grade samples/week.txt -o $name; done");
  CHECK(json::parse(read("a.json")).size() == 7);
  CHECK(read("a.csv").starts_with("puzzle,solution,"));
  CHECK_THAT(read("a.txt"), mentions("┌───────┬") && !mentions("\x1b"));
  CHECK(read("a.other").starts_with("{\"schema\":1,"));
}

TEST_CASE_METHOD(Sandbox, "Faulty puzzles get records of their own, and the rest go on", "[cli]") {
  const Ran ran = run("ninefold grade samples/faulty.txt");
  CHECK(ran.status == 1);
  std::vector<std::string> statuses;
  for (const json& record : recordsOf(ran)) {
    statuses.push_back(record["status"]);
    CHECK(record.contains("rating") == (record["status"] == "unique"));
  }
  CHECK(statuses == std::vector<std::string>{"multiple", "unsolvable", "invalid", "unique"});
  CHECK_THAT(ran.err, mentions("samples/faulty.txt:7: 80 cells, expected 81"));
  CHECK(run("ninefold grade -q samples/faulty.txt").err.empty());
}

TEST_CASE_METHOD(Sandbox, "Solutions are counted and listed", "[cli]") {
  const std::string puzzle = recordsOf(run("ninefold solve samples/faulty.txt")).front()["puzzle"];
  std::vector<std::string> expected = oracle::solutions(puzzle, 1000);
  std::ranges::sort(expected);
  CHECK(json::parse(run("ninefold solve --limit 1000 " + puzzle).out)["solutions"] ==
        expected.size());
  CHECK(json::parse(run("ninefold solve --limit 1 " + puzzle).out)["status"] == "solved");
  CHECK(json::parse(run("ninefold solve --all " + puzzle).out)["all_solutions"] == json(expected));
  CHECK(run("ninefold solve --all --format line " + puzzle).lines() == expected);
  CHECK(run("ninefold solve --format line " + puzzle).out == "multiple\n");
}

TEST_CASE_METHOD(Sandbox, "A typed puzzle may start with a dash", "[cli]") {
  const Solved made = seededPuzzles(1, 30).front();
  const std::string puzzle = "--" + made.solution.text().substr(2);
  CHECK(run("ninefold solve --format line " + puzzle).out == made.solution.text() + "\n");
}

TEST_CASE_METHOD(Sandbox, "Disguised repeats are dropped, and the first is kept as it came",
                 "[cli]") {
  Random random(31);
  const std::vector<Solved> made = seededPuzzles(2, 31);
  const std::string first = made[0].puzzle.clues.text() + "\n";
  const std::string second = made[1].puzzle.clues.text() + "\n";
  write("in.txt", first + disguised(made[0].puzzle, random).clues.text() + "\n" + second + first);
  const Ran ran = run("ninefold canon --unique in.txt --format line");
  CHECK(ran.out == first + second);
  CHECK_THAT(ran.err, mentions("dropped 2 repeats"));
}

TEST_CASE_METHOD(Sandbox, "A summary counts what the records say", "[cli]") {
  const json summary = json::parse(run("ninefold grade samples/week.txt --summary").out);
  std::map<std::string, int> levels;
  for (const json& record : recordsOf(run("ninefold grade samples/week.txt")))
    ++levels[record["rating"]["level"]];
  for (const auto& [level, count] : summary["levels"].items()) CHECK(count == levels[level]);
  int scored = 0;
  for (const json& count : summary["scores"]) scored += count.get<int>();
  CHECK(scored == 7);
  CHECK_THAT(run("ninefold grade samples/week.txt --summary -o all.json").out, mentions("Levels"));
  CHECK(json::parse(read("all.json")).size() == 7);
}

}  // namespace
}  // namespace ninefold::test
