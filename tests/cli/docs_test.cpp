#include <utility>

#include "support/text.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

// The two scripts would build the project, and one of them run these tests.
std::string runnable(std::string_view line) {
  if (line.starts_with("scripts/test")) return "";
  const bool isLauncher = line.starts_with("scripts/run ") || line.starts_with("build/ninefold ");
  return isLauncher ? "ninefold" + std::string(line.substr(line.find(' '))) : std::string(line);
}

// A page's shell blocks as one script. A JSON block is saved under the name that ends the words
// above it, as in "`house.json`:".
std::string examplesIn(const std::string& page) {
  std::string script = "set -e -o pipefail\n";
  std::string fileName;
  std::string closing;
  bool isInBlock = false;
  for (const std::string_view indented : split(page, '\n')) {
    const std::string_view line = trimmed(indented);
    if (line == "```sh" || (line == "```json" && !fileName.empty())) {
      closing = line == "```sh" ? "" : "END\n";
      if (!closing.empty()) script += "cat >" + fileName + " <<'END'\n";
      isInBlock = true;
    } else if (line == "```") {
      if (std::exchange(isInBlock, false)) script += closing;
    } else if (isInBlock) {
      script += runnable(line) + '\n';
    } else if (!line.empty()) {
      const std::vector<std::string_view> parts = split(line, '`');
      fileName = line.ends_with(".json`:") ? parts[parts.size() - 2] : "";
    }
  }
  return script;
}

TEST_CASE_METHOD(Sandbox, "The examples of the README and the guides run", "[docs]") {
  const std::string page =
      GENERATE("README.md", "docs/guides/editor.md", "docs/guides/self-publisher.md",
               "docs/guides/teacher.md", "docs/guides/app-maker.md", "docs/guides/setter.md",
               "docs/editions.md", "docs/rating.md", "docs/tuning.md", "docs/printing.md",
               "docs/books.md", "docs/layouts.md", "docs/maths.md", "docs/shapes.md",
               "docs/online.md", "docs/worksheets.md", "docs/setting.md");
  const std::string script = examplesIn(readSourceFile(page));
  const Ran ran = run(script);
  CAPTURE(page, script, ran.err);
  CHECK_THAT(script, mentions("\nninefold "));
  CHECK(ran.status == 0);
}

TEST_CASE_METHOD(Sandbox, "Real output and files fit the JSON Schemas, and wrong ones do not",
                 "[docs]") {
  const auto validates = [&](const std::string& schema, const std::string& files) {
    const Ran ran = run("/usr/bin/python3 -m jsonschema $(printf -- '-i %s ' " + files +
                        ") '" NINEFOLD_SOURCE_DIR "/schemas/" + schema + ".schema.json'");
    UNSCOPED_INFO(ran.err);
    return ran.status == 0;
  };
  run(R"({
         ninefold generate --layout 7x7+jigsaw --archive a.db; ninefold archive export a.db | ninefold archive check a.db
         ninefold grade samples/grids.txt --compare basic; ninefold explain samples/position.txt; ninefold check samples/faulty.txt
         ninefold solve samples/grids.txt --search dfs; ninefold solve samples/faulty.txt --all --limit 3
         ninefold convert fixtures/forms/table.csv; ninefold unavoidable samples/grids.txt --max-size 6
         ninefold census --layout 4x4; ninefold census --layout 16x16
         sed -E '1!d; :a; s/("puzzle":"[0-9]*)\./\10/; ta' fixtures/records-v1.jsonl | ninefold convert
         ninefold hint samples/position.txt; ninefold generate --layout samurai; head -n 1 samples/synthetic-log.jsonl
    ninefold edition --days 1 --format json --out day; cat day/2*.json; ninefold convert day/manifest.json; } | split -l 1 - record-
         ninefold config explainer -o explainer.json; ln -s ')" NINEFOLD_SOURCE_DIR
      "/config' config");
  CHECK(files().size() > 20);
  CHECK(validates("record", "record-*"));
  CHECK(validates("config", "explainer.json config/{default,basic}.json fixtures/config-v*.json"));
  CHECK(validates("plan", "config/{daily,weekly}.json samples/plan.json fixtures/plan-v*.json"));
  write("monday.json", R"({"title": "A", "weekdays": {"Monday": {}}})");
  CHECK(validates("plan", "monday.json"));
  CHECK(validates("book", "config/book.json samples/book.json fixtures/book-v*.json"));
  CHECK(validates("layout", "samples/*orthogonal.json fixtures/layout-v1.json"));

  write("wrong.json", R"({"schema": 1, "layout": "9x9", "puzzle": "0", "clues": 0})");
  for (const char* schema : {"record", "config", "plan", "book", "layout"})
    CHECK_FALSE(validates(schema, "wrong.json"));
}

}  // namespace
}  // namespace ninefold::test
