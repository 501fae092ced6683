// Reading grids of other sizes and layouts.
#include "common/layouts/regions.hpp"
#include "common/solver/solver.hpp"
#include "formats/json/json_records.hpp"
#include "formats/notation.hpp"
#include "formats/puzzle_reader.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/layouts.hpp"
#include "tests/helpers/reader_exercise.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

using Outcomes = std::vector<std::string>;

// Each entry as its layout and cells, or as its error.
Outcomes outcomesOf(const std::string& text, const ReadOptions& options = {}) {
  Outcomes found;
  for (const Entry& entry : readAllEntries(Input::ofText("in", text), options))
    found.push_back(entry.puzzle ? entry.puzzle->layout->name() + " " + entry.puzzle->clues.text()
                                 : entry.error);
  return found;
}

// With no alphabet, as numbers from 1.
std::string spelt(const Grid& grid, std::string_view alphabet, const std::string& blank,
                  const std::string& gap = "", std::size_t perLine = 1000) {
  std::string text;
  for (const Cell cell : grid.cells()) {
    const Digit digit = grid[cell];
    text += digit == kBlank    ? blank
            : alphabet.empty() ? std::to_string(valueOf(digit))
                               : std::string{alphabet[indexOf(digit) - 1]};
    text += (indexOf(cell) + 1) % perLine == 0 || indexOf(cell) + 1 == grid.digits().size() ? "\n"
                                                                                            : gap;
  }
  return text;
}

TEST_CASE("Each size is told from its lines, however they are set out", "[formats]") {
  const std::string name = GENERATE("4x4", "6x6", "8x8", "12x12", "16x16", "25x25");
  const Puzzle puzzle = madeOn(name, 1).front().puzzle;
  const auto size = static_cast<std::size_t>(puzzle.layout->size());
  const std::string_view own = standardAlphabet(size);
  const Grid& grid = puzzle.clues;
  for (const std::string& text :
       {spelt(grid, own, "."), spelt(grid, own, "0"), spelt(grid, own, ".", "", size),
        spelt(grid, own, ".", " | ", size), spelt(grid, "", "0", " ", size),
        spelt(grid, "", ".", " "), spelt(grid, "", "", ",", size),
        spelt(grid, "", "", "\t", size)}) {
    CAPTURE(text);
    CHECK(outcomesOf(text) == Outcomes{name + " " + grid.text()});
    CHECK(outcomesOf("Weekend Sudoku, 2026-12-25\n\n" + text + "\n" + text) ==
          Outcomes(2, name + " " + grid.text()));
  }
}

TEST_CASE("A padded title, a table's bars and a lone damaged line are understood", "[formats]") {
  const Outcomes expected{"4x4 1.3...2..1..4..."};
  CHECK(outcomesOf("Kids,,,\n,,,\n1,,3,\n,,2,\n,1,,\n4,,,\n") == expected);
  CHECK(outcomesOf("|1| |3| |\n| | |2| |\n| |1| | |\n|4| | | |\n") == expected);
  CHECK(outcomesOf("G" + std::string(254, '.')) == Outcomes{"255 cells, expected 256"});
  CHECK(outcomesOf(R"({"kind": ["ipuz.org/sudoku"], "charset": "0123", "puzzle":
      [["0", 0, "2", 0], [0, 0, "1", 0], [0, "0", 0, 0], ["3", 0, 0, 0]]})") == expected);
}

TEST_CASE("A cut line is invalid, and not a smaller puzzle", "[formats]") {
  std::string whole = madeOn("9x9", 1).front().puzzle.clues.text();
  std::string cut = whole.substr(0, 64);
  std::ranges::replace(cut, '9', '.');
  CHECK(outcomesOf(cut + "\n" + whole) ==
        Outcomes{"64 cells, expected 81; if it is whole, give --layout 8x8", "9x9 " + whole});
  CHECK(outcomesOf("puzzle,note\n" + cut + ",a\n" + whole + ",b") ==
        Outcomes{"64 cells, expected 81; if it is whole, give --layout 8x8", "9x9 " + whole});
  CHECK(outcomesOf("9" + cut.substr(1)) == Outcomes{"64 cells, expected 81"});
  CHECK(outcomesOf(cut) == Outcomes{"8x8 " + cut});
  CHECK(outcomesOf(cut, {LayoutChoice{}}) == Outcomes{"64 cells, expected 81"});
  CHECK_THAT(outcomesOf("12345" + std::string(20, '.')).at(0), mentions("--layout 5x5+latin"));
  CHECK_THAT(outcomesOf("7" + std::string(35, '.'), {LayoutChoice::of("6x6")}).at(0),
             mentions("r1c1 holds 7"));
}

