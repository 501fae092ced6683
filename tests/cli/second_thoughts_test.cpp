// Editions after their first run: replacing, replanning, and runs that go wrong.
#include <set>

#include "tests/helpers/catch.hpp"
#include "tests/helpers/newspaper.hpp"

namespace ninefold::test {
namespace {

std::string week(int monday, const std::string& more = "--archive a.db") {
  return "--from 2027-01-" + std::string(monday < 10 ? "0" : "") + std::to_string(monday) +
         " --days 3 " + more;
}

TEST_CASE_METHOD(Newspaper, "A replacement keeps its number, and the next day shows its solution",
                 "[cli]") {
  const std::string archive = GENERATE("--archive a.db", "");
  edition(week(4, archive + " --seed 1 --format svg"));
  const Manifest before = manifest();
  const std::string oldSvg = read("out/2027-01-06.svg");
  std::set<std::string> puzzles{before.at("01-05/1")["puzzle"]};
  for (int turn = 0; turn < 2; ++turn) {
    CHECK(edition("--replace 2027-01-05 --seed 1 " + archive).status == 0);
    CHECK(puzzles.insert(manifest().at("01-05/1")["puzzle"]).second);
  }
  CHECK(numbers() == "01-04/1=1 01-05/1=2 01-06/1=3 ");
  CHECK(manifest().at("01-06/1") == before.at("01-06/1"));
  CHECK_THAT(wordsIn("out/2027-01-06.pdf"),
             mentions(manifest().at("01-05/1")["solution"].get<std::string>()));
  CHECK(read("out/2027-01-06.svg") != oldSvg);
}

TEST_CASE_METHOD(Newspaper, "A forgotten or mistyped option is pointed out", "[cli]") {
  edition(week(4));
  CHECK_THAT(edition("--replace 2027-01-05 --archive a.db", "typo").err, mentions("check --out"));
  CHECK_THAT(edition("--replace 2027-01-05 --archive a.db --config basic").err,
             mentions("is --config missing?"));
  CHECK_THAT(edition("--replan --archive a.db").err, mentions("--replan needs --from"));

  edition(week(7), "next");
  const std::string page = read("next/2027-01-07.pdf");
  CHECK_THAT(edition(week(7, ""), "next").err, mentions("2027-01-07/1: left as it is"));
  CHECK((read("next/2027-01-07.pdf") == page));

  changePlan(R"({"title": "TRIAL"})");
  CHECK_THAT(edition(week(4), "other").err, mentions("knows the publication as \"Trial\""));
}

TEST_CASE_METHOD(Newspaper, "A publication has one spelling, unless its archive has two already",
                 "[cli]") {
  const auto [first, second] =
      GENERATE(table<std::string, std::string>({{"Écho", "écho"},
                                                {"Écho", "E\u0301cho"},
                                                {"Straße", "STRASSE"},
                                                {"İzmir Işık", "izmir ışık"}}));
  const auto issue = [&](const std::string& title, const std::string& options) {
    write("one.json", R"({"title": ")" + title + R"(", "weekdays": {"monday": {}}})");
    return run("ninefold edition --plan one.json --from 2027-01-04 " + options);
  };
  REQUIRE(issue(first, "--archive a.db --out a").status == 0);
  CHECK_THAT(issue(second, "--archive a.db --out b").err, mentions("knows the publication as"));
  CHECK(run("ninefold archive export a.db").lines().size() == 1);

  issue(second, "--out b");
  REQUIRE(run("ninefold archive add a.db b/manifest.json").status == 0);
  for (const Ran& ran : {issue(first, "--days 8 --archive a.db --out a"),
                         issue(second, "--days 8 --archive a.db --out b")}) {
    CHECK(ran.status == 0);
    CHECK_THAT(ran.err, mentions("the archive also has") && mentions("1 as issued before"));
  }
}

TEST_CASE_METHOD(Newspaper, "A warning about many puzzles is given once, with a count", "[cli]") {
  changePlan(R"({"print": {"width": "30mm"}})");
  const Ran ran = edition("--from 2027-01-04 --days 14");
  CHECK_THAT(ran.err, mentions("12 puzzles, from 2027-01-04 to 2027-01-16: some type is"));
  CHECK(ran.err.find("some type") == ran.err.rfind("some type"));
  CHECK_THAT(edition("--from 2027-01-04 --days 14 -v").err, mentions("2027-01-08, 2027-01-09"));
}

TEST_CASE_METHOD(Newspaper, "A manifest is printed with the titles of its slots", "[cli]") {
  changePlan(R"({"weekdays": {"monday": {"title": "Starter, mild"}}})");
  edition("--from 2027-01-04 --days 2");
  changePlan(R"({"weekdays": {"monday": {"title": "Opener"}}})");
  edition("--from 2027-01-11 --days 1");
  for (const std::string file : {"manifest.json", "manifest.csv"}) {
    run("ninefold print out/" + file + " -o all.pdf");
    CHECK_THAT(wordsIn("all.pdf"),
               mentions("No.1Starter,mild") && mentions("No.2Trial") && mentions("Opener"));
  }
  CHECK_THAT(read("out/manifest.csv"), mentions(",regions,cages,title\n"));
}

TEST_CASE_METHOD(Newspaper, "A replan that withdraws the first puzzle still starts at its number",
                 "[cli]") {
  edition(week(4));
  changePlan(R"({"weekdays": {"monday": null}})");
  edition(week(4) + " --replan");
  CHECK(numbers() == "01-05/1=1 01-06/1=2 ");
}

TEST_CASE_METHOD(Newspaper, "An order of dates that one row disproves adds nothing", "[cli]") {
  edition("--from 2027-01-11 --days 3");
  run(R"(sed -E 's,2027-01-(..),1/\1/2027,' out/manifest.csv > us.csv)");
  const Ran ran =
      run("ninefold archive add a.db us.csv --date-order dmy; ninefold archive export a.db");
  CHECK_THAT(ran.err, mentions("us.csv:4: \"1/13/2027\" is not a date in that --date-order"));
  CHECK(ran.out.empty());
}

TEST_CASE_METHOD(Newspaper, "A withdrawn puzzle stays in the archive, and in its export", "[cli]") {
  const std::string format = GENERATE("jsonl", "csv");
  edition(week(4));
  const std::string old = manifest().at("01-05/1")["puzzle"];
  edition("--replace 2027-01-05/1 --archive a.db");
  CHECK(run("ninefold archive export a.db | grep '\"withdrawn\":true' | ninefold convert --format "
            "line")
            .out == old + "\n");
  CHECK(run("ninefold archive export a.db --format " + format + " | ninefold archive add b.db")
            .status == 0);
  CHECK_THAT(run("ninefold archive check b.db " + old).err,
             mentions("was withdrawn from 2027-01-05 as Trial no. 2"));
  edition(week(4, "--archive b.db"), "restored");
  CHECK(run("cmp out/2027-01-06.pdf restored/2027-01-06.pdf").status == 0);
}

TEST_CASE_METHOD(Newspaper, "An editor's own puzzle is proofread and checked for repeats",
                 "[cli]") {
  changePlan(R"({"weekdays": {"wednesday": [{"name": "a"}, {"name": "b"}]}})");
  edition(week(4));
  const std::string before = snapshot();
  const std::string hard = run("ninefold generate --level hard --format line").lines().at(0);
  write("wrong.csv", "puzzle,solution\n" + hard + "," + std::string(81, '1'));
  for (const auto& [options, message] : std::map<std::string, std::string>{
           {"2027-01-05 --with 11" + std::string(79, '.'), "r1c1 and r1c2 are both 1"},
           {"2027-01-05 --with 1" + std::string(80, '.'), "more than one solution"},
           {"2027-01-05 --with wrong.csv",
            "wrong.csv:2: the solution that came with the puzzle is wrong"},
           {"2027-01-05 --with samples/week.txt", "more than one puzzle"},
           {"2027-01-05 --with <(ninefold canon out/manifest.json | head -n 1)",
            "in disguise, one that ran on 2027-01-04"},
           {"2027-01-06", "must name 2027-01-06/a or 2027-01-06/b"},
           {"2028-01-05", "nothing is issued for 2028-01-05"}}) {
    const Ran ran = edition("--archive a.db --replace " + options);
    CHECK(ran.status == 2);
    CHECK_THAT(ran.err, mentions(message));
  }
  CHECK(snapshot() == before);

  write("own.csv", "puzzle,date,level\n" + hard + ",1999-09-09,Tame");
  CHECK_THAT(edition("--archive a.db --replace 2027-01-06/b --with own.csv").err,
             mentions("it is hard, not medium"));
  CHECK(manifest().at("01-06/b")["puzzle"] == hard);
  CHECK_THAT(wordsIn("out/2027-01-06-b.pdf"), mentions("No.4") && mentions("Hard"));
}

TEST_CASE_METHOD(Newspaper, "A changed plan is reported, tried dry, and then applied", "[cli]") {
  edition("--from 2027-01-04 --to 2027-01-09 --archive a.db");
  const Manifest before = manifest();
  changePlan(
      R"({"weekdays": {"monday": {"level": "easy"}, "tuesday": {"level": "hard"}, "wednesday": [],
      "thursday": [{"name": "quick", "level": "easy"}, {"name": "prize", "label": "Prize"}], "friday": []}})");
  const std::string days = "--from 2027-01-05 --to 2027-01-07 --archive a.db";
  const std::string files = snapshot();
  const Ran dry = edition(days + " --replan --dry-run");
  CHECK_THAT(dry.err, mentions("2027-01-05/1: withdrawn, since it is medium, not hard") &&
                          mentions("2027-01-06/1: withdrawn, since the plan has a day off"));
  CHECK_THAT(edition(days + " --dry-run").err,
             mentions("2027-01-05/1: kept as issued, although it is medium, not hard; --replan"));
  CHECK(snapshot() == files);

