#include "common/proofreading.hpp"

#include "generator/maker.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/oracle.hpp"

namespace ninefold::test {
namespace {

Made symmetricPuzzle(std::uint64_t seed, const Recipe& recipe) {
  Misses misses;
  return Maker(recipe, Config{}).make(Random(seed), [] { return false; }, misses).value();
}

std::size_t countSolutions(Grid clues, Cell cell, Digit digit) {
  clues[cell] = digit;
  return oracle::solutions(clues.text()).size();
}

Cell firstClue(const Grid& clues) { return static_cast<Cell>(clues.text().find_first_not_of('.')); }

TEST_CASE("A dropped clue is found by symmetry, and every repair mends the puzzle", "[common]") {
  const Symmetry symmetry =
      GENERATE(Symmetry::kRotate180, Symmetry::kRotate90, Symmetry::kDihedral);
  int faulty = 0;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    Made made = symmetricPuzzle(seed, {.askedSymmetry = symmetry, .graded = false});
    const Cell cell = firstClue(made.puzzle.clues);
    made.puzzle.clues[cell] = kBlank;
    const std::vector<std::string> all = oracle::solutions(made.puzzle.clues.text(), 5000);
    if (all.size() == 1) continue;
    ++faulty;
    const Proofreading proof = proofread(made.puzzle, made.solution.text());
    CHECK(proof.symmetryBreak.value().symmetry == symmetry);
    CHECK(proof.repairs.at(0).clue == Candidate{cell, made.solution[cell]});
    for (const auto [action, clue] : proof.repairs) {
      REQUIRE(countSolutions(made.puzzle.clues, clue.cell,
                             action == Repair::Action::kRemove ? kBlank : clue.digit) == 1);
    }
    std::vector<Cell> differing;
    for (const Cell other : made.solution.cells()) {
      const auto differs = [&](const std::string& grid) {
        return grid[indexOf(other)] != all[0][indexOf(other)];
      };
      if (std::ranges::any_of(all, differs)) differing.push_back(other);
    }
    CHECK(proof.ambiguousCells == differing);
  }
  CHECK(faulty > 0);
}

TEST_CASE("A stray clue clashes, and removing it comes first", "[common]") {
  Made made = symmetricPuzzle(1, {.graded = false});
  const Cell rival = firstClue(made.puzzle.clues);
  const auto stray = static_cast<Cell>(made.puzzle.clues.text().find('.', indexOf(rival) / 9 * 9));
  made.puzzle.clues[stray] = made.puzzle.clues[rival];
  const Proofreading proof = proofread(made.puzzle, "");
  CHECK(proof.clashes.at(0) == std::vector{std::min(rival, stray), std::max(rival, stray)});
  CHECK(proof.repairs.at(0).action == Repair::Action::kRemove);
  CHECK(proof.repairs.at(0).clue.cell == stray);
  CHECK_FALSE(proof.solutionIsRight);
}

TEST_CASE("A sound puzzle has its spare clues listed, and its own solution judged", "[common]") {
  const Made made = symmetricPuzzle(2, {.clues = Range<int>{32, 32}, .graded = false});
  std::vector<Cell> spare;
  for (const Cell cell : made.solution.cells()) {
    if (made.puzzle.clues[cell] != kBlank && countSolutions(made.puzzle.clues, cell, kBlank) == 1)
      spare.push_back(cell);
  }
  const Proofreading proof = proofread(made.puzzle, made.solution.text());
  CHECK(proof.spareClues == spare);
  CHECK(proof.solutionIsRight == true);
  CHECK((proof.repairs.empty() && proof.clashes.empty() && !proof.symmetryBreak));
  for (const std::string& wrong : {symmetricPuzzle(3, {.graded = false}).solution.text(),
                                   made.puzzle.clues.text(), made.solution.text().substr(1)}) {
    CHECK(proofread(made.puzzle, wrong).solutionIsRight == false);
  }
}

}  // namespace
}  // namespace ninefold::test