TEST_CASE("A 16x16 is read in any alphabet, unless it could be either of two", "[formats]") {
  const Made made = madeOn("16x16", 1).front();
  Grid grid = made.puzzle.clues;
  const Outcomes expected{"16x16 " + grid.text()};
  for (const char* alphabet : {"0123456789ABCDEF", "0123456789abcdef", "ABCDEFGHIJKLMNOP"}) {
    CHECK(outcomesOf(spelt(grid, alphabet, ".")) == expected);
    CHECK(outcomesOf(spelt(grid, alphabet, "-", " ", 16)) == expected);
    const std::string table = "puzzle,solution\n" + spelt(grid, alphabet, ".").substr(0, 256) +
                              "," + spelt(made.solution, alphabet, ".");
    CHECK(readAllEntries(Input::ofText("in", table)).at(0).claimedSolution == made.solution.text());
  }
  CHECK(outcomesOf(spelt(grid, "QRSTUVWXYZ012345", "."), {.alphabet = parseAlphabet("q-z0-5")}) ==
        expected);

  for (const Cell cell : grid.cells()) grid[cell] = grid[cell] == Digit{16} ? kBlank : grid[cell];
  CHECK_THAT(outcomesOf(grid.text()).at(0), mentions("--alphabet 1-G or --alphabet 0-F"));
  CHECK(outcomesOf(grid.text(), {.alphabet = parseAlphabet("1-G")}) ==
        Outcomes{"16x16 " + grid.text()});
  CHECK(outcomesOf(grid.text() + "\n" + made.puzzle.clues.text()).at(0) == "16x16 " + grid.text());
  CHECK_THROWS_WITH(parseAlphabet("ABCA"), mentions("different digits and letters"));
}

TEST_CASE("Every format that holds a layout gives it back", "[formats]") {
  for (const auto& names : {smallLayouts(), largeLayouts()}) {
    for (const std::string& name : names) {
      const std::string record = jsonOf(unsolvedRecord({.puzzle = madeOn(name, 1).front().puzzle}));
      CAPTURE(record);
      REQUIRE(readAllEntries(Input::ofText("in", record)).front().puzzle);
      REQUIRE_NOTHROW(exerciseReaders(record));
    }
  }
  CHECK_THAT(
      outcomesOf(R"({"layout": "4x4", "puzzle": "1...............", "regions": [[0, 1, 2, 4]]})")
          .at(0),
      mentions("not those of the layout 4x4"));
}

TEST_CASE("Solo's sizes and rules are read", "[formats]") {
  const Entries entries =
      readAllEntries(Input::ofText("in", readSourceFile("tests/fixtures/forms/solo-layouts.txt")));
  std::string names;
  for (const Entry& entry : entries) {
    names += entry.puzzle.value().layout->name() + " ";
    CHECK(solve(*entry.puzzle).count == 1);
  }
  CHECK(names == "4x4 6x6 6x6+jigsaw 9x9+diagonal 7x7+jigsaw 5x5+jigsaw+diagonal 12x12 ");
}

TEST_CASE("Stored records of other layouts still read", "[formats]") {
  const Outcomes records = outcomesOf(readSourceFile("tests/fixtures/layouts-v1.jsonl"));
  CHECK(records.size() == 4);
  CHECK(records.at(1).starts_with("7x7+jigsaw "));
  CHECK(records == outcomesOf(readSourceFile("tests/fixtures/layouts-v1.csv")));
}

}  // namespace
}  // namespace ninefold::test
