#pragma once

#include <array>
#include <string>
#include <string_view>

#include "formats/notation.hpp"

namespace ninefold {

// An input has one size. Its first lines vote for the sizes whose rows or puzzles they could be, so
// that a damaged line is not taken for a smaller puzzle.
class SizePoll {
 public:
  explicit SizePoll(ReadOptions options) : options_(std::move(options)) {}

  void add(std::string_view line);
  // `wouldWait` if the next line has not arrived, which is worth waiting for only on thin evidence.
  bool isSettled(bool wouldWait) const;
  Notation notation() const;

 private:
  struct Votes {
    std::size_t puzzles = 0;
    std::size_t rows = 0;
    bool hasNearMiss = false;  // with nothing better, it words the error
  };

  std::size_t leader() const;
  bool voteAsPuzzle(std::string_view symbols);
  void voteAsRow(std::string_view symbols);
  bool voteAsSheetRow(std::string_view line);
  void vote(std::size_t& count, std::string_view symbols);

  ReadOptions options_;
  std::array<Votes, kLargestSize + 1> votes_{};
  std::string symbolsSeen_;
  std::size_t lines_ = 0;
  std::size_t bytes_ = 0;
  bool namesLayouts_ = false;
};

}  // namespace ninefold
