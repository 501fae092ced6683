// Slow, plain Sudoku logic on strings. It shares no code with the product, so that the two can
// only agree by being right.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace ninefold::oracle {

using Houses = std::vector<std::vector<std::size_t>>;

Houses housesWithBoxes(std::size_t height, std::size_t width);
// Without any jigsaw regions.
Houses housesNamed(const std::string& name);
const Houses& classicHouses();

// Grids that overlap.
struct Shape {
  std::vector<std::pair<std::size_t, std::size_t>> corners;
  std::size_t boxHeight = 3;
  std::size_t boxWidth = 3;

  bool covers(std::size_t row, std::size_t column) const;
  // The rows and columns that it spans.
  std::pair<std::size_t, std::size_t> extent() const;
};
const Shape& shapeNamed(const std::string& name);
Houses housesOf(const Shape& shape);

// Up to `limit` solutions.
std::vector<std::string> solutions(const std::string& puzzle, std::size_t limit = 2,
                                   const Houses& houses = classicHouses());

// As in a record.
struct Constraint {
  std::string kind;
  std::vector<std::size_t> cells;
  int value;
};

// The same under constraints, up to 6x6, beyond which it is too slow.
std::vector<std::string> constrainedSolutions(const std::string& puzzle, std::size_t limit,
                                              const Houses& houses,
                                              const std::vector<Constraint>& constraints);

// Whether singles, pointing, naked pairs and naked triples finish the puzzle.
bool basicLadderSolves(const std::string& puzzle);

// The lowest of all 3,359,232 rearrangements, each renumbered in reading order.
std::string minlex(const std::string& puzzle);

// A random renumbering, rearrangement and perhaps transposition. `below(n)` draws from 0 to n - 1.
std::string disguise(const std::string& puzzle,
                     const std::function<std::size_t(std::size_t)>& below);

}  // namespace ninefold::oracle