  const Ran ran = edition(days + " --replan");
  CHECK(ran.status == 0);
  CHECK_THAT(ran.err, mentions("2027-01-07/prize: moved from the slot 1"));
  CHECK(numbers() == "01-04/1=1 01-05/1=2 01-07/prize=4 01-07/quick=3 01-08/1=5 01-09/1=6 ");
  CHECK(manifest().at("01-04/1") == before.at("01-04/1"));
  CHECK(manifest().at("01-07/prize")["puzzle"] == before.at("01-07/1")["puzzle"]);
  CHECK(run("ls out | grep -e 01-06 -e '01-07\\.' -e 01-07-solution").out.empty());
  CHECK_THAT(edition(days).err, !mentions("--replan"));
}

TEST_CASE_METHOD(Newspaper, "A dry run makes no folder and no archive", "[cli]") {
  CHECK_THAT(edition(week(4) + " --dry-run").err,
             mentions("2027-01-06/1 (no. 3): given a new puzzle"));
  CHECK(files() == std::vector<std::string>{"plan.json"});
}

TEST_CASE_METHOD(Newspaper, "A new label or first number is reported, and a replan applies it",
                 "[cli]") {
  const std::string from = GENERATE("", R"(, "from": "2027-01-04")");
  edition(week(4));
  const Manifest before = manifest();
  changePlan(R"({"numbering": {"first": 2)" + from +
             R"(}, "weekdays": {"tuesday": {"label": "Tricky"}}})");
  CHECK_THAT(edition(week(4)).err,
             mentions("the plan's label is \"Tricky\"; --replan") && mentions("do not start at 2"));
  CHECK(manifest() == before);
  CHECK_THAT(edition(week(4) + " --replan").err, !mentions("do not start"));
  CHECK(numbers() == "01-04/1=2 01-05/1=3 01-06/1=4 ");
  CHECK(manifest().at("01-05/1")["puzzle"] == before.at("01-05/1")["puzzle"]);
  CHECK_THAT(wordsIn("out/2027-01-05.pdf"),
             mentions("No.3") && mentions("Tricky") && mentions("SolutiontoNo.2"));
}

