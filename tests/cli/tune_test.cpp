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
