#include <nlohmann/json.hpp>

#include "tests/helpers/catch.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

TEST_CASE_METHOD(Sandbox, "A configuration tuned to labels generates in that style", "[cli]") {
  const Ran tuned =
      run("ninefold tune samples/synthetic-times.csv --target label --order mild,tricky,fiendish "
          "-o house.json");
  CHECK(tuned.status == 0);
  CHECK_THAT(tuned.out, mentions("Spearman") && mentions("Worst predicted"));
  CHECK_THAT(run("ninefold generate --config house.json --level fiendish").out,
             mentions(R"("level":"fiendish")"));
}

TEST_CASE_METHOD(Sandbox, "The levels of the kind that was not tuned follow the new units",
                 "[cli][long]") {
  const auto [tuned, other] =
      GENERATE(table<std::string, std::string>({{"9x9", "9x9+killer"}, {"9x9+killer", "9x9"}}));
  const Ran ran = run("set -e; ninefold generate -n 10 --seed 2 --level beginner,medium --layout " +
                      tuned + R"( |
      sed -E 's/^.(.*"score":([0-9]+))/{"seconds":\200,\1/' | ninefold tune -o house.json >report
      ninefold generate -n 3 --seed 3 --level medium --layout )" +
                      other + " | ninefold grade --config house.json");
  CHECK_THAT(ran.out, mentions(R"("level":"medium")") && !mentions(R"("level":"e)"));
}

struct MixedLog : Sandbox {
  // Each solve takes this many seconds for each point of the default score.
  void addSolves(const std::string& layout, int count, double pace) {
    for (const std::string& line :
         run("ninefold generate --seed 1 --layout " + layout + " -n " + std::to_string(count))
             .lines()) {
      nlohmann::json solve = nlohmann::json::parse(line);
      const double score = solve["rating"]["score"];
      solve["seconds"] = pace * score;
      solve["band"] = score < (layout == "9x9" ? 18 : 88) ? "quick" : "slow";
      log += solve.dump() + "\n";
    }
    write("log.jsonl", log);
  }

  std::string log;
};

TEST_CASE_METHOD(MixedLog, "One configuration fits both kinds of puzzle in a log", "[cli][long]") {
  addSolves("9x9", 60, 40);
  addSolves("9x9+killer", 50, 80);
  const Ran ran = run("ninefold tune log.jsonl -o house.json");
  CHECK(ran.status == 0);
  CHECK_THAT(ran.out, mentions("(puzzles without cages): 60") && mentions("(killers): 50") &&
                          mentions("Levels of killers"));
  std::map<std::string, int> close;
  for (const std::string& line : run("ninefold grade log.jsonl --config house.json").lines()) {
    const auto record = nlohmann::json::parse(line);
    const double ratio = record["rating"]["score"].get<double>() /
                         std::stod(record["metadata"]["seconds"].get<std::string>());
    close[record["layout"]] += std::abs(ratio - 1) < 0.2 ? 1 : 0;
  }
  CHECK(close["9x9"] >= 45);
  CHECK(close["9x9+killer"] >= 38);

  run("ninefold tune log.jsonl --target band --order quick,slow -o bands.json");
  CHECK(run("ninefold grade log.jsonl --config bands.json | grep -cE '\"level\":\"(quick|slow)'")
            .out == "110\n");
}

TEST_CASE_METHOD(MixedLog, "Two kinds that cannot share a scale get a warning", "[cli]") {
  addSolves("9x9", 12, 40);
  addSolves("9x9+killer", 6, 0.5);
  CHECK_THAT(run("ninefold tune log.jsonl").err,
             mentions("in log.jsonl (killers), times are about 0."));
}

TEST_CASE_METHOD(MixedLog, "A kind with too few solves is named and left out", "[cli]") {
  addSolves("9x9", 12, 40);
  const std::string alone = run("ninefold tune log.jsonl").out;
  addSolves("9x9+killer", 1, 40);
  const Ran ran = run("ninefold tune log.jsonl");
  CHECK(ran.status == 0);
  CHECK(ran.out == alone);
  CHECK_THAT(ran.err, mentions("the killers are left out: too little data: 1 puzzle"));
}