TEST_CASE_METHOD(Newspaper, "A mistyped archive, or none, changes nothing that is issued",
                 "[cli]") {
  edition("--from 2027-01-04 --days 2 --archive a.db");
  const Manifest before = manifest();
  CHECK_THAT(edition(week(4, "--archive typo.db")).err, mentions("the archive typo.db is new"));
  run("rm out/manifest.json");
  edition("--from 2027-01-05 --days 3");
  edition("--from 2027-01-08 --days 1 --archive a.db");
  CHECK(numbers() == "01-04/1=1 01-05/1=2 01-06/1=3 01-07/1=4 01-08/1=5 ");
  CHECK(manifest().at("01-05/1")["puzzle"] == before.at("01-05/1")["puzzle"]);
  CHECK(run("ninefold archive export a.db").lines().size() == 5);
}

TEST_CASE_METHOD(Newspaper, "A folder and an archive that issued a date apart each keep their own",
                 "[cli]") {
  edition(week(4), "other");
  edition(week(4, ""));
  const Manifest before = manifest();
  const Ran ran = edition(week(4));
  CHECK(ran.status == 1);
  CHECK_THAT(ran.err, mentions("the archive has another puzzle than this folder"));
  CHECK(manifest() == before);
  CHECK(run("ninefold archive check a.db out/manifest.json | grep -c '\"repeat\":true'").out ==
        "3\n");
  edition("--archive a.db --replace 2027-01-04");
  edition(week(4) + " --replan");
  CHECK(edition(week(4), "other").status == 0);
  CHECK(manifest("other") == manifest());
}

TEST_CASE_METHOD(Newspaper,
                 "Another folder is named when its artwork is out of date, and catches up",
                 "[cli]") {
  edition(week(4));
  edition(week(11), "next");
  CHECK_THAT(edition("--replace 2027-01-06 --archive a.db").err,
             mentions("2027-01-11/1: its artwork is out of date"));
  edition("--from 2027-01-14 --days 1 --archive a.db", "next");
  CHECK_THAT(wordsIn("next/2027-01-11.pdf"),
             mentions(manifest().at("01-06/1")["solution"].get<std::string>()));
}

