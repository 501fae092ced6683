// Lines, quadruples and clues outside the grid.
#include "tests/helpers/catch.hpp"
#include "tests/helpers/layouts.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

// Its blanks are 1, 2, 2 and 1, or else 2, 1, 1 and 2.
std::string recordWith(const std::string& constraint) {
  return R"({"layout": "4x4", "puzzle": "..343412..434321", "constraints": [{"kind": )" +
         constraint + "}]}\n";
}

// The same puzzle, as f-puzzles writes it.
std::string documentWith(const std::string& keys) {
  std::string rows;
  for (const std::string row : {"..34", "3412", "..43", "4321"}) {
    rows += rows.empty() ? "[" : ",[";
    for (const char digit : row)
      rows += digit == '.' ? "{}," : std::string(R"({"given": true, "value": )") + digit + "},";
    rows.back() = ']';
  }
  return R"({"size": 4, "grid": [)" + rows + "], " + keys + "}\n";
}

TEST_CASE_METHOD(Sandbox, "One line or clue settles a puzzle that has two solutions", "[rules]") {
  const auto [constraint, start] = GENERATE(table<std::string, std::string>({
      {R"("thermo", "cells": [1, 0])", "21"},
      {R"("arrow", "cells": [2, 1, 6])", "12"},
      {R"("palindrome", "cells": [1, 5, 6])", "21"},
      {R"("renban", "cells": [1, 2, 1])", "12"},
      {R"("whispers", "cells": [1, 2])", "21"},
      {R"("whispers", "cells": [0, 5, 1, 5])", ""},
      {R"("whispers", "cells": [0, 5], "value": 3)", "12"},
      {R"("between", "cells": [6, 1, 2])", "12"},
      {R"("region_sum", "cells": [1, 6])", "21"},
      {R"("quadruple", "cells": [1, 2, 5, 6], "digits": [3, 1, 1])", "21"},
      {R"("sandwich", "cells": [0, 1, 2, 3], "value": 3)", "21"},
      {R"("skyscraper", "cells": [0, 1, 2, 3], "value": 4)", "12"},
      {R"("x_sum", "cells": [0, 4, 8, 12], "value": 5)", "21"},
      {R"("little_killer", "cells": [4, 1], "value": 5)", "12"},
  }));
  write("in.json", recordWith(constraint));
  for (const std::string format : {"jsonl", "csv", "text", "sudokupad"}) {
    CHECK_THAT(
        run("ninefold convert in.json --format " + format + " | ninefold solve --format jsonl").out,
        mentions(start.empty() ? R"("status":"multiple")" : R"("solution":")" + start));
  }
}

TEST_CASE_METHOD(Sandbox, "A line or clue that is malformed or cannot be met is named", "[rules]") {
  const auto [constraint, cause] = GENERATE(table<std::string, std::string>({
      {R"("thermo", "cells": [0, 1, 0])", "thermometer 1 lists r1c1 twice"},
      {R"("renban", "cells": [0, 2])", "renban line 1 jumps from r1c1 to r1c3"},
      {R"("arrow", "cells": [0])", "arrow 1 has 1 cell, expected from 2 to 16"},
      {R"("quadruple", "cells": [0, 1, 2, 3], "digits": [1])", "is not on a 2x2 square"},
      {R"("quadruple", "cells": [0, 1, 4, 5], "digits": [5])",
       "needs up to four digits from 1 to 4"},
      {R"("quadruple", "cells": [0, 1, 4, 5], "digits": [12])", "is not a digit"},
      {R"("sandwich", "cells": [0, 1, 2, 3])", "a sandwich clue has no sum"},
      {R"("skyscraper", "cells": [0, 1, 3, 2], "value": 2)", "does not list a whole row or column"},
      {R"("frame", "cells": [0, 1, 2], "value": 6)", "as far as the end of its first box"},
      {R"("little_killer", "cells": [0, 5], "value": 6)", "does not list a whole diagonal"},
      {R"("frame", "cells": [0, 1], "value": 2)",
       "the 2 frame clue from r1c1 to r1c2 cannot be met by any digits"},
      {R"("thermo", "cells": [3, 2])", "cannot be met with the clues in its cells"},
  }));
  write("in.json", recordWith(constraint));
  const Ran ran = run("ninefold check in.json --format jsonl");
  CHECK(ran.status == 1);
  CHECK_THAT(ran.out, mentions(cause));
}

TEST_CASE_METHOD(Sandbox, "A drawing in f-puzzles is accepted only where it shows a known rule",
                 "[rules]") {
  const std::string renban = R"("renban": [{"lines": [["R1C2", "R1C3"]]}], )";
  const std::string xSum = R"("xsum": [{"cell": "R0C1", "value": "5"}], )";
  const auto [keys, said] = GENERATE_COPY(table<std::string, std::string>({
      {renban + R"("line": [{"lines": [["R1C3", "R1C2"]]}])", R"("solution":"12)"},
      {renban + R"("line": [{"lines": [["R1C3", "R1C4"]]}])", R"(does not know: \"line\")"},
      {xSum + R"("text": [{"cells": ["R0C1"], "value": "5"}])", R"("solution":"21)"},
      {xSum + R"("text": [{"cells": ["R0C2"], "value": "5"}])", R"(does not know: \"text\")"},
      {R"("arrow": [{"cells": ["R1C1", "R1C2"], "lines": [["R1C2", "R1C3"]]}])",
       "an arrow with a circle of several cells"},
      {R"("sandwichsum": [{"cell": "R0C0", "value": "5"}])", "points at no line of the grid"},
      {R"("ruleset": "Thermo sudoku")", "it has no thermometers"},
  }));
  write("in.json", documentWith(keys));
  CHECK_THAT(run("ninefold solve in.json --format jsonl").out, mentions(said));
}

TEST_CASE_METHOD(Sandbox, "A step states its rule, and a format names a rule that it cannot hold",
                 "[rules]") {
  write("in.json", recordWith(R"("thermo", "cells": [1, 0])"));
  CHECK_THAT(run("ninefold explain in.json --format jsonl").out,
             mentions("Digits rise along a thermometer, from its bulb. So the thermometer from "
                      "r1c2 to r1c1 limits its cells."));
  write("frame.json", recordWith(R"("frame", "cells": [0, 4], "value": 4)"));
  CHECK_THAT(run("ninefold convert frame.json --format sudokupad").err,
             mentions("has no place for frame clues"));
}

TEST_CASE_METHOD(Sandbox, "A record keeps its constraints, however much room they take",
                 "[rules]") {
  std::string many = R"("thermo", "cells": [1, 0])";
  for (int copy = 0; copy < 5000; ++copy) many += R"(}, {"kind": "even", "cells": [0])";
  write("in.json", recordWith(many));
  CHECK_THAT(run("ninefold solve in.json --format jsonl").out, mentions("overlap at r1c1"));
}

TEST_CASE("Generated lines have the symmetry, and neither meet nor cross", "[rules]") {
  const std::string rule =
      GENERATE("thermo", "arrow", "palindrome", "renban", "whispers", "between", "region_sum");
  for (const Made& made : madeOn("9x9+" + rule, 3)) {
    std::vector<int> cells;
    std::vector<int> middles;
    for (const Constraint& line : made.puzzle.layout->constraints()) {
      for (std::size_t at = 0; at < line.cells.size(); ++at) {
        const auto cell = static_cast<int>(line.cells[at]);
        if (at > 0)
          middles.push_back((cells.back() / 9 + cell / 9) * 18 + cells.back() % 9 + cell % 9);
        cells.push_back(cell);
      }
    }
    CHECK(made.puzzle.layout->constraints().size() >= 3);
    for (const int cell : cells) CHECK(std::ranges::count(cells, 80 - cell) == 1);
    for (const int middle : middles) CHECK(std::ranges::count(middles, middle) == 1);
  }
}

TEST_CASE("Lines are generated together with marks whose absence is a clue", "[rules]") {
  const std::string name = GENERATE("6x6+kropki+thermo", "6x6+xv+arrow");
  CHECK(madeOn(name, 1).front().puzzle.layout->name() == name);
}

TEST_CASE("Outside clues are all shown at the easy levels, and thinned at the hard ones",
          "[rules]") {
  const auto cluesAt = [](const std::string& level) {
    return madeOn("9x9+skyscraper", 1, {.levels = {level}})
        .front()
        .puzzle.layout->constraints()
        .size();
  };
  CHECK(cluesAt("easy") == 36);
  CHECK(cluesAt("expert") < 27);
}

}  // namespace
}  // namespace ninefold::test
