// Shares a page out among puzzles of different sizes.
#pragma once

#include <functional>
#include <span>

#include "publish/print/typesetter.hpp"

namespace ninefold::print {

inline constexpr int kMostPuzzlesPerPage = 24;

// Something to place, such as a puzzle with its words.
struct Block {
  Points leastWidth;  // at which it is still fit for use
  std::function<Points(Points width)> heightAt;
  bool isMinor = false;  // as a small solution is. These come last, stay together, and grow less.
};

// The least width of a grid that is to be written in, or of a solution that is only read.
Points leastWidthOf(const Layout& layout);
Points leastWidthOfSolution(const Layout& layout);

struct Arrangement {
  std::vector<Box> boxes;  // in the order of the blocks
  double scale;            // the least of their widths, as a multiple of what each needs
};

// Cuts the area into rows and columns, and those again, so that the tightest block has as much room
// as it can.
Arrangement arrange(std::span<const Block> blocks, Box area, Points gap);

}  // namespace ninefold::print
