#include "support/text.hpp"

#include <nlohmann/json.hpp>

#include "support/csv.hpp"
#include "support/encoding.hpp"
#include "support/json.hpp"
#include "support/random.hpp"
#include "tests/helpers/catch.hpp"

namespace ninefold::test {
namespace {

using Cells = std::vector<std::string>;

TEST_CASE("CSV cells stay text", "[support]") {
  CHECK(csvCell("plain") == "plain");
  CHECK(csvCell("a,\"b\"") == "\"a,\"\"b\"\"\"");
  CHECK(csvCell("=SUM(A1)") == "'=SUM(A1)");
}

TEST_CASE("A stray quote costs nothing outside its own cell", "[support]") {
  CHECK(splitCsvRow(R"(a,"Big" one,"b, c",5" disk,)", ',', 9).cells ==
        Cells{"a", "Big one", "b, c", "5\" disk", ""});
  CHECK(splitCsvRow("\t1\t\t", '\t', 9).cells == Cells{"", "1", "", ""});
  CHECK(splitCsvRow("a,\"b", ',', 9).isOpen);
}

TEST_CASE("Any cells come back from the row that they were written to", "[support]") {
  Random random(7);
  for (int turn = 0; turn < 500; ++turn) {
    Cells cells(2 + random.below(4U));
    std::string row;
    for (std::string& cell : cells) {
      for (int length = random.below(6); length > 0; --length) cell += "a,;\"\n "[random.below(6)];
      cell = std::string(trimmed(cell));
      row += csvCell(cell) + ",";
    }
    row.pop_back();
    REQUIRE(splitCsvRow(row, ',', 9).cells == cells);
  }
}

TEST_CASE("Bytes that are not UTF-8 are read as Windows-1252, or replaced", "[support]") {
  CHECK(asUtf8("\x80 \xE9 \x81") == "€ é \uFFFD");
  CHECK(charactersOf("a\xFF\xE2\x82") == U"a\uFFFD\uFFFD");
}

TEST_CASE("No control character is shown or written as it is", "[support]") {
  CHECK(withoutControls("a\x1b[2J\x7f\u009bé\x9b") == "a?[2J??é\uFFFD");
  CHECK(jsonText("\x1b\x7f\u009bé") == R"("\u001b\u007f\u009bé")");
}

}  // namespace
}  // namespace ninefold::test
