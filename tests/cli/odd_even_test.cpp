#include "tests/helpers/catch.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

std::string oddEvenRecord(const std::string& puzzle, const std::string& constraints) {
  return R"({"layout": "4x4", "puzzle": ")" + puzzle + R"(", "constraints": [)" + constraints +
         "]}\n";
}

TEST_CASE_METHOD(Sandbox, "One odd or even cell settles a puzzle that has two solutions",
                 "[rules]") {
  const auto [kind, solution] = GENERATE(
      table<std::string, std::string>({{"odd", "1234341221434321"}, {"even", "2134341212434321"}}));
  write("in.json",
        oddEvenRecord("..343412..434321", R"({"kind": ")" + kind + R"(", "cells": [0]})"));
  CHECK(run("ninefold solve in.json --format line").out == solution + "\n");
  CHECK_THAT(run("ninefold convert in.json").out, mentions(R"("layout":"4x4+odd_even")"));
}

TEST_CASE_METHOD(Sandbox, "A faulty odd or even cell is named", "[rules]") {
  const auto [constraints, cause] = GENERATE(table<std::string, std::string>({
      {R"({"kind": "odd", "cells": [3]})", "no solution: the odd cell at r1c4 holds 4"},
      {R"({"kind": "odd", "cells": [16]})", "odd cell 1 has a cell outside the grid"},
      {R"({"kind": "even", "cells": [0, 1]})", "even cell 1 has 2 cells, expected 1"},
      {R"({"kind": "odd", "cells": [0], "value": 3})", "an odd cell takes no value"},
      {R"({"kind": "odd", "cells": [0]}, {"kind": "even", "cells": [0]})", "overlap at r1c1"},
      {R"({"kind": "evne", "cells": [0]})", R"(did you mean "even"?)"},
  }));
  write("in.json", oddEvenRecord("..343412..434321", constraints));
  const Ran ran = run("ninefold solve in.json --format text");
  CHECK(ran.status == 1);
  CHECK_THAT(ran.out, mentions(cause));
}

TEST_CASE_METHOD(Sandbox, "A repeat may renumber digits only within odd and even", "[rules]") {
  const Ran ran = run(R"sh(
      ninefold generate --layout 9x9+odd_even --seed 1 --format text > made.txt
      renumbered() { sed "/^#/!y/$1/$2/" made.txt; }
      (cat made.txt; renumbered 1324 3142) | ninefold canon --unique | wc -l
      (cat made.txt; renumbered 12 21) | ninefold canon --unique | wc -l)sh");
  CHECK(ran.out == "1\n2\n");
}

TEST_CASE_METHOD(Sandbox, "Odd and even cells are kept beside cages, or left out by name",
                 "[rules]") {
  REQUIRE(run("ninefold generate --layout 6x6+killer+odd_even --seed 1 -o made.jsonl").status == 0);
  CHECK(run("ninefold convert made.jsonl --format csv | ninefold solve --format line").out ==
        run("ninefold solve made.jsonl --format line").out);
  const Ran ran = run("ninefold convert made.jsonl --format ipuz");
  CHECK(ran.status == 1);
  CHECK_THAT(ran.err, mentions("ipuz has no place for odd and even cells"));
}

}  // namespace

}  // namespace ninefold::test
