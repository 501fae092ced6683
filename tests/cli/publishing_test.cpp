#include <set>

#include "tests/helpers/catch.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

TEST_CASE_METHOD(Sandbox, "An edition mixes layouts, and says when one runs out", "[cli]") {
  write("plan.json", R"({"title": "Mixed", "print": {"symbols": "letters"}, "weekdays": {"monday": [
      {"layout": "6x6", "level": "easy"}, {"layout": "9x9+jigsaw"}, {"layout": "16x16"},
      {"layout": "samples/three-orthogonal.json", "clues": 16}]}})");
  const Ran ran =
      run("ninefold edition --plan plan.json --from 2027-01-04 --days 175 --seed 1 --out out");
  CHECK(ran.status == 1);
  CHECK_THAT(ran.err, mentions("2027-06-21/4: 4x4+custom has run out"));
  CHECK(run("ninefold solve out/manifest.csv --format line | sort -u").lines().size() == 99);
}

TEST_CASE_METHOD(Sandbox, "The proof and the explanation show a layout's letters, as print does",
                 "[cli]") {
  write("plan.json",
        R"({"title": "T", "weekdays": {"monday": {"layout": "samples/three-orthogonal.json"}}})");
  run("ninefold edition --plan plan.json --from 2027-01-04 --days 1 --out out; "
      "ninefold explain out/manifest.json -o steps.html");
  CHECK(run("grep -o '>d</text>' out/proof.html | wc -l").out == "16\n");
  CHECK(run("grep -o '>d.u003c/text>' steps.html | wc -l").out == "8\n");
}

TEST_CASE_METHOD(Sandbox, "An edition writes its files, and lost ones can be remade", "[cli]") {
  const std::string edition = "ninefold edition -q --plan weekly --archive a.db --out out ";
  run(edition + "--from 2027-01-02 --days 8");
  const Ran listed = run("LC_ALL=C ls out | grep -v -e medium -e hard | xargs");
  CHECK(listed.out ==
        "2027-01-02-easy-solution.pdf 2027-01-02-easy.pdf 2027-01-09-easy-solution.pdf "
        "2027-01-09-easy.pdf manifest.csv manifest.json proof.html\n");
  CHECK_THAT(run("pdftotext out/2027-01-09-easy.pdf -").out,
             mentions("No. 4") && mentions("Solution to\nNo. 1") && mentions("9 January 2027"));
  CHECK(run("cp -r out before; rm out/2027-01-09*; " + edition +
            "--from 2027-01-09 --days 1; diff -r out before")
            .status == 0);
  CHECK(run("cmp <(ninefold solve out/manifest.csv --format line) <(ninefold solve "
            "out/manifest.json --format line)")
            .status == 0);
}

TEST_CASE_METHOD(Sandbox, "Two editions at once issue each date once", "[cli]") {
  const Ran ran = run(R"(
      for out in a b; do ninefold edition -q --from 2027-01-04 --days 6 --archive a.db --out $out & done; wait
      cmp a/manifest.json b/manifest.json && ninefold archive export a.db | wc -l)");
  CHECK(ran.out == "6\n");
  CHECK(ran.err.empty());
}

TEST_CASE_METHOD(Sandbox, "Two editions at once share a folder, and no number", "[cli]") {
  const Ran ran = run(R"sh(
      for day in 04 07; do ninefold edition -q --from 2027-01-$day --days 3 --archive a.db --out out & done; wait
      grep -o '"number":[0-9]*' out/manifest.json | sort -u | wc -l)sh");
  CHECK(ran.out == "6\n");
}

TEST_CASE_METHOD(Sandbox, "Another publication's manifest, or a damaged one, is not replaced",
                 "[cli]") {
  run("ninefold edition --from 2027-01-04 --days 1 --out out");
  CHECK_THAT(run("ninefold edition --plan weekly --out out").err,
             mentions("is of the publication \"daily\""));
  const Ran damaged = run(
      R"(sed -i 's/"solution":"./"solution":"/' out/manifest.json; ninefold edition --out out)");
  CHECK_THAT(damaged.err, mentions("manifest.json:2: not a sound record"));
}

TEST_CASE_METHOD(Sandbox, "An export restores issued dates, as JSON or as CSV", "[cli]") {
  const std::string format = GENERATE("json", "csv");
  const Ran ran = run(R"(
      week() { ninefold edition --from 2027-01-04 --days 2 --archive $1.db --out $1; }
      week a; ninefold archive export a.db --format )" +
                      format + R"( | ninefold archive add b.db; week b
      cmp a/2027-01-05.pdf b/2027-01-05.pdf)");
  CHECK(ran.status == 0);
}

