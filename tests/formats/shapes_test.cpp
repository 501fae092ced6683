// Puzzles in JSON, tables and text of any shape.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/text.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/sandbox.hpp"
#include "tests/helpers/typed.hpp"

namespace ninefold::test {
namespace {

struct Shapes : Inputs {
  std::string solution = seededPuzzles(1, 10).front().solution.text();  // of `a`
  std::string zeros = withBlank(a, '0');

  static Entry only(const std::string& text) {
    const Entries entries = readAllEntries(Input::ofText("in", text));
    CAPTURE(text, read(text));
    REQUIRE(entries.size() == 1);
    return entries.front();
  }

  void checkSolved(const std::string& text) const {
    CAPTURE(text);
    CHECK(read(text) == Texts{a});
    CHECK(only(text).claimedSolution == solution);
  }

  // Each cell is written by `form`, or as `blank`.
  static Texts cellsOf(const std::string& puzzle, const std::string& blank,
                       const std::string& form = "{}") {
    Texts cells;
    for (const char symbol : puzzle)
      cells.push_back(symbol == '.' ? blank : fmt::format(fmt::runtime(form), symbol));
    return cells;
  }

  static std::string flat(const Texts& cells) {
    return fmt::format("[{}]", fmt::join(cells, ", "));
  }

  // Each row is written by `form`, from its cells and its number.
  static std::string lines(const Texts& cells, const std::string& form, const std::string& gap,
                           std::size_t size = 9) {
    std::string text;
    for (std::size_t row = 0; row < size; ++row) {
      const std::string joined =
          fmt::format("{}", fmt::join(std::span(cells).subspan(size * row, size), gap));
      text += fmt::format(fmt::runtime(form), joined, row + 1, static_cast<char>('A' + row));
    }
    return text;
  }

  static std::string nested(const Texts& cells) {
    return "[" + lines(cells, ",[{}]", ",").substr(1) + "]";
  }

  static std::string beside(const std::string& left, const std::string& gap,
                            const std::string& right) {
    const auto rights = split(right, '\n');
    std::string text;
    for (const std::string_view line : split(left, '\n')) {
      if (!line.empty())
        text += fmt::format("{}{}{}\n", line, gap,
                            rights.at(static_cast<std::size_t>(std::ranges::count(text, '\n'))));
    }
    return text;
  }
};

TEST_CASE_METHOD(Shapes, "A grid is found in JSON of any shape", "[formats]") {
  const Texts grids{
      '"' + a + '"',
      flat(cellsOf(a, "0")),
      flat(cellsOf(a, "null")),
      nested(cellsOf(a, "-1")),
      nested(cellsOf(a, "0.0", "{}.0")),
      nested(cellsOf(a, R"("")", R"("{}")")),
      nested(cellsOf(a, R"({"value": null})", R"({{"value": {}}})")),
      nested(cellsOf(a, R"({"value": 3, "fixed": false})", R"({{"value": {}, "fixed": true}})")),
      "[" + lines(cellsOf(a, "."), R"(,"{}")", "").substr(1) + "]",
      '"' + lines(cellsOf(a, "0"), "{}\\n", " ") + '"'};
  for (const std::string& grid : grids) {
    for (const char* form :
         {R"({{"grid": {}}})", R"({{"puzzle": {}, "id": "1234123412341234"}})", "[\n{}\n]",
          R"([{{"a": {{"hints": [1, 2, 30, 80], "b": [{{"task": {}}}]}}}}])",
          R"(window.data = {{"x": {}}};)"}) {
      const std::string text = fmt::format(fmt::runtime(form), grid);
      CAPTURE(text);
      CHECK(read(text) == Texts{a});
    }
  }
  CHECK(read("{\"ok\": true,\n\"boards\": [\"" + a + "\",\n\"" + b.substr(1) + "\"]}") ==
        Texts{a, "3: 80 cells, expected 81"});
  CHECK_THAT(read(R"({"grid": )" + nested(cellsOf(a, "0")).erase(2, 2) + "}").at(0),
             mentions("not 9 cells in each"));
  CHECK(read(R"({"grid": [[1, 0, 3, 0], [0, 0, 2, 0], [0, 1, 0, 0], [4, 0, 0, 0]]})") ==
        Texts{"1.3...2..1..4..."});
}

TEST_CASE_METHOD(Shapes, "JSON's puzzles are told from solutions and saved games by their cells",
                 "[formats]") {
  std::string played = a;
  played[a.find('.')] = solution[a.find('.')];
  checkSolved(fmt::format(R"({{"grid": "{}", "task": "{}"}})", solution, a));
  checkSolved(
      fmt::format(R"({{"now": "{}", "start": {{"cells": "{}"}}, "end": {{"cells": "{}"}}}})",
                  played, a, solution));
  checkSolved(fmt::format(R"({{"pairs": [["{}", "{}"]], "mask": "{}"}})", a, solution,
                          std::string(80, '0') + "1"));
  CHECK(only(fmt::format(R"({{"a": "{}", "b": "{}"}})", b, solution)).claimedSolution == solution);

  const Entry entry =
      only(fmt::format(R"({{"day": "Monday", "data": {{"level": 2, "cells": "{}"}}}})", a));
  CHECK(entry.fields == Metadata{{"level", "2"}, {"day", "Monday"}});
}

TEST_CASE_METHOD(Shapes, "A rule is refused by name, wherever it lies", "[formats]") {
  for (const char* form : {R"({{"puzzle": "{}", "antiKnight": true}})",
                           R"({{"rules": {{"anti_knight": 1}}, "all": [{{"x": "{}"}}]}})",
                           R"({{"x": "{}", "variant": "Anti-Knight"}})",
                           "cells,Anti-Knight\n{},yes", "https://example.org/antiknight?p={}"})
    CHECK_THAT(lowercase(read(fmt::format(fmt::runtime(form), a)).at(0)),
               mentions("with +anti_knight"));
  CHECK_THAT(read(R"({"diagonal": true, "x": ")" + a + "\"}").at(0), mentions("give its --layout"));
  CHECK(read(R"({"rules": {"antiknight": false, "cages": []}, "title": "A killer", "x": ")" + a +
             "\"}") == Texts{a});
}

