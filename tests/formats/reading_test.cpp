
#include "formats/puzzle_reader.hpp"
#include "support/error.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/typed.hpp"

namespace ninefold::test {
namespace {

TEST_CASE_METHOD(Inputs, "One-line puzzles are read however they are dressed", "[formats]") {
  const Texts both{a, b};
  for (const char blank : std::string(".0xX*_-"))
    CHECK(read(withBlank(a, blank) + "\n" + b) == both);
  for (const std::string end : {"\r\n", "\r", "\n\n\n"}) CHECK(read(a + end + b + end) == both);
  CHECK(read("\xEF\xBB\xBF" + a + "\n# note\n" + b) == both);
  CHECK(read("Week 52, 2026-12-25\n\n1. " + a + " #Easy\n2. " + b + " ED=9.0/1.2/1.2") == both);
  CHECK(read("# puzzle,grid\n123456789012345678901234 " + a + "\n" + b) == both);
  std::string grouped = rows(b);
  std::ranges::replace(grouped, '\n', ' ');
  CHECK(read(std::string(81, '1') + "," + a + "\n2) " + grouped) == both);
  CHECK(read("2026-12-25\n000694f16758 " + a + " 2.5\n" + b + ":1:" + std::string(81, '1')) ==
        both);
}

TEST_CASE_METHOD(Inputs, "Nine-row grids are read however they are framed", "[formats]") {
  const Texts both{a, b};
  CHECK(read(rows(a) + rows(b)) == both);
  CHECK(read("Grid 01\n" + rows(withBlank(a, '0')) + "Grid 02\n" + rows(b)) == both);
  CHECK(read("1\n" + rows(a) + "\n2\n" + rows(b) + "\nThe end\n") == both);
  CHECK(read(rows(a, " | ", "------+------+------\n") + "\n" + rows(b, ",", "---------\n")) ==
        both);
  CHECK(read(rows(a, " ", "\n") + "\n" + rows(b, " ", "\n")) == both);
  CHECK(read("Puzzle, Monday\nEasy, we hope\n" + rows(a) + b) == both);
  CHECK(read("1\n" + rows(a) + "2\n" + rows(b)) == both);
  CHECK(read(sheet(a, ",") + ",,,,,,,,\n" + sheet(b, ",")) == both);
  CHECK(read(rows(a).insert(20, "\n") + "\n" + rows(b)) == both);
  std::string numbered = rows(a);
  for (std::size_t row = 9; row > 0; --row)
    numbered.insert(10 * (row - 1), std::to_string(row) + ". ");
  CHECK(read(numbered + "\n" + rows(b)) == both);
  std::string padded = sheet(a, ",");
  for (std::size_t at = 0; (at = padded.find('\n', at)) != std::string::npos; at += 3)
    padded.insert(at, ",,");
  CHECK(read("```\n" + padded + "```\n") == Texts{a});
  CHECK(read(sheet(a, "\t") + "\n" + sheet(b, "\t")) == both);
}

TEST_CASE_METHOD(Inputs, "A row of dashes is a row where dashes are blanks", "[formats]") {
  const std::string puzzle = std::string(9, '.') + a.substr(9);
  CHECK(read(rows(withBlank(puzzle, '-'))) == Texts{puzzle});
}

TEST_CASE_METHOD(Inputs, "A damaged line is named, and shifts nothing", "[formats]") {
  const auto between = [&](const std::string& line) { return read(a + "\n" + line + "\n" + b); };
  CHECK(between(a.substr(1)) == Texts{a, "2: 80 cells, expected 81", b});
  CHECK(between(a + "1") == Texts{a, "2: 82 cells, expected 81", b});
  CHECK(between(a.substr(1) + " 5") == Texts{a, "2: 80 cells, expected 81", b});
  CHECK(between(a.substr(1) + "," + b) == Texts{a, "2: 80 cells, expected 81", b, b});
  CHECK(between("123456789") == Texts{a, "2: 9 cells, expected 81", b});
  CHECK(between("no puzzle today") == Texts{a, "2: \"no puzzle today\" is not a puzzle", b});
  CHECK_THAT(between("?" + a.substr(1)).at(1), mentions("2: cell 1 holds \"?\""));
  for (const std::string& first :
       {withBlank(a, '?'), withBlank(a, 'o'), std::string("7.0650018E+79")}) {
    CHECK(read(first + "\n" + b).size() == 2);
  }
  CHECK(read(a + "\noops") == Texts{a, "2: \"oops\" is not a puzzle"});
}

TEST_CASE_METHOD(Inputs, "A damaged grid is named, and shifts nothing", "[formats]") {
  CHECK(read(rows(a).erase(20, 1) + rows(b)) ==
        Texts{"3: row 3 of the grid: 8 cells, expected 9", b});
  CHECK_THAT(read(rows(withBlank(a, '?')) + "\n" + rows(b)).at(0), mentions("holds \"?\""));
  CHECK(read(rows(a).replace(40, 9, "abc.def.g") + rows(b)) ==
        Texts{"5: row 5 of the grid: cell 1 holds \"a\", which is neither a digit nor a blank", b});
  CHECK_THAT(read(sheet(a, ",").insert(0, "N/A")).at(0),
             mentions("1: row 1 of the grid: cell 1 holds \"N/A"));
  std::string squares;
  for (const char symbol : rows(a)) squares += symbol == '.' ? "□" : std::string(1, symbol);
  CHECK(read(rows(b) + "\n" + squares + "\n" + rows(b)).size() == 3);
  const std::string eightRows = rows(a).substr(10);
  CHECK(read(eightRows + "\n" + rows(b)) ==
        Texts{"1: 8 rows from here to line 8, expected 9 for each grid", b});
  CHECK(read(eightRows + rows(b)) ==
        Texts{"1: 17 rows from here to line 17, expected 9 for each grid"});
}

TEST_CASE_METHOD(Inputs, "CSV is read by its puzzle column", "[formats]") {
  const Texts both{a, b};
  CHECK(read("solution,puzzle\n" + b + "," + a + "\n" + a + "," + b) == both);
  CHECK(read("Title\nNo;PUZZLE;Note\n1;\"" + a + "\";\"two\nlines\"\n;;\n2;" + b + ";") == both);
  CHECK(read("puzzle,note\n" + a + ",\"open\n" + b + ",x") ==
        Texts{"2: a quoted cell is never closed", b});
  CHECK(read("title,puzzle\nOne," + a + "\n\"Two\nlines\"," + b) == both);
  CHECK(read("title,puzzle\n\"Two\nlines\"," + a + "\n5\" disk," + b) == both);
  CHECK(read("title,puzzle\nOne," + a + "\n\"open," + a + "\n\"shut\"," + b) ==
        Texts{a, "3: a quoted cell is never closed", b});
  CHECK(read("puzzle,note\n,lost\n" + b + ",x") == Texts{"2: the \"puzzle\" column is empty", b});
  CHECK(read("no,puzzle\n# 1," + a + "\n# a note\n# 2," + b) == both);
  CHECK_THAT(read("puzzle,note\n" + a + ",hello,world").at(0),
             mentions("more cells than the header"));
  CHECK_THAT(read("puzzle,layout\n" + a + ",9x9+jigsaw").at(0), mentions("needs its regions"));
  CHECK_THAT(read("puzzle,note\n1.23E+80,x").at(0), mentions("2: a spreadsheet turned the puzzle"));
}

TEST_CASE_METHOD(Inputs, "JSON records are read one by one", "[formats]") {
  const auto record = [](const std::string& puzzle) {
    return R"({"puzzle": ")" + puzzle + R"(", "x": {"y": "}"}})";
  };
  CHECK(read(record(a) + "\n" + record(b)) == Texts{a, b});
  CHECK(read("[" + record(a) + "," + record(b) + "]") == Texts{a, b});
  CHECK(read("[\n  {\n    \"puzzle\": \"" + a + "\"\n  }\n]") == Texts{a});
  CHECK(read(record(a).substr(0, 50) + "\n" + record(b)) ==
        Texts{"1: the JSON record is cut short", b});
  CHECK(read("[\"" + a + "\",\"" + b + "\"]") == Texts{a, b});
  CHECK(read("[\n  { \"x\": 1,\n  " + record(b) + "\n]") ==
        Texts{"2: the JSON record is cut short", b});
  CHECK(read("[\n" + record(a) + ",") == Texts{a, "2: the JSON list is cut short"});
  CHECK_THAT(read(R"({"cages": [[1, 2]], "puzzle": ")" + a + "\"}").at(0),
             mentions("no cages in a form that ninefold reads"));
  CHECK(read("{\"x\": 1}\n" + record(b)) == Texts{"1: the record has no puzzle", b});
  CHECK_THAT(read("{\"x\": 1,}").at(0), mentions("1: not valid JSON"));
}