TEST_CASE_METHOD(Sandbox, "Labels with no order get one message", "[cli]") {
  const Ran ran = run("ninefold tune samples/synthetic-times.csv --target label");
  CHECK(ran.status == 2);
  CHECK(std::ranges::count(ran.err, '\n') == 1);
  CHECK_THAT(ran.err, mentions("--order"));
}

TEST_CASE_METHOD(Sandbox, "The daily plan climbs on a scale in seconds", "[cli][long]") {
  const Ran tuned = run(R"(
      awk -F, 'NR > 2 && NR < 103 { split($2, t, ":"); print $1 "," t[1] * 60; print $1 "," t[1] * 61 }' \
        samples/synthetic-times.csv | sed '1i puzzle,seconds' > a.csv
      ninefold tune a.csv --target seconds -o house.json)");
  CHECK_THAT(tuned.out, mentions("100 puzzles, merged from 200 rows"));
  CHECK_THAT(tuned.err, mentions("wrote house.json"));
  CHECK(
      run(R"(set -e; ninefold edition --config house.json --from 2027-01-04 --days 6 --seed 1 --out a
               grep -o '"score":[0-9.]*' a/manifest.json | cut -d: -f2 > scores; sort -nc scores)")
          .status == 0);
  CHECK(std::stod(read("scores")) > 60);
}

TEST_CASE_METHOD(Sandbox, "Ratings can be sorted, and compared with another configuration's",
                 "[cli]") {
  write("dear.json", R"({"schema": 3, "weights": {"techniques": {"pointing": {"hardest": 9}}}})");
  const auto column = [&](const std::string& options, int at) {
    return run("ninefold grade samples/{faulty,week}.txt --format csv " + options +
               " | tail -n +2 | cut -d, -f" + std::to_string(at) + " | grep .")
        .out;
  };
  CHECK(column("--compare dear.json", 8) == column("", 8));
  CHECK(column("--compare dear.json", 17) == column("--config dear.json", 8));
  write("scores", column("", 8));
  CHECK(column("--sort", 8) == run("sort -n scores").out);
  CHECK(column("--sort", 1).size() == column("", 1).size());
  CHECK_THAT(
      run("ninefold grade samples/week.txt --compare dear.json --summary --format jsonl").out,
      mentions(R"("moves":{"same level":5,"medium to hard":2})"));
  CHECK_THAT(
      run("ninefold grade samples/week.txt --compare dear.json --format csv | ninefold grade").out,
      !mentions("compared"));
}

TEST_CASE_METHOD(Sandbox, "JSON Lines and semicolons tune as commas do", "[cli]") {
  const Ran ran = run(R"(
      tail -n +2 samples/synthetic-times.csv | head -n 31 > a.csv
      tr , ';' < a.csv > b.csv
      tail -n +2 a.csv | sed -E 's/(.*),(.*),.*/{"puzzle": "\1", "time": "\2"}/' > c.jsonl
      for data in a.csv b.csv c.jsonl; do ninefold tune -q $data --target time | cksum; done | uniq | wc -l)");
  CHECK(ran.out == "1\n");
  CHECK(ran.err.empty());
}

TEST_CASE_METHOD(Sandbox, "The report is self-contained, and a file's name stays text", "[cli]") {
  run("head -n 30 samples/synthetic-times.csv > '<b>.csv'; ninefold tune '<b>.csv' --target time "
      "-o a.json --report a.html");
  CHECK_THAT(read("a.html"), mentions("<circle") && mentions("pointing.each") &&
                                 mentions("&#60;b&#62;.csv") && !mentions("<b>") &&
                                 !mentions("http"));
}

TEST_CASE_METHOD(Sandbox, "Tuning never replaces its own data", "[cli]") {
  const Ran ran =
      run("cp samples/synthetic-times.csv a.csv; ninefold tune a.csv --target time -o ./a.csv");
  CHECK(ran.status == 2);
  CHECK(read("a.csv") == read("samples/synthetic-times.csv"));
}

}  // namespace
}  // namespace ninefold::test
