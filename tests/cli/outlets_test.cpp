#include "tests/helpers/catch.hpp"
#include "tests/helpers/newspaper.hpp"

namespace ninefold::test {
namespace {

TEST_CASE_METHOD(Newspaper, "A day's page has its size, its puzzles and the solutions before",
                 "[cli]") {
  run("cp fixtures/plan-v3.json plan.json");
  REQUIRE(edition("--from 2027-01-09 --days 2 --seed 1").status == 0);
  CHECK_THAT(run("pdfinfo out/2027-01-10-page.pdf").out, mentions("793.701 x 1133.86 pts"));
  const std::string words = wordsIn("out/2027-01-10-page.pdf");
  const Manifest records = manifest();
  for (const char* slot : {"01-10/classic", "01-10/samurai"}) {
    std::string clues = records.at(slot)["puzzle"];
    std::erase(clues, '.');
    CHECK_THAT(words, mentions(clues));
  }
  CHECK_THAT(words, mentions(records.at("01-09/1")["solution"].get<std::string>()) &&
                        mentions("Eachcage") && mentions("©ThePuzzleDesk"));
  CHECK_THAT(wordsIn("out/bote/bote_2027-01-10-classic.pdf"),
             mentions("Sonntag") && mentions("LösungzuNr.1"));
  CHECK(run("ls out/bote | grep -c page").out == "0\n");
}

TEST_CASE_METHOD(Newspaper, "A page that is too small issues nothing, and names a size that works",
                 "[cli]") {
  changePlan(
      R"({"page": {"size": "100x100mm"}, "weekdays": {"monday": [{}, {"layout": "samurai", "level": "easy"}]}})");
  const Ran ran = edition("--from 2027-01-04 --days 1 --archive a.db");
  REQUIRE(ran.status == 2);
  CHECK(files() == std::vector<std::string>{"plan.json"});
  const std::size_t start = ran.err.rfind("; ") + 2;
  changePlan(R"({"page": {"size": ")" + ran.err.substr(start, ran.err.find(" would do") - start) +
             "\"}}");
  CHECK(edition("--from 2027-01-04 --days 1").status == 0);
}

TEST_CASE_METHOD(Newspaper, "A replacement needs no plan, and lists the files to send again",
                 "[cli]") {
  run("ninefold config explainer -o house.json; cp fixtures/language-v2.json own.json");
  changePlan(
      R"({"outlets": [{"name": "a", "files": "{number}_{date}", "print": {"language": "own.json"}}]})");
  REQUIRE(edition("--from 2027-01-04 --days 3 --config house.json").status == 0);
  CHECK_THAT(edition("--from 2027-01-04 --days 3 --config house.json").err, !mentions("a/"));

  const Ran ran =
      run("rm plan.json house.json own.json; mv out moved; ninefold edition --replace 2027-01-04 "
          "--out moved");
  CHECK(ran.status == 0);
  CHECK_THAT(ran.err, mentions("a/1_2027-01-04.pdf, a/1_2027-01-04-solution.pdf, "
                               "a/2_2027-01-05.pdf: changed, so send again"));
  CHECK(manifest("moved").at("01-04/1")["rating"]["config"] == "house.json");
}

TEST_CASE_METHOD(Newspaper, "Other dates keep their style, and the user's own files", "[cli]") {
  changePlan(R"({"outlets": [{"name": "a", "print": {"formats": "svg"}}]})");
  edition("--from 2027-01-04 --days 1");
  run("mkdir out/b out/.plan/notes; echo mine > out/b/2027-01-04.pdf");
  const std::string sent = run("cksum out/a/2027-01-04*").out;
  changePlan(
      R"({"outlets": [{"name": "a", "print": {"language": "de", "formats": "html"}}, {"name": "b"}]})");
  CHECK_THAT(edition("--from 2027-01-05 --days 1 --report-url https://a.example/times").err,
             mentions("b/2027-01-04.pdf: not drawn"));
  CHECK(run("cksum out/a/2027-01-04*").out == sent);
  CHECK(read("out/b/2027-01-04.pdf") == "mine\n");
  CHECK(run("test -d out/.plan/notes").status == 0);
  CHECK_THAT(read("out/a/2027-01-05.html"), mentions("a.example"));
}

TEST_CASE_METHOD(Newspaper, "Without its notes, a folder still leaves no outlet's file wrong",
                 "[cli]") {
  changePlan(R"({"page": {"size": "a4"}, "outlets": [{"name": "a"}, {"name": "b"}]})");
  edition("--from 2027-01-04 --days 2 --format eps");
  const std::string before = read("out/a/2027-01-05.eps");
  CHECK_THAT(edition("--replace 2027-01-05 --dry-run").err, mentions("a/2027-01-05.eps"));
  run("rm out/.edition");
  changePlan(R"({"outlets": [{"name": "a"}], "weekdays": {"monday": []}})");
  CHECK_THAT(edition("--from 2027-01-04 --days 1 --replan").err, mentions("b/: the folder has no"));
  CHECK(run("ls out out/a | grep -c 01-04").out == "0\n");
  CHECK((read("out/a/2027-01-05.eps") != before));
}

TEST_CASE_METHOD(Newspaper, "Any run makes a lost file again", "[cli]") {
  changePlan(R"({"outlets": [{"name": "a"}]})");
  edition("--from 2027-01-04 --days 2 --format svg");
  const std::string before = snapshot();
  run("rm out/2027-01-04.svg out/2027-01-04-solution.svg out/a/2027-01-04-solution.pdf");
  CHECK_THAT(edition("--from 2027-01-05 --days 1").err,
             mentions("2027-01-04/1: drawn again, as a file was lost"));
  CHECK(snapshot() == before);
}

TEST_CASE_METHOD(Newspaper, "A version 2 folder knows what its outlets' files show", "[cli]") {
  run("cp -r fixtures/edition-v2 out; mkdir out/gone; echo kept > 'out/gone/a b.pdf'; echo wrong > "
      "out/gone/old.pdf");
  REQUIRE(run("ninefold edition --from 2027-01-05 --days 1 --out out").status == 0);
  CHECK(run("cd out; ls gone 2027-01-04.* | xargs").out ==
        "2027-01-04.pdf 2027-01-04.svg gone: a b.pdf\n");
}

TEST_CASE_METHOD(Newspaper, "Names that would collide or leave the folder are refused", "[cli]") {
  const auto [patch, message] = GENERATE(table<std::string, std::string>(
      {{R"("outlets": [{"name": "../a"}])", "outlets[0].name: "},
       {R"("outlets": [{"name": "proof.html"}])", "outlets[0].name: "},
       {R"("outlets": [{"name": "a"}, {"name": "A"}])", "two outlets have the name"},
       {R"("outlets": [{"name": "a", "files": "{slot}"}])", "needs {date}"},
       {R"("outlets": [{"name": "a", "files": "../{date}"}])", "cannot name a file"},
       {R"("outlets": [{"name": "link"}])", "is a file or a link"},
       {R"("page": {"size": "a3"}, "weekdays": {"monday": {"name": "Page"}})",
        "so a slot cannot"}}));
  run("mkdir out; ln -s .. out/link");
  changePlan("{" + patch + "}");
  const Ran ran = edition("--from 2027-01-04");
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, mentions(message));
}

TEST_CASE_METHOD(Newspaper, "A killer beside a small solution is legible at the usual width",
                 "[cli]") {
  changePlan(R"({"every_slot": {"layout": "9x9+killer"}})");
  CHECK_THAT(edition("--from 2027-01-04 --days 2").err, !mentions(" pt"));
}

}  // namespace
}  // namespace ninefold::test
