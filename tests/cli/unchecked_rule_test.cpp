#include "tests/helpers/catch.hpp"
#include "tests/helpers/newspaper.hpp"

namespace ninefold::test {
namespace {

struct WordyPuzzle : Newspaper {
  // Returns the words as wordsIn() would give them.
  std::string giveRule(const std::string& piece, int times) const {
    std::string words;
    for (int at = 0; at < times; ++at) words += piece;
    const std::string cells =
        run("ninefold generate --level medium --seed 9 --format line").lines().at(0);
    write("own.jsonl",
          nlohmann::json{{"puzzle", cells}, {"metadata", {{"unchecked_rule", words}}}}.dump());
    std::erase_if(words,
                  [](char symbol) { return symbol == ' ' || symbol == '\n' || symbol == '\t'; });
    return words;
  }
};

TEST_CASE_METHOD(WordyPuzzle, "A rule that is only words is printed whole", "[cli]") {
  const auto [piece, times] = GENERATE(table<std::string, int>(
      {{"Cells a move apart\tdiffer.\n", 22}, {"Соседние цифры различны. ", 24}, {"w", 600}}));
  const std::string words = giveRule(piece, times);
  write("book.json", R"({"title": "A", "sections": [{"input": "own.jsonl", "per_page": 2}]})");
  for (const std::string command :
       {"print own.jsonl", "print own.jsonl --per-page 6", "print own.jsonl --width 50mm",
        "print own.jsonl --bare", "book --plan book.json"}) {
    CAPTURE(command);
    const Ran ran = run("ninefold " + command + " -o a.pdf");
    CHECK(ran.status == 0);
    CHECK_THAT(ran.err, !mentions("hard to read"));
    CHECK_THAT(wordsIn("a.pdf"), mentions(words));
  }
}

TEST_CASE_METHOD(WordyPuzzle, "A rule that cannot be printed is an error that names its puzzle",
                 "[cli]") {
  giveRule("Cells a move apart differ. ", 22);
  const Ran ran = run("ninefold print own.jsonl --page a6 --per-page 4 -o a.pdf");
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err,
             mentions("own.jsonl:1: the puzzle's rule cannot be printed: it does not fit"));

  edition("--from 2027-01-04 --days 1 --archive a.db");
  const std::string before = snapshot();
  giveRule("\U0010FFFD", 1);
  CHECK_THAT(edition("--replace 2027-01-04 --with own.jsonl --archive a.db").err,
             mentions("2027-01-04/1: the puzzle's rule cannot be printed: no font has"));
  CHECK(snapshot() == before);
}

TEST_CASE_METHOD(WordyPuzzle, "An edition keeps its own puzzle's rule in every file", "[cli]") {
  const std::string words = giveRule("Cells a move apart differ. ", 3);
  edition("--from 2027-01-04 --days 1 --format html,json --archive a.db");
  REQUIRE(edition("--replace 2027-01-04 --with own.jsonl --archive a.db").status == 0);
  CHECK_THAT(wordsIn("out/2027-01-04.pdf"), mentions(words));
  for (const std::string file :
       {"2027-01-04.html", "2027-01-04.json", "manifest.json", "manifest.csv"})
    CHECK_THAT(read("out/" + file), mentions("differ. Cells a move"));
  edition("--from 2027-01-04 --days 1 --archive a.db", "again");
  CHECK_THAT(wordsIn("again/2027-01-04.pdf"), mentions(words));
}

}  // namespace
}  // namespace ninefold::test
