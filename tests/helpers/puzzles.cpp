#include "tests/helpers/puzzles.hpp"

#include "generator/draft.hpp"
#include "generator/fill.hpp"
#include "grader/config/config_file.hpp"
#include "tests/helpers/oracle.hpp"

namespace ninefold::test {

Puzzle puzzleOf(const std::string& text) { return {Grid::fromText(text)}; }

Puzzle disguised(const Puzzle& puzzle, Random& random) {
  return puzzleOf(oracle::disguise(puzzle.clues.text(),
                                   [&](std::size_t bound) { return random.below(bound); }));
}

std::vector<Solved> seededPuzzles(int count, std::uint64_t seed) {
  Random random(seed);
  const std::vector<Orbit> orbits = orbitsOf(*Layout::classic(), Symmetry::kNone);
  std::vector<Solved> puzzles;
  while (std::ssize(puzzles) < count) {
    Draft draft({fillGrid(Layout::classic(), random, 0).value()}, orbits);
    draft.dig({}, random);
    puzzles.push_back({draft.puzzle(), draft.solution()});
  }
  return puzzles;
}

Config configFrom(const std::string& json) { return readConfig(Input::ofText("house.json", json)); }

}  // namespace ninefold::test
