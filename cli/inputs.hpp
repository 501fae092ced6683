#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/puzzle_reader.hpp"

namespace ninefold::cli {

// A command's operands as one stream of entries: files, typed puzzles, and "-" or nothing for
// standard input.
class Inputs {
 public:
  // Throws Error if any file is missing, before anything is read.
  Inputs(std::vector<std::string> operands, ReadOptions options);

  // About `wanted` entries; none at the end.
  Entries read(std::size_t wanted);

  // The bare lines that follow these entries, which were the last to be read.
  BareLines takeBareLines(std::size_t most, Entries& entries) {
    return reader_->takeBareLines(most, entries);
  }

  // The metadata of the first entry, which read() will still give.
  Metadata firstFields();

  // Nothing if one of the inputs is a pipe.
  std::optional<std::uint64_t> totalBytes() const { return totalBytes_; }
  std::uint64_t bytesConsumed() const;
  bool isBeingTyped() const;

 private:
  std::vector<std::string> operands_;
  std::vector<bool> areTyped_;  // for each operand: it is a puzzle, and not the name of a file
  ReadOptions options_;
  Entries peeked_;
  std::size_t opened_ = 0;
  bool hasRead_ = false;
  std::optional<PuzzleReader> reader_;
  std::optional<std::uint64_t> totalBytes_ = 0;
  std::uint64_t finishedBytes_ = 0;
};

}  // namespace ninefold::cli
