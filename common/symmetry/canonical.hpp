// Recognises disguises of a puzzle. A disguise may move a house only onto one of the same kind,
// where rows and columns count as one kind, and so do boxes and jigsaw regions.
#pragma once

#include <cstdint>
#include <vector>

#include "common/puzzle.hpp"

namespace ninefold {

// An order of cells and digits. Every disguise of a puzzle, put in its own order, reads the same.
struct CanonicalOrder {
  std::vector<Cell> cells;
  std::vector<Digit> digits;

  // The grid with its cells moved and its digits renamed into this order.
  Grid apply(const Grid& grid) const;
};

// The puzzle with every digit d written as size + 1 - d, the only renumbering that keeps sums.
std::optional<Puzzle> complementOf(const Puzzle& puzzle);

// Except on classic 9x9, the orders, forms and fingerprints below may change with the version of
// nauty, so they are never stored.
CanonicalOrder canonicalOrder(const Puzzle& puzzle);

// The same result for every disguise of a puzzle. Jigsaw regions may come back turned or reflected.
Puzzle canonicalForm(const Puzzle& puzzle);

struct Fingerprint {
  std::uint64_t low = 1;
  std::uint64_t high = 2;

  void add(std::uint64_t word);

  friend bool operator==(const Fingerprint&, const Fingerprint&) = default;
  struct Hash {
    std::size_t operator()(const Fingerprint& fingerprint) const noexcept {
      return static_cast<std::size_t>(fingerprint.low);
    }
  };
};

// A hash that is equal for a puzzle and its repeats. Other puzzles almost never collide.
Fingerprint fingerprintOf(const Puzzle& puzzle);

// There are so few essentially different 4x4 puzzles that only an exact copy counts as a repeat.
inline bool disguiseIsRepeat(const Layout& layout) {
  return layout.size() > kSmallestSize || layout.hasSeveralGrids();
}

// For classic 9x9, the order that makes the clues lexicographically smallest, with blanks as zeros,
// under renumbering, transposition, and permutations of bands, stacks and their lines. If clues
// clash, the cells keep their original order.
CanonicalOrder minlexOrder(const Puzzle& puzzle);

}  // namespace ninefold
