// Files that are easily taken for another puzzle, and ordinary ones that are easily refused.
#include <fmt/format.h>

#include "common/layouts/regions.hpp"
#include "common/solver/solver.hpp"
#include "formats/other_rules.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/sandbox.hpp"
#include "tests/helpers/typed.hpp"

namespace ninefold::test {
namespace {

Entries entriesIn(const std::string& text) { return readAllEntries(Input::ofText("in", text)); }

Entries lookalike(const std::string& name) {
  return entriesIn(readSourceFile("tests/fixtures/lookalikes/" + name));
}

// Each entry's layout, number of clues and number of solutions, or its error.
std::string outlineOf(const Entries& entries) {
  std::string outline;
  for (const Entry& entry : entries) {
    outline += entry.puzzle
                   ? fmt::format("{} {} {};", entry.puzzle->layout->name(),
                                 entry.puzzle->clues.clueCount(), solve(*entry.puzzle).count)
                   : entry.error + ";";
  }
  return outline;
}

TEST_CASE("A file that looks like another puzzle is read as what it is", "[formats]") {
  const auto [name, outline] = GENERATE(table<std::string, std::string>({
      {"harmless-words.json", "9x9 28 1;"},
      {"killer-areas.json", "9x9+killer 51 1;"},
      {"killer-letter-map.txt", "9x9+killer 12 1;"},
      {"killer-row-col.json", "9x9+killer 0 1;"},
      {"killer-with-answer.json", "9x9+killer 0 1;"},
      {"mixed-sizes.json", "9x9 30 1;16x16 108 1;"},
      {"ruled-rows.txt", "9x9 24 1;"},
      {"samurai-five-blocks.txt", "samurai 112 1;"},
      {"samurai-five-grids.json", "samurai 110 1;"},
  }));
  const Entries entries = lookalike(name);
  CHECK(outlineOf(entries) == outline);
  CHECK(valueOf(entries.front().fields, kUncheckedRule).empty());
}

TEST_CASE("A file with another rule gives no puzzle, and the cause", "[formats]") {
  const auto [name, cause] = GENERATE(table<std::string, std::string>({
      {"drawn-rule.json", "does not know: \"lines\""},
      {"killer-map-column.csv", "no column has a puzzle"},
      {"killer-sums-and-map.json", "of the grid"},
      {"kropki-three-blocks.txt", "a block of dots"},
      {"parity-letters.json", "neither"},
      {"rule-in-words.json", "give its --layout, with +anti_knight"},
      {"rule-keys.json", "no Xs and Vs"},
      {"rule-type.json", "with +non_consecutive"},
      {"thermo-tilde.json", "the puzzle under \"input\""},
  }));
  const Entries entries = lookalike(name);
  CHECK(std::ranges::none_of(entries, [](const Entry& entry) { return entry.puzzle.has_value(); }));
  CHECK_THAT(outlineOf(entries), mentions(cause));
}

TEST_CASE_METHOD(Sandbox, "A likely rule gets a warning, and its words travel", "[formats]") {
  const auto [name, words] = GENERATE(
      table<std::string, std::string>({{"shaded-cells.json", "Shaded cells hold even digits."},
                                       {"styled-cell.ipuz", "shaded or marked"}}));
  const std::string format = GENERATE("jsonl", "csv", "text");
  const Ran ran = run("ninefold convert -q fixtures/lookalikes/" + name + " --format " + format +
                      " | ninefold convert");
  CHECK(ran.status == 0);
  CHECK_THAT(ran.err, mentions("may have a rule"));
  CHECK_THAT(valueOf(entriesIn(ran.out).at(0).fields, kUncheckedRule), mentions(words));
}

TEST_CASE_METHOD(Inputs, "Only words that name a rule refuse a puzzle", "[formats]") {
  const auto with = [&](const std::string& fields) {
    return entriesIn(R"({"board": ")" + a + "\", " + fields + "}").at(0);
  };
  for (const char* harmless :
       {R"("rules": "Narrow it down, and use the arrow keys")", R"("type": "9x9 Sudoku")",
        R"("ratio": 0.4)", R"("title": "Arrow of time")"}) {
    CAPTURE(harmless);
    CHECK(with(harmless).puzzle);
    CHECK(valueOf(with(harmless).fields, kUncheckedRule).empty());
  }
  for (const char* certain : {R"("rule_type": "AntiKing")", R"("overlays": [{"center": [1, 1]}])",
                              R"("ratio": [{"cells": ["R1C1", "R1C2"]}])", R"("odd": ["R1C1"])"})
    CHECK_FALSE(with(certain).puzzle);
  for (const char* likely :
       {R"("title": "Thermo Sudoku")", R"("rules": "Neighbours never add up to 7")"})
    CHECK_FALSE(valueOf(with(likely).fields, kUncheckedRule).empty());
}

TEST_CASE_METHOD(Inputs, "A solution is never taken for its puzzle", "[formats]") {
  const std::string solution = solve({Grid::fromText(a)}).first.value().text();
  for (
      const char* form :
      {R"({{"puzzle": null, "solution": "{}"}})", R"({{"answer": "{}"}})",
       R"({{"givens": [[0, 0, 5], [3, 1, 2]], "grid": "{}"}})",
       R"({{"days": {{"one": {{"code": "N4IgzglgXgpiBcBOANCA5gJwgEwQbT1ADcBDAGwFc54BGAX2WA", "solution": "{}"}}}}}})"})
    CHECK_FALSE(entriesIn(fmt::format(fmt::runtime(form), solution)).at(0).puzzle);
  CHECK(read(R"({"id": 4, "grid": ")" + solution + "\"}") == Texts{solution});
}