TEST_CASE_METHOD(Shapes, "A large JSON object is read a member at a time", "[formats]") {
  const std::string gap = GENERATE("", "\n");
  std::string text = R"({"paper": "Daily", "days": {)";
  for (int day = 0; day < 1500; ++day)
    text += fmt::format(R"({}"{}": {{"puzzle": "{}", "solution": "{}"}},)", gap, day, a, solution);
  const Entries entries = readAllEntries(Input::ofText("in", text + R"("last": ")" + b + "\"}}"));
  REQUIRE(entries.size() == 1501);
  CHECK(std::ranges::count(entries, solution, &Entry::claimedSolution) == 1500);
  CHECK(valueOf(entries.back().fields, "paper") == "Daily");
  CHECK(entries.back().source.line == (gap.empty() ? 1 : 1501));
}

TEST_CASE_METHOD(Shapes, "Lists are read from source code", "[formats]") {
  for (const std::string& text :
       {"board = [\n" + lines(cellsOf(a, "None"), "  [{}],\n", ", ") + "]\n",
        "[\n" + lines(cellsOf(a, "None"), "  [{}],\n", ", ") + "]\n",
        "int grid[9][9] = {\n" + lines(cellsOf(a, "0"), "  {{{}}},  // row {}\n", ", ") + "};\n",
        "const b = " + nested(cellsOf(a, "''", "'{}'")) + ";\n", "grid = " + flat(cellsOf(a, "0")),
        "[" + lines(cellsOf(a, "0"), " [{}]\n", " ").substr(1) + "]",
        "[" + lines(cellsOf(a, "0"), " [{}],\n", ", ").substr(1) + "]",
        "grid = [\n" + lines(cellsOf(a, "0"), "  \"{}\",\n", "") + "]\n"}) {
    CAPTURE(text);
    CHECK(read(text) == Texts{a});
  }
}

TEST_CASE_METHOD(Shapes, "A table's puzzles are in whichever columns hold them", "[formats]") {
  checkSolved("Puzzle,Grid,Date,Key\n1," + a + ",2027-01-04 09:00:00," + solution);
  CHECK(only("Puzzle,Grid,Date\n1," + a + ",2027-01-04").fields ==
        Metadata{{"Puzzle", "1"}, {"Date", "2027-01-04"}});
  CHECK(read("day;easy;hard\n1;" + a + ";" + b + "\n2;;" + b + "\n3;oops;" + a).size() == 5);
  checkSolved("n,x,y\n1,\"" + flat(cellsOf(a, "0")) + "\",\"" + rows(solution) + '"');
  std::string names = "id";
  for (int cell = 0; cell < 81; ++cell) names += fmt::format(",r{}c{}", cell / 9 + 1, cell % 9 + 1);
  CHECK(read(fmt::format("{},level\n7,{},2", names, fmt::join(cellsOf(a, ""), ","))) == Texts{a});
}

