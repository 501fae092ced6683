#pragma once

#include <array>
#include <string>

#include "formats/notation.hpp"
#include "formats/text/text_line.hpp"

namespace ninefold {

// Finds the size that accounts for the most cells in an input's first lines, so that a damaged line
// is not taken for a smaller puzzle.
class SizePoll {
 public:
  explicit SizePoll(ReadOptions options) : options_(std::move(options)) {}

  void add(const TextLine& line);
  // `wouldWait` if the next line has not arrived, which is worth waiting for only on thin evidence.
  bool isSettled(bool wouldWait) const;
  Notation notation() const;

 private:
  std::size_t cellsFor(std::size_t size) const;
  std::size_t leader() const;
  bool countPuzzle(std::string_view symbols);

  ReadOptions options_;
  std::array<std::size_t, kLargestSize + 1> puzzles_{};  // by size
  std::array<std::size_t, kLargestSize + 1> rows_{};
  std::size_t nearestSize_ = 9;  // with nothing whole, it words the errors
  std::string symbolsSeen_;
  std::size_t lines_ = 0;
  std::size_t bytes_ = 0;
  bool namesLayouts_ = false;
};

}  // namespace ninefold