struct TypedKillers {
  std::string map = "aabb\nccdd\neffg\nehhg\n";
  std::string sums = "a=3 b=7 c=7 d=3\ne=6 f=5 g=4 h=5\n";
  SharedLayout layout = entriesIn(map + sums).at(0).puzzle.value().layout;

  bool isKiller(const std::string& text, const std::string& clues) const {
    const Entries entries = entriesIn(text);
    CAPTURE(text, outlineOf(entries));
    REQUIRE(entries.size() == 1);
    REQUIRE(entries[0].puzzle);
    return haveSameRules(*entries[0].puzzle->layout, *layout) &&
           entries[0].puzzle->clues.text() == clues;
  }
};

TEST_CASE_METHOD(TypedKillers, "A killer is typed as a map of letters and its sums", "[formats]") {
  const std::string clues = "1..............1";
  CHECK(layout->nameOf(layout->constraints().at(4)) == "the 6 cage at r3c1");
  CHECK(isKiller("Quiz\n\n" + map + "\nSums:\n" + sums, std::string(16, '.')));
  CHECK(isKiller("1... aabb\n.... ccdd\n.... effg\n...1 ehhg\n" + sums, clues));
  CHECK(isKiller("1...\n....\n....\n...1\n\n" + map + sums, clues));
  CHECK(valueOf(entriesIn("Quiz\n" + map + sums).at(0).fields, "title") == "Quiz");
  CHECK(read(map + "a=3 b=7 c=7") == Texts{"1: the cage d has no sum"});
  CHECK_THAT(read(map.substr(5) + sums).at(0), mentions("need a whole map"));
}

TEST_CASE_METHOD(TypedKillers, "Cages in JSON may name their cells in any usual way", "[formats]") {
  const auto [form, first] = GENERATE(table<std::string, int>(
      {{"[{},{}]", 0}, {"[{},{}]", 1}, {R"({{"row": {}, "col": {}}})", 0}, {R"("R{}C{}")", 1}}));
  std::string cages;
  for (const auto& [kind, cells, sum] : layout->constraints()) {
    cages += fmt::format(R"(,{{"total": {}, "cells": )", sum);
    for (const Cell cell : cells)
      cages += (cell == cells.front() ? "[" : ",") + fmt::format(fmt::runtime(form),
                                                                 layout->rowOf(cell) + first,
                                                                 layout->columnOf(cell) + first);
    cages += "]}";
  }
  cages = "[" + cages.substr(1) + "]";
  CHECK(isKiller(R"({"id": 1, "blocks": )" + cages + "}", std::string(16, '.')));
  CHECK(isKiller(R"({"start": "1..............1", "killer": {"cages": )" + cages + "}}",
                 "1..............1"));
}

