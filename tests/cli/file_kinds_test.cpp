#include "tests/helpers/catch.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

TEST_CASE_METHOD(Sandbox, "A file of a kind that a command cannot write is refused", "[cli]") {
  const auto [command, advice] = GENERATE(table<std::string, std::string>({
      {"generate -o a.pdf", "ninefold print"},
      {"generate --format csv -o a.PNG", "ninefold print"},
      {"generate -o a.ipuz", "ninefold convert"},
      {"generate -o a.db", "ninefold archive add"},
      {"grade samples/week.txt -o a.xlsx", ".csv"},
      {"solve samples/week.txt -o a.htm", "ninefold play"},
      {"convert samples/week.txt -o a.jsonl.gz", "compressor"},
      {"census --layout 4x4 -o a.svg", "ninefold print"},
      {"config -o a.pdf", "ninefold print"},
      {"tune samples/synthetic-log.jsonl -o a.csv", "ninefold convert"},
      {"tune samples/synthetic-log.jsonl --report a.pdf", "ninefold print"},
      {"play samples/week.txt -o a.pdf", "ninefold print"},
      {"print samples/week.txt -o a.html", "ninefold play"},
      {"print samples/week.txt --format svg -o a.pdf", "would hold svg, not pdf"},
      {"book -o a.json", "ninefold convert"},
      {"book -o a.pdf --records b.pdf", "ninefold print"},
  }));
  CAPTURE(command);
  const Ran ran = run("ninefold " + command);
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, mentions(advice));
  CHECK(files().empty());
}

TEST_CASE_METHOD(Sandbox, "A file holds what its extension or --format says", "[cli]") {
  const auto [command, file, start] = GENERATE(table<std::string, std::string, std::string>({
      {"generate -o", "a.2027", "{"},
      {"generate --format csv -o", "a.txt", "puzzle,"},
      {"explain samples/position.txt -o", "a.htm", "<!"},
      {"tune samples/synthetic-log.jsonl --report", "a.txt", "samples/synthetic-log.jsonl: "},
  }));
  run("ninefold " + command + " " + file);
  CHECK(read(file).substr(0, start.size()) == start);
}

}  // namespace
}  // namespace ninefold::test
