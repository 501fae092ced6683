#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "support/io/input.hpp"

namespace ninefold {

struct Line {
  std::string_view text;
  std::int64_t number = 0;  // from 1
};

struct HeldLine {
  std::string text;
  std::int64_t number = 0;
};

// Lines of UTF-8, from UTF-8, UTF-16 or Windows-1252 with any kind of line end.
class LineReader {
 public:
  static constexpr std::size_t kLongestLine = std::size_t{16} << 20U;

  explicit LineReader(Input input) : input_(std::move(input)) {}

  // Valid until the next call. Throws LimitError on a line that is too long, or a file that is not
  // text.
  std::optional<Line> next();

  // The text that has arrived after the last line, for a caller that can take many lines at once.
  std::string_view ahead() const { return std::string_view(buffer_).substr(start_); }
  std::int64_t lineNumber() const { return lineNumber_; }
  void skip(std::size_t lines, std::size_t bytes) {
    lineNumber_ += static_cast<std::int64_t>(lines);
    start_ += bytes;
  }

  // Whether next() would have to wait for the input.
  bool wouldWait() const { return lastLineEnd_ <= start_ && input_.wouldWait(); }

  const std::string& name() const { return input_.name(); }
  std::uint64_t bytesConsumed() const {
    return bytesRead_ - std::min<std::uint64_t>(bytesRead_, buffer_.size() - start_);
  }

 private:
  std::size_t findLineEnd(std::size_t from) const;
  bool refill();
  void decodeFrom(std::size_t start);

  Input input_;
  std::string buffer_;
  std::size_t start_ = 0;
  std::size_t lastLineEnd_ = 0;
  std::uint64_t bytesRead_ = 0;
  std::optional<const char*> utf16_;  // once the first bytes are in: its name, or null if it is not
  std::string undecoded_;
  std::string converted_;
  std::int64_t lineNumber_ = 0;
  bool afterCarriageReturn_ = false;
  bool ended_ = false;
};

}  // namespace ninefold