TEST_CASE_METHOD(Inputs, "A ruled grid may have spaces for blanks", "[formats]") {
  const std::string form =
      GENERATE("|{}|{}|{}|{}|{}|{}|{}|{}|{}|\n", "{}|{}|{}|{}|{}|{}|{}|{}|{}\n",
               "|{}:{}:{}|{}:{}:{}|{}:{}:{}|\n");
  const std::string cells = withBlank(a, ' ');
  std::string ruled;
  std::string boxed;
  for (std::size_t row = 0; row < 9; ++row) {
    const auto at = [&](std::size_t column) {
      return fmt::format(" {} ", cells[9 * row + column]);
    };
    ruled += fmt::format(fmt::runtime(form), at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7),
                         at(8)) +
             "---+---+---\n";
    for (std::size_t column = 0; column < 9; ++column)
      boxed += (column % 3 == 0 ? "|" + at(column) : at(column).substr(1));
    boxed += "|\n";
  }
  CHECK(read(ruled) == Texts{a});
  CHECK(read(boxed) == Texts{a});
}

TEST_CASE_METHOD(Inputs, "A labelled grid may have blank lines between its bands", "[formats]") {
  std::string text = "  123456789\n";
  for (std::size_t row = 0; row < 9; ++row)
    text += fmt::format("{:c} {}\n{}", 'A' + static_cast<int>(row), a.substr(9 * row, 9),
                        row % 3 == 2 ? "\n" : "");
  CHECK(read(text + text) == Texts{a, a});
}

TEST_CASE_METHOD(Inputs, "Lines under a title become its fields", "[formats]") {
  CHECK(lookalike("title-and-level.txt").at(0).fields ==
        Metadata{{"title", "Evening Puzzle"}, {"level", "medium"}});
  CHECK(entriesIn("Monday: the beast\nSet in: Leeds\nHard\n" + rows(a)).at(0).fields ==
        Metadata{{"title", "Monday: the beast"}, {"set in", "Leeds"}, {"level", "Hard"}});
}

TEST_CASE("The zones of an ipuz file are read from 1 or from 0, whichever fits", "[formats]") {
  const auto layoutOf = [](const std::string& zones) {
    std::string blanks;
    for (int row = 0; row < 9; ++row) blanks += ",[0,0,0,0,0,0,0,0,0]";
    const Entry entry = entriesIn(R"({"kind": ["http://ipuz.org/sudoku#1"], "puzzle": [)" +
                                  blanks.substr(1) + R"(], "zones": [)" + zones + "]}")
                            .at(0);
    return entry.puzzle ? entry.puzzle->layout->name() : entry.error;
  };
  CHECK(layoutOf(R"({"line": [[1, 1], [1, 1], 9]}, {"line": [[9, 1], [-1, 1], 9]})") ==
        "9x9+diagonal");
  CHECK(layoutOf(R"({"line": [[0, 0], [1, 1], 9]}, {"line": [[0, 8], [1, -1], 9]})") ==
        "9x9+diagonal");
  CHECK(
      layoutOf(
          R"({"rect": [2, 2, 4, 4]}, {"rect": [6, 2, 8, 4]}, {"rect": [2, 6, 4, 8]}, {"rect": [6, 6, 8, 8]})") ==
      "9x9+windoku");
  CHECK(
      layoutOf(
          R"({"rect": [1, 1, 3, 3]}, {"rect": [5, 1, 7, 3]}, {"rect": [1, 5, 3, 7]}, {"rect": [5, 5, 7, 7]})") ==
      "9x9+windoku");
  CHECK(layoutOf(R"({"line": [[5, 5], [1, 1], 9]})") == "zone 1 is outside the grid");
}

TEST_CASE_METHOD(Sandbox, "An ipuz file has its diagonals as zones", "[formats]") {
  CHECK_THAT(run("ninefold generate --layout 4x4+diagonal | ninefold convert --format ipuz").out,
             mentions(R"("zones":[{"cells":[[1,1],[2,2],[3,3],[4,4]]})"));
}

}  // namespace

}  // namespace ninefold::test
