// Rules between neighbours, and those that hold everywhere.
#include "tests/helpers/catch.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

// Its blanks are 1, 2, 2 and 1, or else 2, 1, 1 and 2.
std::string twoWayRecord(const std::string& constraints) {
  return R"({"layout": "4x4", "puzzle": "..343412..434321", "constraints": [)" + constraints +
         "]}\n";
}

TEST_CASE_METHOD(Sandbox, "One mark settles a puzzle that has two solutions", "[rules]") {
  const auto [mark, layout, start] = GENERATE(table<std::string, std::string, std::string>({
      {R"("greater", "cells": [0, 1])", "greater_than", "21"},
      {R"("greater", "cells": [1, 0])", "greater_than", "12"},
      {R"("white_dot", "cells": [1, 2])", "consecutive_pairs", "12"},
      {R"("white_dot", "cells": [1, 2], "value": 2)", "consecutive_pairs", "21"},
      {R"("black_dot", "cells": [1, 5])", "kropki_pairs", "12"},
      {R"("black_dot", "cells": [1, 5], "value": 4)", "kropki_pairs", "21"},
      {R"("v", "cells": [2, 1])", "xv_pairs", "12"},
  }));
  write("in.json", twoWayRecord(R"({"kind": )" + mark + "}"));
  for (const std::string format : {"jsonl", "csv", "text", "sudokupad"}) {
    const std::string solved =
        run("ninefold convert in.json --format " + format + " | ninefold solve --format jsonl").out;
    CHECK_THAT(solved, mentions(R"("solution":")" + start));
    CHECK_THAT(solved, mentions(R"("layout":"4x4+)" + layout + '"'));
  }
}

TEST_CASE_METHOD(Sandbox, "A mark that is malformed or cannot be met is named", "[rules]") {
  const auto [marks, cause] = GENERATE(table<std::string, std::string>({
      {R"({"kind": "x", "cells": [3, 4]})", "X 1 joins r1c4 and r2c1, which share no side"},
      {R"({"kind": "greater", "cells": [0]})", "sign 1 has 1 cell, expected 2"},
      {R"({"kind": "anti_king", "cells": [0]})", "has 1 cell, expected 0"},
      {R"({"kind": "white_dot", "cells": [0, 1], "value": 0})",
       "is not the difference of a white dot"},
      {R"({"kind": "x", "cells": [0, 1]})",
       "the X between r1c1 and r1c2 cannot be met by any digits"},
      {R"({"kind": "greater", "cells": [2, 3]})", "cannot be met with 3 in r1c3 and 4 in r1c4"},
      {R"({"kind": "black_dot", "cells": [1, 2]})", "cannot be met with 3 in r1c3"},
      {R"({"kind": "anti_king"})", "the king's rule cannot be met with 4 in r2c2 and 4 in r3c3"},
      {R"({"kind": "greater", "cells": [0, 1]}, {"kind": "white_dot", "cells": [1, 2]})",
       "the sign between r1c1 and r1c2 cannot be met with the rest"},
  }));
  const Ran ran = run("echo '" + twoWayRecord(marks) + "' | ninefold check --format jsonl");
  CHECK(ran.status == 1);
  CHECK_THAT(ran.out, mentions(cause));
}

TEST_CASE_METHOD(Sandbox, "A layout's name brings the rules that have no marks", "[rules]") {
  const std::string clues = "42............13";
  CHECK(run("ninefold solve --layout 4x4+anti_knight --format line " + clues).out ==
        "4231132431422413\n");
  CHECK_THAT(run("ninefold solve --layout 4x4+kropki " + clues).err, mentions("needs its dots"));
  write("in.json", R"({"layout": "4x4+xv", "puzzle": ")" + clues +
                       R"(", "constraints": [{"kind": "v", "cells": [0, 4]}]})");
  CHECK_THAT(run("ninefold convert in.json").out, mentions(R"({"kind":"non_xv"})"));
}

TEST_CASE_METHOD(Sandbox, "Rules that cannot be generated are refused at once", "[rules]") {
  const auto [options, cause] = GENERATE(table<std::string, std::string>({
      {"--layout 4x4+non_consecutive", "has no solution"},
      {"--layout 9x9+kropki+consecutive", "cannot be generated together"},
      {"--layout 9x9+kropki_pairs+non_consecutive", "cannot be generated together"},
      {"--layout 12x12+xv", "up to 9x9"},
      {"--layout 4x4+anti_knight --solution 1234341221434321", "breaks the rules"},
      {"--require rule_pointing", "only for rules that relate cells"},
  }));
  const Ran ran = run("ninefold generate " + options);
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, mentions(cause));
}

TEST_CASE_METHOD(Sandbox, "Signs are read from other programs, and written to ipuz", "[rules]") {
  const std::string rest = R"(, 3, 4], [3, 4, 1, 2], [0, 0, 4, 3], [4, 3, 2, 1]]})";
  write(
      "less.ipuz",
      R"({"kind": ["http://ipuz.org/sudoku#1"], "styles": {"low": {"lessthan": "R"}}, "puzzle": [[{"style": "low"}, 0)" +
          rest);
  CHECK(run("ninefold solve less.ipuz --format line").out == "1234341221434321\n");
  CHECK(run("ninefold convert less.ipuz --format ipuz | ninefold solve --format line").out ==
        "1234341221434321\n");
  CHECK_THAT(run("ninefold generate --layout 6x6+xv | ninefold convert --format ipuz").err,
             mentions("no place for Xs and Vs"));

  write(
      "extreme.json",
      R"({"size": 4, "minimum": [{"cell": "R1C2"}], "grid": [[{}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}]]})");
  CHECK_THAT(
      run("ninefold convert extreme.json").out,
      mentions(
          R"([{"kind":"greater","cells":[0,1]},{"kind":"greater","cells":[2,1]},{"kind":"greater","cells":[5,1]}])"));
}

TEST_CASE_METHOD(Sandbox,
                 "A step names the mark, and a ladder that knows no rules gets their steps",
                 "[rules]") {
  write("in.json", twoWayRecord(R"({"kind": "black_dot", "cells": [1, 5]})"));
  for (const std::string config : {"default", "basic", "explainer"})
    CHECK_THAT(run("ninefold explain in.json --format jsonl --config " + config).out,
               mentions("r2c2 is 4, which the black dot between r1c2 and r2c2 joins only to 2."));
}

}  // namespace
}  // namespace ninefold::test
