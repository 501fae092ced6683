#include "common/symmetry/canonical.hpp"
#include "common/symmetry/clue_symmetry.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/oracle.hpp"
#include "tests/helpers/puzzles.hpp"

namespace ninefold::test {
namespace {

Puzzle withClueShare(const Solved& made, int percent, Random& random) {
  Puzzle puzzle{made.solution};
  for (const Cell cell : puzzle.clues.cells()) {
    if (random.below(100) >= percent) puzzle.clues[cell] = kBlank;
  }
  return puzzle;
}

TEST_CASE("The canonical form is the lowest of all disguises", "[common]") {
  const int percent = GENERATE(8, 20, 30, 60, 100);
  Random random(static_cast<std::uint64_t>(percent));
  const Puzzle puzzle = withClueShare(seededPuzzles(1, random.next()).front(), percent, random);
  CHECK(canonicalForm(puzzle).clues.text() == oracle::minlex(puzzle.clues.text()));
}

TEST_CASE("Disguises share a canonical form, however few or many the clues", "[common]") {
  Random random(6);
  for (const Solved& made : seededPuzzles(200, 6)) {
    const Puzzle puzzle = withClueShare(made, random.below(90), random);
    CAPTURE(puzzle.clues.text());
    REQUIRE(canonicalForm(disguised(puzzle, random)).clues == canonicalForm(puzzle).clues);
  }
}

TEST_CASE("Clashing clues are left as they came", "[common]") {
  const Puzzle puzzle = puzzleOf(std::string(81, '7'));
  CHECK(canonicalForm(puzzle).clues == puzzle.clues);
}

TEST_CASE("Each symmetry pairs the cells that its name says", "[common]") {
  const auto [symmetry, names] = GENERATE(table<Symmetry, std::string>({
      {Symmetry::kNone, "r1c2"},
      {Symmetry::kRotate180, "r1c2 r9c8"},
      {Symmetry::kRotate90, "r1c2 r2c9 r8c1 r9c8"},
      {Symmetry::kMirror, "r1c2 r1c8"},
      {Symmetry::kFlip, "r1c2 r9c2"},
      {Symmetry::kDiagonal, "r1c2 r2c1"},
      {Symmetry::kDihedral, "r1c2 r1c8 r2c1 r2c9 r8c1 r8c9 r9c2 r9c8"},
  }));
  Puzzle puzzle{Grid(81)};
  Orbit orbit = orbitsOf(*puzzle.layout, symmetry).at(1);
  std::ranges::sort(orbit);
  std::string found;
  for (const Cell cell : orbit) {
    found += (found.empty() ? "" : " ") + puzzle.layout->nameOf(cell);
    puzzle.clues[cell] = Digit{1};
  }
  CHECK(found == names);
  CHECK(symmetryOf(puzzle) == symmetry);
}

}  // namespace
}  // namespace ninefold::test
