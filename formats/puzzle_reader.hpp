#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <string>

#include "formats/text/size_poll.hpp"
#include "support/error.hpp"

namespace ninefold {

inline constexpr std::string_view kNoPuzzleFound = "no puzzle found";

// Lines that each hold a classic puzzle and nothing else. Large files are mostly such lines, and
// making an Entry of one takes as long as solving it.
struct BareLines {
  static constexpr std::size_t kCells = 81;

  std::string text{};
  Source first{};

  std::size_t size() const { return text.size() / (kCells + 1); }
  std::string_view operator[](std::size_t at) const {
    return std::string_view(text).substr(at * (kCells + 1), kCells);
  }
};

// Streams the puzzles of one input, whatever its format.
class PuzzleReader {
 public:
  explicit PuzzleReader(Input input, const ReadOptions& options = {});

  // Adds about `wanted` entries to `out`: fewer rather than wait for a slow input, and none only
  // at the end. An input with no puzzle in it gives one invalid entry. Throws Error past a limit.
  void read(std::size_t wanted, Entries& out);

  // After read(), takes up to `most` bare lines if they come next. Entries that were held back
  // stand before them, so they are added to `out`.
  BareLines takeBareLines(std::size_t most, Entries& out);

  // Whether it has held only what a format puts around no puzzles: nothing, a header or brackets.
  bool isEmpty() const { return isEmpty_; }

  std::uint64_t bytesConsumed() const { return lines_.bytesConsumed(); }

 private:
  void release(Entry& entry) const;
  void readLine(Entries& out);
  void closePoll();
  void parseLine(Line line, Entries& out);
  void chooseParser(Line line, Entries& out);

  LineReader lines_;
  SizePoll poll_;
  std::deque<HeldLine> polled_;  // to be parsed once the size is known
  Notation notation_;
  std::unique_ptr<Parser> parser_;       // none until then
  std::unique_ptr<Parser> unconfirmed_;  // of a format that a line has only suggested
  Entries early_;                        // what it has made of the lines since
  Entries held_;  // the latest few, as the next lines may hold their solution, or more of them
  std::size_t entriesRead_ = 0;
  std::string failure_;                 // thrown once the entries before it are out
  std::optional<LimitError> limitMet_;  // during the poll
  bool isEmpty_ = true;
  bool isPlain_ = true;
  bool foundAny_ = false;
  bool finished_ = false;
};

// The puzzle, if the text is just the cells of a classic one. Callers pass those by the thousand,
// and they need no reader.
std::optional<Puzzle> barePuzzle(std::string_view text);

// Every entry of a small input.
Entries readAllEntries(Input input, const ReadOptions& options = {});

// The cells of a part-filled grid, in any form. Throws Error unless it is one grid of this layout.
Grid readEntries(const std::string& text, const SharedLayout& layout,
                 const std::string& alphabet = "", std::string_view name = "the entries");

}  // namespace ninefold
