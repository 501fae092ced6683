// What `archive add` makes of an edition's rows, and what `archive` refuses.
#include "publish/archive/date.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/newspaper.hpp"

namespace ninefold::test {
namespace {

TEST_CASE("Dates are read as people and spreadsheets spell them", "[cli]") {
  for (const char* text : {"2027-01-05", "2027/1/5", "5 Jan 2027", "05.01.2027", "5.1.27",
                           "5-Jan-27", "Jan 5, 2027", "Tuesday 5th January 2027",
                           "2027-01-05 00:00:00", "2027-01-05T09:00:00Z", "20270105", "46392"})
    CHECK(formatDate(parseSpelledDate(text, {})) == "2027-01-05");
  CHECK(formatDate(parseSpelledDate("13/01/2027", {})) == "2027-01-13");
  CHECK(formatDate(parseSpelledDate("1/13/2027 12:00 AM", {})) == "2027-01-13");
  CHECK(formatDate(parseSpelledDate("05/01/27", DateOrder::kMonthFirst)) == "2027-05-01");
  for (const char* text : {"05/01/2027", "5-1-2027", "27-01-05"})
    CHECK_THROWS_WITH(parseSpelledDate(text, {}), mentions("--date-order"));
  for (const char* text : {"", ":", "5 Jan", "30.02.2027", "5 Mai 2027", "week 1 2 2027", "2027"})
    CHECK_THROWS_WITH(parseSpelledDate(text, {}), mentions("is not a date"));
  CHECK_THROWS_WITH(parseSpelledDate("13/01/2027", DateOrder::kMonthFirst),
                    mentions("is not a date"));
}

TEST_CASE_METHOD(Newspaper, "A manifest comes back whole, whatever it went through", "[cli]") {
  changePlan(
      R"({"config": "house.json", "numbering": {"first": 5001}, "every_slot": {"level": "own"},
                 "weekdays": {"tuesday": {"label": "Prize"}}})");
  write("house.json", R"({"levels": [{"name": "own"}]})");
  edition("--from 2027-01-04 --days 2");
  for (const char* journey :
       {"ninefold grade out/manifest.json", "ninefold solve out/manifest.json --format csv",
        "ninefold convert out/manifest.csv", "ninefold convert out/manifest.csv --format csv",
        R"(sed -E 's/,2027-01-0(.),1,500(.),/,\1 Jan 2027,1,"5,00\2",/' out/manifest.csv)"}) {
    CAPTURE(journey);
    CHECK(
        run("rm -rf a.db back; " + std::string(journey) + " | ninefold archive add a.db").status ==
        0);
    edition("--from 2027-01-04 --days 2 --archive a.db", "back");
    CHECK(numbers("back") == "01-04/1=5001 01-05/1=5002 ");
    CHECK(manifest("back").at("01-04/1")["rating"]["level"] == "own");
    CHECK(run("cmp {out,back}/2027-01-05.pdf").status == 0);
  }
}

TEST_CASE_METHOD(Newspaper, "An imported row gets a number, or is refused with the reason",
                 "[cli]") {
  edition("--from 2027-01-04 --days 1 --archive a.db");
  const std::vector<std::string> own =
      run("ninefold generate -n 4 --level medium --format line").lines();
  write("own.csv", "puzzle,publication,date,slot,number\n" + own.at(0) + ",Trial,2027-01-06,1,\n" +
                       own.at(1) + ",Trial,2027-01-04,1,\n" + own.at(2) + ",Trial,07/01/2027,1,\n" +
                       own.at(3) + ",Trial,2027-01-08,1,5;1\n");
  const Ran ran = run("ninefold archive add a.db own.csv");
  CHECK(ran.status == 1);
  CHECK_THAT(ran.err,
             mentions("own.csv:3: not added: 2027-01-04/1 is already issued") &&
                 mentions("own.csv:4: not added: \"07/01/2027\" could be more than one date") &&
                 mentions("own.csv:5: not added: \"5;1\" is not an issue's number") &&
                 mentions("added 1 puzzle"));
  run("ninefold archive add a.db own.csv --date-order dmy");
  edition("--from 2027-01-04 --days 4 --archive a.db");
  CHECK(numbers() == "01-04/1=1 01-05/1=2 01-06/1=3 01-07/1=4 ");
  CHECK(manifest().at("01-07/1")["puzzle"] == own.at(2));
}

TEST_CASE_METHOD(Sandbox, "Two submissions that repeat each other are not both new", "[cli]") {
  const Ran ran = run(R"(touch a.db; ninefold generate --format line > one
      cat one one <(ninefold canon one --format line) > sent; ninefold archive check a.db sent --format csv | cut -d, -f7 | xargs)");
  CHECK(ran.out == "repeat false true true\n");
  CHECK_THAT(ran.err, mentions("sent:2: the puzzle repeats one at sent:1") &&
                          mentions("sent:3: the puzzle repeats, in disguise, one at sent:1"));
}

TEST_CASE_METHOD(Sandbox, "A damaged archive is refused untouched", "[cli]") {
  run("ninefold generate -n 40 --no-grade --archive a.db");
  run(GENERATE("truncate -s -1 a.db", "truncate -s -4096 a.db", "truncate -s 100 a.db",
               "dd if=/dev/zero of=a.db bs=1 seek=12200 count=40 conv=notrunc"));
  const std::string before = read("a.db");
  for (const char* command :
       {"generate --archive a.db", "archive add a.db samples/week.txt",
        "archive check a.db samples/week.txt", "edition --out out --archive a.db"}) {
    const Ran ran = run("ninefold " + std::string(command));
    CHECK(ran.status == 2);
    CHECK_THAT(ran.err, mentions("a.db is damaged or cut short"));
  }
  CHECK((read("a.db") == before));
}

}  // namespace
}  // namespace ninefold::test
