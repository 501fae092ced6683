// These pin results, so that a refactoring or work on speed can prove that it changed none.
#include "common/symmetry/canonical.hpp"
#include "generator/maker.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

std::uint64_t signatureOf(const std::string& script) {
  const Ran ran = Sandbox().run("set -e\n" + script);
  REQUIRE(ran.status == 0);
  Fingerprint fingerprint;
  for (const char symbol : ran.out) fingerprint.add(static_cast<unsigned char>(symbol));
  return fingerprint.high;
}

// It moves only with a built-in configuration, or with a wrong rating that is corrected.
TEST_CASE("The ratings of fixed puzzles are pinned", "[cli]") {
  CHECK(signatureOf("for config in default basic explainer; do\n"
                    "  ninefold grade fixtures/pinned.txt --config $config; done") ==
        0xB3ED0BE052FE0528U);
}

// This value came from release 1.1.0, and must never move.
TEST_CASE("Configurations of release 1.1.0 rate as they did", "[cli]") {
  CHECK(signatureOf(R"(
      for config in release-1-1 basic explainer fixtures/config-{v1,v2,v2-killer}.json; do
        ninefold grade fixtures/pinned{.txt,-variants.jsonl} --config $config
      done | sed s/release-1-1/default/)") == 0x2E7490B7221865D2U);
}

// Every command that writes records, on sound and faulty puzzles of several layouts.
std::uint64_t signatureOfRecords(const std::string& format) {
  return signatureOf("format=" + format + R"(
      inputs=$(echo samples/{week,faulty}.txt fixtures/{records,layouts}-v1.{jsonl,csv} \
                    fixtures/forms/{table.csv,sections.sdk,marks.txt,wrapped.ipuz,link.txt})
      for command in grade solve check convert 'canon --unique' 'solve --all --limit 3' 'grade --summary'; do
        ninefold $command $inputs --format $format || echo "status $?"
      done
      ninefold solve samples/grids.txt --search dfs --format $format
      ninefold unavoidable samples/grids.txt --max-size 6 --format $format
      cp fixtures/archive-v1.db a.db; ninefold archive export a.db --format $format)");
}

TEST_CASE("CSV output is pinned", "[cli]") {
  CHECK(signatureOfRecords("csv") == 0x06AF4D6BEA58C5BDU);
}

TEST_CASE("Text output is pinned", "[cli]") {
  CHECK(signatureOfRecords("text") == 0x7A420817CFD39457U);
}

TEST_CASE("JSON output is pinned", "[cli]") {
  CHECK(signatureOfRecords("json") == 0xFAC47E5A304B7CB9U);
}

TEST_CASE("Explanations are pinned", "[cli]") {
  CHECK(signatureOf(R"(
      head -n 30 fixtures/pinned.txt > some.txt
      for format in jsonl csv text; do
        ninefold explain some.txt fixtures/layouts-v1.jsonl --format $format
        ninefold explain samples/position.txt --technique x_wing,xy_wing --format $format
      done)") == 0x189D25A4A0A4A7BEU);
}

TEST_CASE("A seeded batch is pinned to the generator's version", "[cli]") {
  const std::uint64_t signature = signatureOf(R"(
      make() { ninefold generate -n 5 --seed 1 --format line -q "$@"; }
      for level in easy hard evil; do make --level $level; done
      make --minimal --symmetry none --no-grade
      make --pattern samples/heart.txt
      for layout in 6x6 9x9+jigsaw 16x16; do make --layout $layout --level easy; done)");
  CHECK(kGeneratorVersion == 5);
  CHECK(signature == 0xDC8654723D67DD01U);
}

TEST_CASE("The ratings of killers and samurais are pinned", "[cli]") {
  CHECK(signatureOf(R"(
      for config in default basic explainer fixtures/config-{v1,v2,v2-killer}.json; do
        ninefold grade fixtures/pinned-variants.jsonl --config $config
        ninefold config $config
      done)") == 0x4F77EAE1F80B7C85U);
}

TEST_CASE("What is said of killers and samurais is pinned", "[cli]") {
  CHECK(signatureOf(R"(
      cp fixtures/pinned-variants.jsonl sound.jsonl
      sed -n '7,8s/"sum":1/"sum":/p' sound.jsonl > faulty.jsonl
      for format in jsonl csv text; do
        ninefold explain sound.jsonl --format $format
        ninefold check faulty.jsonl --format $format || echo "status $?"
      done
      for format in ipuz sudokupad; do
        ninefold convert sound.jsonl --format $format || echo "status $?"
      done)") == 0x861AE0A876BA0E60U);
}

TEST_CASE("Seeded killers and samurais are pinned", "[cli]") {
  CHECK(signatureOf(R"(
      make() { ninefold generate -n 2 --seed 1 -q "$@"; }
      for layout in 9x9+killer 6x6+jigsaw+killer samurai; do
        for level in easy hard; do make --layout $layout --level $level; done
      done)") == 0xE7BF1F44FCD687D6U);
}

}  // namespace
}  // namespace ninefold::test
