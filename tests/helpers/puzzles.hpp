#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/puzzle.hpp"
#include "formats/words/wording.hpp"
#include "grader/rater.hpp"
#include "support/random.hpp"

namespace ninefold::test {

struct Solved {
  Puzzle puzzle;
  Grid solution;
};

Puzzle puzzleOf(const std::string& text);
Puzzle disguised(const Puzzle& puzzle, Random& random);

// Minimal puzzles of every difficulty.
std::vector<Solved> seededPuzzles(int count, std::uint64_t seed);

inline Rating rate(const Puzzle& puzzle, const Config& config) {
  return Rater(config).rate(puzzle);
}

Config configFrom(const std::string& json);

inline std::string inEnglish(const Step& step, const Puzzle& puzzle) {
  return Wording(Phrasebook::english(), *puzzle.layout).textOf(step);
}

}  // namespace ninefold::test
