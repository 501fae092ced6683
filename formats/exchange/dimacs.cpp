#include <fmt/format.h>

#include "formats/exchange/exchange.hpp"

namespace ninefold {

std::string dimacsText(const Puzzle& puzzle, const Metadata& /*metadata*/) {
  const Layout& layout = *puzzle.layout;
  std::string givens;
  std::string edges;
  int edgeCount = 0;
  for (const Cell cell : layout.cells()) {
    if (puzzle.clues[cell] != kBlank)
      givens += fmt::format("n {} {}\n", indexOf(cell) + 1, valueOf(puzzle.clues[cell]));
    AnyCells peers;
    for (const House house : layout.housesOf(cell)) peers |= AnyCells(layout.shapeOf(house).cells);
    for (const Cell peer : peers.after(cell)) {
      edges += fmt::format("e {} {}\n", indexOf(cell) + 1, indexOf(peer) + 1);
      ++edgeCount;
    }
  }
  return fmt::format(
      "c A {} Sudoku, to be coloured with {} colours. Vertices are cells in reading order.\n"
      "c Each n line gives a vertex its colour.\np edge {} {}\n{}{}",
      layout.name(), layout.size(), layout.cellCount(), edgeCount, givens, edges);
}

}  // namespace ninefold