TEST_CASE_METHOD(Shapes,
                 "A grid on a sheet may start anywhere, have labels, or stand beside another",
                 "[formats]") {
  for (const Solved& made : seededPuzzles(30, 12)) {
    // An empty edge could be taken for the margin.
    std::string puzzle = made.puzzle.clues.text();
    const std::size_t stride = puzzle[40] == '.' ? 1 : 9;
    for (std::size_t at = 0; at < 81; at += 2) puzzle[at] = made.solution.text()[at];
    for (std::size_t at = 0; at < 9; ++at) puzzle[stride * at] = '.';
    const Texts cells = cellsOf(puzzle, "");
    CAPTURE(puzzle);
    CHECK(read(",Monday,,,,,,,,,\n" + lines(cells, ",,{}\n", ",")) == Texts{puzzle});
    CHECK(read(",A,B,C,D,E,F,G,H,I\n" + lines(cells, "{1},{0}\n", ",")) == Texts{puzzle});
    CHECK(read("\tc1\tc2\tc3\tc4\tc5\tc6\tc7\tc8\tc9\n" + lines(cells, "r{1}\t{0}\n", "\t")) ==
          Texts{puzzle});
    CHECK(read(beside(sheet(b, ","), ",,", lines(cells, "{}\n", ","))) == Texts{b, puzzle});
  }
  const std::string eight = "1..4.6..5.7...3..3.2...8.6.8.4...4...1.36...2..5..6..2..3.5...8.";
  CHECK(read(",1,2,3,4,5,6,7,8\n" + lines(cellsOf(eight, ""), "{1},{0}\n", ",", 8)) ==
        Texts{eight});
  CHECK(read("   1 2 3 4 5 6 7 8 9\n" + lines(cellsOf(a, "."), "{2} | {0} |\n", " ")) == Texts{a});
  CHECK(read(beside(rows(a, " "), "    ", rows(b, " "))) == Texts{a, b});
  checkSolved(beside(rows(a), "\t", rows(solution)));
}

TEST_CASE_METHOD(Shapes, "Text may hold links, games, odd blanks and solutions", "[formats]") {
  std::string game = a;
  game.replace(a.find('.'), 1, std::string{'+', solution[a.find('.')]});
  for (const std::string& text :
       {"https://example.org/play/" + zeros + "/", "See www.example.org/s?a=1&bd=" + zeros + "&b=2",
        game, "#1 " + a, lines(cellsOf(a, "-1"), "{}\n", " "),
        lines(cellsOf(a, "–"), "{}\n", "\u00A0"), lines(cellsOf(a, "+4"), "{}\n", " ")}) {
    CAPTURE(text);
    CHECK(read(text) == Texts{a});
  }
  CHECK(read(a + " " + b) == Texts{a, b});
  checkSolved(rows(a) + "\nSolution:\n" + rows(solution));
  checkSolved(rows(a) + "\n" + rows(solution));
  checkSolved(a + "\nAnswer: " + solution);
  checkSolved(a + "\nSolution\n" + solution);
  CHECK(read(a + "\n" + solution) == Texts{a, solution});
  CHECK(only("Monday\n04/01/2027\n" + rows(a)).fields ==
        Metadata{{"title", "Monday"}, {"date", "04/01/2027"}});
  CHECK(only("#Level: easy\n#Sunday\n" + a).fields ==
        Metadata{{"level", "easy"}, {"comment", "Sunday"}});
  CHECK(read(rows(a) + "\n1.3.\n..2.\n.1..\n4...\n\n" + rows(b)) ==
        Texts{a, "1.3...2..1..4...", b});
  CHECK(read("2027\n1.3.\n..2.\n.1..\n4...\n") == Texts{"1.3...2..1..4..."});
  CHECK(read("[Puzzle]\n" + rows(a) + "[State]\n" + rows(solution) + "\n" + rows(b)) ==
        Texts{a, b});
}

TEST_CASE_METHOD(Shapes, "A solution joins its puzzle wherever a batch of entries ends",
                 "[formats]") {
  const std::string pair = rows(a) + "Solution\n" + rows(solution);
  PuzzleReader reader(Input::ofText("in", pair + "\n" + pair));
  for (int turn = 0; turn < 2; ++turn) {
    Entries entries;
    reader.read(1, entries);
    REQUIRE(entries.size() == 1);
    CHECK(entries.front().claimedSolution == solution);
  }
}