TEST_CASE_METHOD(Sandbox, "Two batches at once share no puzzle", "[cli]") {
  const auto made = run("for run in 1 2; do ninefold generate -n 150 --seed 1 --archive a.db "
                        "--format line -o $run & done; wait; cat 1 2")
                        .lines();
  CHECK(std::set(made.begin(), made.end()).size() == 300);
}

TEST_CASE_METHOD(Sandbox, "After a kill or a full disk, all that was written is in the archive",
                 "[cli]") {
  const std::string generate =
      "ninefold generate -n 1000000 --no-grade --archive a.db --format line";
  run("ninefold archive add a.db samples/week.txt");
  run(GENERATE_COPY(
      generate +
          " > made & until [ -s made ] || ! kill -0 $!; do sleep 0.01; done; kill -9 $!; wait",
      "ulimit -f 200; " + generate + " > made"));
  const Ran checked =
      run("ninefold archive check a.db samples/week.txt made | grep -c '\"repeat\":true'; wc -l < "
          "made");
  CHECK(std::stoi(checked.lines().at(1)) > 0);
  CHECK(std::stoi(checked.lines().at(0)) == std::stoi(checked.lines().at(1)) + 7);
}

TEST_CASE_METHOD(Sandbox, "A back catalogue comes out as it went in, and says when it ran",
                 "[cli]") {
  const std::string puzzle = run("ninefold generate --seed 1 --format line").lines().at(0);
  write("old.csv",
        "Date,puzzle,level,note\n2019-05-06," + puzzle + ",Tough,\"=1+1, \"\"quoted\"\"\"\n");
  CHECK(run("ninefold archive add a.db old.csv").status == 0);
  const std::string metadata =
      R"("metadata":{"Date":"2019-05-06","level":"Tough","note":"=1+1, \"quoted\""})";
  CHECK_THAT(run("ninefold archive export a.db").out, mentions(puzzle) && mentions(metadata));
  CHECK_THAT(run("ninefold archive export a.db --format csv | ninefold solve").out,
             mentions(metadata));
  const Ran checked = run("ninefold archive check a.db " + puzzle);
  CHECK(checked.status == 1);
  CHECK_THAT(checked.err, mentions("repeats one that ran on 2019-05-06"));
  CHECK(run("ninefold archive export a.db -o a.db").status == 2);
}

TEST_CASE_METHOD(Sandbox, "Shares made under GNU parallel add up to the batch", "[cli]") {
  const Ran ran = run(R"(
      export PARALLEL_HOME=$PWD/.parallel
      shares() { parallel --joblog log --resume-failed 'ninefold generate -n 50 --seed 4 --shard {}/3 -o share-{}.jsonl' ::: 1 2 3; }
      mkdir share-2.jsonl; shares; rmdir share-2.jsonl; shares; tail -n +2 log | wc -l
      cmp <(ninefold canon --unique share-*.jsonl | sort) <(ninefold generate -n 50 --seed 4 | sort))");
  CHECK(ran.status == 0);
  CHECK(ran.out == "4\n");
}

TEST_CASE_METHOD(Sandbox, "An empty share adds nothing to a merge", "[cli]") {
  const std::string format = GENERATE("jsonl", "json", "csv");
  run("for i in 1 2 3; do ninefold generate -n 2 --seed 4 --shard $i/3 -o $i --format " + format +
      "; done");
  const Ran merged = run("ninefold canon --unique 3 1 2 3");
  CHECK(merged.status == 0);
  CHECK(merged.lines().size() == 2);
  CHECK(run("ninefold canon --unique 3 3").status == 1);
  CHECK(run("echo words > 3; ninefold canon --unique 1 3").status == 1);
}

TEST_CASE_METHOD(Sandbox, "A book is fit for the press", "[cli]") {
  const std::string title = R"(Zażółć (100%) <b> & \ Sudoku)";
  CHECK(run("ninefold print samples/faulty.txt samples/week.txt --per-page 4 --solutions -o b.pdf "
            "--title '" +
            title + "'")
            .status == 1);
  const Ran text = run("pdftotext b.pdf -");
  CHECK_THAT(text.out, mentions(title) && mentions("No. 8") && !mentions("No. 9"));
  CHECK(text.err.empty());
  CHECK(run("pdffonts b.pdf | awk 'NR > 2 { print $(NF - 4) }' | uniq").out == "yes\n");
  CHECK(run("pdftocairo -svg -l 1 b.pdf - | grep -o 'rgb([^)]*)' | sort -u | wc -l").out == "1\n");
}

TEST_CASE_METHOD(Sandbox, "Formats of one page get a file for each", "[cli]") {
  CHECK(run("ninefold print samples/grids.txt --width 60mm -o art.svg").status == 0);
  CHECK(files() == std::vector<std::string>{"art-1.svg", "art-2.svg"});
  CHECK_THAT(run("ninefold print samples/grids.txt --format png").err,
             mentions("name them with -o"));
}

}  // namespace
}  // namespace ninefold::test