TEST_CASE_METHOD(Newspaper, "Every solution runs once, or is named", "[cli]") {
  changePlan(R"({"weekdays": {"monday": [], "tuesday": [], "wednesday": [], "thursday": [],
      "friday": {"name": "daily"}, "saturday": [{"name": "prize"}, {"name": "daily"}]},
      "dates": {"2027-01-23": [{"name": "prize"}, {"name": "daily"}, {"name": "extra"}]}})");
  CHECK_THAT(edition("--from 2027-01-08 --days 2").err, !mentions("has room"));
  CHECK_THAT(edition("--from 2027-01-22 --days 2").err,
             mentions(" 2027-01-23/extra: no later puzzle has room"));
  CHECK(run("for page in out/*{[0-9],prize,daily,extra}.pdf; do pdftotext $page - | grep -A1 "
            "'Solution to' | tail -n 1; done | xargs")
            .out == "No. 3 No. 2 No. 1 No. 4\n");
}

TEST_CASE_METHOD(Newspaper, "A full disk changes no file, and the next run finishes the work",
                 "[cli]") {
  edition(week(4) + " --format png");
  const std::string before = run("cksum out/* out/.edition; ls -A out").out;
  const Ran ran =
      run("ulimit -f 60; ninefold edition --plan plan.json --out out --archive a.db --replace "
          "2027-01-04");
  CHECK_THAT(ran.err, mentions("cannot write"));
  CHECK(run("cksum out/* out/.edition; ls -A out").out == before);
  edition("--from 2027-01-07 --days 1 --archive a.db");
  CHECK(run("ninefold archive export a.db | grep -v withdrawn | sort | cmp - <(ninefold convert "
            "out/manifest.json | sed 's/\"title\":\"Trial\",//' | sort)")
            .status == 0);
  CHECK_THAT(wordsIn("out/2027-01-05.pdf"),
             mentions(manifest().at("01-04/1")["solution"].get<std::string>()));
}

TEST_CASE_METHOD(Newspaper,
                 "A run that stops among its renames leaves no wrong page, and the next mends it",
                 "[cli]") {
  edition(week(4, "--format eps"));
  run("rm out/proof.html; mkdir out/proof.html");
  CHECK(edition("--replace 2027-01-04").status == 2);
  CHECK(run("rmdir out/proof.html; ls out | grep -e 01-04 -e 01-05").out.empty());
  edition("--from 2027-01-07 --days 1");
  CHECK(run("ls out | grep -c -e 01-04 -e 01-05").out == "8\n");
  CHECK_THAT(wordsIn("out/2027-01-05.pdf"),
             mentions(manifest().at("01-04/1")["solution"].get<std::string>()));
}

TEST_CASE_METHOD(Newspaper, "A folder of 1.0.0 goes on, and its stale files are mended", "[cli]") {
  run("cp -r fixtures/edition-v1 out; rm out/.edition; for name in 2027-01-04.svg "
      "2027-01-05{,-1}.pdf 2027-01-05-notes.pdf; do echo old > out/$name; done");
  Manifest before = manifest();
  before.at("01-05/1")["title"] = "Trial";
  CHECK_THAT(edition("--from 2027-01-06 --days 1").err,
             mentions("2027-01-05-notes: these files are in no manifest"));
  CHECK(numbers() == "01-04/1=1 01-05/1=2 01-06/1=3 ");
  CHECK(manifest().at("01-05/1") == before.at("01-05/1"));
  CHECK(run("grep -lx old out/*; ls out/*-05-1.pdf").out == "out/2027-01-05-notes.pdf\n");
}

TEST_CASE_METHOD(Newspaper, "Version 1 of a folder's notes opens whole, and a newer one is refused",
                 "[cli]") {
  run("cp -r fixtures/edition-v1 out; echo kept | tee out/2027-01-04.pdf "
      "out/2027-01-04-solution.pdf");
  const Ran ran = edition("--replace 2027-01-05 --with $(head -c 81 fixtures/forms/puzzle.txt)");
  CHECK_THAT(ran.err, mentions("withdrawn from 2027-01-04"));
  edition("--from 2027-01-06 --days 1");
  CHECK(read("out/2027-01-04.pdf") == "kept\n");
  CHECK(read("out/2027-01-05.svg").starts_with("<?xml"));
  write("out/.edition", "version 3\n");
  CHECK_THAT(edition(week(4)).err, mentions("written by a newer ninefold"));
}

}  // namespace
}  // namespace ninefold::test
