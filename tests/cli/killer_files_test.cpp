#include "tests/helpers/catch.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

TEST_CASE_METHOD(Sandbox, "Killers read back from every format that holds cages", "[killer]") {
  const std::string format = GENERATE("jsonl", "json", "csv", "text", "ipuz", "sudokupad");
  const Ran direct = run("ninefold solve fixtures/killers-v1.jsonl --format line");
  const Ran trip = run("ninefold convert fixtures/killers-v1.jsonl --format " + format +
                       " | ninefold solve --format line");
  CHECK(direct.lines().size() == 3);
  CHECK(trip.status == 0);
  CHECK(trip.out == direct.out);
}

TEST_CASE_METHOD(Sandbox, "Other programs' killer strings are read", "[killer]") {
  const std::string solution =
      run("ninefold solve fixtures/killers-v1.jsonl --format line").lines().at(0);
  CHECK(run("ninefold solve fixtures/killer-strings.txt --format line").lines() ==
        std::vector(3, solution));
  const Ran cut = run("cut -c 1-100 fixtures/killer-strings.txt | ninefold solve --format line");
  CHECK(cut.lines() == std::vector<std::string>(3, "invalid"));
}

TEST_CASE_METHOD(Sandbox, "A cage's numbers may be text, or have a point", "[killer]") {
  write("in.json", R"({"layout": "4x4+killer", "cages": [{"sum": 3.0, "cells": ["0", 1.0]}]})");
  CHECK_THAT(run("ninefold convert in.json").out, mentions(R"("cages":[{"sum":3,"cells":[0,1]}])"));
}

TEST_CASE_METHOD(Sandbox, "A format with no place for cages leaves a killer out", "[killer]") {
  const std::string format = GENERATE("line", "sdm", "sdk", "dimacs");
  const Ran ran = run("ninefold convert fixtures/killers-v1.jsonl --format " + format);
  CHECK(ran.status == 1);
  CHECK(ran.out.find_first_not_of('\n') == std::string::npos);
  CHECK_THAT(ran.err, mentions("killers-v1.jsonl:2"));
}

TEST_CASE_METHOD(Sandbox, "What makes no sense for a killer is refused by name", "[killer]") {
  const auto [options, cause] = GENERATE(table<std::string, std::string>({
      {"--clues 3 --symmetry rotate90", "no pattern with rotate90 symmetry"},
      {"--minimal", "--minimal makes no sense"},
      {"--require unique_rectangle", "does not hold in killers"},
      {"--format line", "no place for cages"},
  }));
  const Ran ran = run("ninefold generate --layout 9x9+killer " + options);
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, mentions(cause));
}

TEST_CASE_METHOD(Sandbox, "A version 1 configuration grades killers", "[killer]") {
  const Ran ran =
      run("ninefold grade fixtures/killers-v1.jsonl --config fixtures/config-v1.json | grep -c "
          "'\"guesses\":0'");
  CHECK(ran.out == "3\n");
}

TEST_CASE_METHOD(Sandbox, "An edition issues killers, and keeps them on the next run", "[killer]") {
  write(
      "plan.json",
      R"({"title": "K", "publication": "k", "weekdays": {"monday": [{"name": "k", "layout": "6x6+killer"}]}})");
  const std::string edition =
      "ninefold edition --plan plan.json --from 2027-01-04 --days 15 --archive a.db --out out";
  REQUIRE(run(edition).status == 0);
  const std::string manifest = read("out/manifest.json");
  REQUIRE(run(edition).status == 0);
  CHECK(read("out/manifest.json") == manifest);
  CHECK(run("ninefold archive check a.db out/manifest.csv | grep -c '\"repeat\":true'").out ==
        "3\n");
  CHECK(run("ninefold archive check a.db fixtures/killers-v1.jsonl").status == 0);
}

}  // namespace
}  // namespace ninefold::test
