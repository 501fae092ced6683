// A newspaper's whole puzzle page.
#pragma once

#include "publish/print/artwork.hpp"

namespace ninefold::print {

// A puzzle, and the look of its own slot.
struct Feature {
  Item item;
  Look look;
};

struct PuzzlePage {
  Size size;
  std::string title;
  std::string date;
  std::vector<Feature> puzzles{};
  std::vector<Feature> solutions{};  // to earlier ones
};

// The page has no margin, as it fills a hole in a larger one. If its puzzles cannot be legible, it
// throws an Error with a size that would do.
Page compose(const PuzzlePage& contents, const Look& look);

}  // namespace ninefold::print