TEST_CASE("An input with no puzzle is an error", "[formats]") {
  const std::string text =
      GENERATE("", "\n\n", "# only a comment", "just words", "[]", "puzzle,note");
  CHECK(read(text) == Texts{"1: no puzzle found"});
}

TEST_CASE_METHOD(Inputs, "Input past a limit is refused, after the puzzles before it",
                 "[formats]") {
  CHECK_THROWS_WITH(readAllEntries(Input::open("/dev/zero")),
                    mentions("/dev/zero:1: the line is longer"));
  CHECK_THROWS_WITH(read(std::string(100, '[')), mentions("in:1: the JSON is nested deeper"));
  CHECK_THROWS_WITH(read("puzzle,x\n" + a + std::string(2000, ',')),
                    mentions("in:2: the row is past the limit"));
  std::string xml = "<opensudoku>";
  for (int depth = 0; depth < 100; ++depth) xml += "<folder>";
  CHECK_THROWS_WITH(read(xml), mentions("the XML is nested deeper"));

  PuzzleReader reader(Input::ofText("in", R"({"puzzle": ")" + a + "\"}\n" + std::string(100, '[')));
  Entries entries;
  reader.read(10, entries);
  CHECK(entries.size() == 1);
  CHECK_THROWS_WITH(reader.read(10, entries), mentions("in:2: the JSON is nested deeper"));
}

}  // namespace
}  // namespace ninefold::test
