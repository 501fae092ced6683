#include "publish/archive/archive.hpp"

#include <filesystem>
#include <set>

#include "common/symmetry/signatures.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/layouts.hpp"
#include "tests/helpers/puzzles.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

ArchiveEntry entryOf(const Puzzle& puzzle, const std::string& date = "") {
  ArchiveEntry entry = archiveEntryOf(solvedRecord({.puzzle = puzzle}));
  entry.issue.date = date;
  return entry;
}

std::string matchesOf(Archive& archive, const Puzzle& puzzle) {
  std::string matches;
  for (const Repeat& repeat : archive.repeatsOf(entryOf(puzzle)))
    matches += std::string(repeat.matchName()) + " " + repeat.issue.date;
  return matches;
}

TEST_CASE("An archive knows a puzzle, its disguises and its solution grid", "[publish]") {
  Archive archive("", Archive::Access::kWrite);
  Random random(70);
  for (const Solved& made : seededPuzzles(20, 70)) {
    REQUIRE(matchesOf(archive, made.puzzle).empty());
    REQUIRE(archive.addIfNew(entryOf(made.puzzle, "'); DROP TABLE entries; --")));
    CHECK(matchesOf(archive, made.puzzle) == "exact '); DROP TABLE entries; --");
    CHECK(matchesOf(archive, disguised(made.puzzle, random)).starts_with("disguised"));
    CHECK(matchesOf(archive, disguised({made.solution}, random)).starts_with("solution"));
    CHECK_FALSE(archive.addIfNew(entryOf({made.solution})));
  }
}

TEST_CASE("An archive knows repeats on other layouts, and at 4x4 only exact ones", "[publish]") {
  Archive archive("", Archive::Access::kWrite);
  Random random(73);
  for (const char* name : {"6x6", "9x9+jigsaw", "9x9+diagonal", "16x16", "4x4"}) {
    const Made made = madeOn(name, 1).front();
    REQUIRE(archive.addIfNew(entryOf(made.puzzle)));
    CHECK(matchesOf(archive, made.puzzle) == "exact ");
    CHECK(matchesOf(archive, turned(made.puzzle, random)) ==
          (made.puzzle.layout->size() == 4 ? "" : "disguised "));
    CHECK(matchesOf(archive, {made.solution, {}, made.puzzle.layout}).empty());
    CHECK(matchesOf(archive,
                    {made.puzzle.clues,
                     {},
                     layoutNamed({made.puzzle.layout->size(), {LayoutKind::Feature::kLatin}})})
              .empty());
  }
}

TEST_CASE("A back catalogue keeps each run of a puzzle once", "[publish]") {
  Archive archive("", Archive::Access::kWrite);
  const Solved made = seededPuzzles(1, 71).front();
  CHECK(archive.import(entryOf(made.puzzle, "2020-01-01")).empty());
  CHECK_THAT(archive.import(entryOf(made.puzzle, "2020-01-01")), mentions("ran on 2020-01-01"));
  CHECK_THAT(archive.import(entryOf(made.puzzle)), mentions("ran on 2020-01-01"));
  CHECK(archive.import(entryOf(made.puzzle, "2021-06-01")).empty());
  CHECK(archive.import(entryOf({made.solution})).empty());
}

TEST_CASE("Solution signatures tell grids apart", "[publish]") {
  std::set<std::uint64_t> signatures;
  for (const Solved& made : seededPuzzles(500, 72))
    signatures.insert(signatureOfSolution(*made.puzzle.layout, made.solution));
  CHECK(signatures.size() == 500);
}

TEST_CASE_METHOD(Sandbox, "What is not committed is not kept", "[publish]") {
  const std::vector<Solved> made = seededPuzzles(2, 73);
  {
    Archive archive(path("a.db"), Archive::Access::kWrite);
    archive.addIfNew(entryOf(made[0].puzzle));
    archive.commit();
    archive.addIfNew(entryOf(made[1].puzzle));
  }
  Archive archive(path("a.db"), Archive::Access::kRead);
  CHECK(matchesOf(archive, made[0].puzzle) == "exact ");
  CHECK(matchesOf(archive, made[1].puzzle).empty());
}

TEST_CASE_METHOD(Sandbox, "A version 1 archive opens whole, and its keys still match",
                 "[publish]") {
  std::filesystem::copy_file(path("fixtures/archive-v1.db"), path("a.db"));
  const Ran exported = run("ninefold archive export a.db");
  CHECK(exported.lines().size() == 3);
  CHECK(exported.out.starts_with(read("fixtures/records-v1.jsonl")));
  Archive archive(path("a.db"), Archive::Access::kRead);
  CHECK(archive.holdersOf("daily").at(0).json == exported.lines().back());
  Random random(74);
  const auto disguiseOf = [&](const std::string& command) {
    return disguised(
        puzzleOf(
            run("ninefold archive export a.db | " + command + " --format line").lines().back()),
        random);
  };
  CHECK(matchesOf(archive, disguiseOf("ninefold grade")) == "disguised 2027-01-04");
  CHECK(matchesOf(archive, disguiseOf("ninefold solve")) == "solution 2027-01-04");
}

TEST_CASE_METHOD(Sandbox, "Another kind of file, or a newer archive, is refused untouched",
                 "[publish]") {
  write("notes.txt", "x");
  Database(path("other.db")).run("CREATE TABLE entries (x)");
  std::filesystem::copy_file(path("fixtures/archive-v1.db"), path("newer.db"));
  Database(path("newer.db")).run("PRAGMA user_version = 2");
  const auto [name, message] =
      GENERATE(table<std::string, std::string>({{"notes.txt", "not a ninefold archive"},
                                                {"other.db", "not a ninefold archive"},
                                                {"newer.db", "version 2"}}));
  const std::string before = read(name);
  CHECK_THROWS_WITH(Archive(path(name), Archive::Access::kWrite), mentions(message));
  CHECK(read(name) == before);
  CHECK_THROWS_WITH(Archive(path("missing.db"), Archive::Access::kRead), mentions("cannot read"));
}

}  // namespace
}  // namespace ninefold::test