TEST_CASE_METHOD(Shapes, "What is passed over gets a warning", "[formats]") {
  Texts warnings;
  const auto tell = [&](const Source& source, const std::string& words) {
    warnings.push_back(source.text() + " " + words);
  };
  CHECK(readAllEntries(
            Input::ofText("in", "# " + b + "\n" + a + "," + solution + "\nSolution\n" + solution),
            {.onWarning = tell})
            .size() == 1);
  REQUIRE(warnings.size() == 2);
  CHECK_THAT(warnings[0], mentions("in:1 a puzzle is commented out"));
  CHECK_THAT(warnings[1], mentions("in:4 a solution is passed over"));
}

TEST_CASE_METHOD(Shapes, "Known formats are read as their own programs write them", "[formats]") {
  for (const char* note : {"0|", "3|0|"}) {
    const Texts cells =
        cellsOf(a, std::string("5|") + note + "1|", std::string("{}|") + note + "0|");
    CHECK(read(fmt::format(R"(<opensudoku><game data="version: 4&#10;{}"/></opensudoku>)",
                           fmt::join(cells, ""))) == Texts{a});
  }
  const std::string squares =
      R"({"size": 9, "grid": )" + nested(cellsOf(a, "{}", R"({{"value": {}}})"));
  checkSolved(squares + R"(, "solution": ")" + solution + "\"}");
  const Entry titled = only(squares + R"(, "cage": [{"value": "title: Monday"}], "solution": )" +
                            flat(Texts(81, "0")) + "}");
  CHECK(titled.fields == Metadata{{"title", "Monday"}});
  CHECK(titled.claimedSolution.empty());

  const std::string ipuz =
      R"({"kind": ["http://ipuz.org/sudoku#1"], "charset": "αβγδ", "puzzle": [["α", 0, "γ", 0], [0, 0, "β", 0], [0, 0, 0, 0], [0, 0, 0, 0]], )";
  const Entry greek = only(
      ipuz +
      R"("title": "A &amp; <i>B</i> &#60; 2 < 3", "zones": [{"line": [1, 1, 4, 4]}, {"line": [4, 1, 1, 4]}]})");
  CHECK(greek.puzzle.value().layout->name() == "4x4+diagonal");
  CHECK(greek.puzzle.value().clues.text() == "1.3...2.........");
  CHECK(valueOf(greek.fields, "title") == "A & B < 2 < 3");
  CHECK_THAT(only(ipuz + R"("zones": [{"line": [1, 1, 4, 4], "style": {"lessthan": "R"}}]})").error,
             mentions("does not know: \"lessthan\""));
}

TEST_CASE_METHOD(Sandbox, "What is written opens rightly elsewhere", "[cli]") {
  CHECK_THAT(run("ninefold generate --layout 9x9+disjoint | ninefold convert --format sudokupad | "
                 "ninefold convert")
                 .out,
             mentions("same position of their boxes"));

  const std::string puzzle = read("fixtures/forms/puzzle.txt").substr(0, 81);
  write("a.csv", "puzzle,title,date,note\n" + puzzle + R"(," A & <b> ",2027-01-04T09:00,")" +
                     std::string(60, '\n') + "x\"\n");
  CHECK_THAT(run("ninefold convert a.csv --format ipuz").out, mentions(" A &amp; &lt;b&gt; ") &&
                                                                  mentions("\"01/04/2027\"") &&
                                                                  mentions("\"solution\":[["));
  CHECK_THAT(run("sed s/01-04/02-30/ a.csv | ninefold convert --format ipuz").out,
             !mentions("\"date\""));
  CHECK_THAT(run("ninefold convert a.csv --format csv | ninefold convert").out,
             mentions("\" A & <b> \"") && mentions("\\n\\nx\""));

  CHECK(run("for command in convert grade check; do ninefold $command -q a.csv samples/faulty.txt "
            "-o $command.sdm; done; cat *.sdm | grep -c '[^0-9]'; cksum *.sdm | cut -d' ' -f1 | "
            "uniq | wc -l")
            .out == "0\n1\n");
  CHECK_THAT(run("ninefold generate -o g.pdf").err, mentions("ninefold print"));
  CHECK_THAT(run("ninefold grade a.csv -o r.xlsx").err, mentions(".csv"));
}

}  // namespace
}  // namespace ninefold::test
