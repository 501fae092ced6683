#include "common/symmetry/signatures.hpp"

#include <array>
#include <utility>

#include "common/symmetry/puzzle_graph.hpp"
#include "support/random.hpp"

namespace ninefold {
namespace {

using Lines = Table<Digit, std::array<int, DigitSet::kCapacity>, DigitSet::kCapacity>;

// The cells of two digits form loops that alternate between rows and columns. No disguise changes
// the lengths of those loops.
std::uint64_t loopsOf(const Lines& columnInRow, const Lines& rowInColumn, Digit one, Digit other,
                      int size) {
  BitSet<int, std::uint32_t, 1> visited;
  std::uint64_t loops = 0;
  for (int start = 0; start < size; ++start) {
    std::uint64_t length = 0;
    for (int row = start; !visited.contains(row); ++length) {
      visited.insert(row);
      const int column = columnInRow[one][static_cast<std::size_t>(row)];
      row = rowInColumn[other][static_cast<std::size_t>(column)];
    }
    loops += mixBits(length);
  }
  return loops;
}

}  // namespace

std::uint64_t signatureOfPuzzle(const Puzzle& puzzle) {
  const Layout& layout = *puzzle.layout;
  if (layout.isClassic() || !disguiseIsRepeat(layout)) return fingerprintOf(puzzle).low;
  if (layout.isConstrained())
    return PuzzleGraph(puzzle).signature() +
           PuzzleGraph(complementOf(puzzle).value_or(puzzle)).signature();
  // The graph's signature cannot tell full grids apart, as all vertices of a colour look alike.
  const bool isFull = puzzle.clues.clueCount() == layout.cellCount() && !layout.hasSeveralGrids() &&
                      !findClash(puzzle);
  return PuzzleGraph(puzzle).signature() + (isFull ? signatureOfSolution(layout, puzzle.clues) : 0);
}

std::uint64_t signatureOfSolution(const Layout& layout, const Grid& solution) {
  Lines columnInRow;
  Lines rowInColumn;
  for (const Cell cell : layout.cells()) {
    columnInRow[solution[cell]][static_cast<std::size_t>(layout.rowOf(cell))] =
        layout.columnOf(cell);
    rowInColumn[solution[cell]][static_cast<std::size_t>(layout.columnOf(cell))] =
        layout.rowOf(cell);
  }
  // Summing makes the result independent of numbering. Round two mixes in the hashes of round one.
  Table<Digit, std::uint64_t, DigitSet::kCapacity> traits;
  for (int round = 0; round < 2; ++round) {
    const auto known = std::exchange(traits, {});
    for (const Digit one : layout.digits()) {
      for (const Digit other : layout.allDigits().without(one)) {
        traits[one] +=
            mixBits(known[other] + loopsOf(columnInRow, rowInColumn, one, other, layout.size()));
      }
    }
  }
  std::uint64_t signature = 0;
  for (const Digit digit : layout.digits()) signature += mixBits(traits[digit]);
  return signature;
}

}  // namespace ninefold
