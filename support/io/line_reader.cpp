#include "support/io/line_reader.hpp"

#include <cstring>

#include <fmt/format.h>

#include "support/encoding.hpp"
#include "support/error.hpp"

namespace ninefold {

std::optional<Line> LineReader::next() {
  if (start_ == buffer_.size() && !refill()) return std::nullopt;
  if (std::exchange(afterCarriageReturn_, false) && buffer_[start_] == '\n') {
    ++start_;
    if (start_ == buffer_.size() && !refill()) return std::nullopt;
  }
  std::size_t end = findLineEnd(start_);
  while (end == buffer_.size()) {
    const std::size_t length = end - start_;
    if (length > kLongestLine) {
      throw LimitError(lineNumber_ + 1, fmt::format("the line is longer than the limit of {} MiB",
                                                    kLongestLine >> 20U));
    }
    const bool more = refill();
    end = findLineEnd(start_ + length);
    if (!more) break;
  }
  std::string_view text = std::string_view(buffer_).substr(start_, end - start_);
  afterCarriageReturn_ = buffer_[end] == '\r';
  start_ = std::min(end + 1, buffer_.size());

  // Files that were joined together have a mark at each join.
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  if (lineNumber_ == 0 && (text.starts_with("PK\x03\x04") || text.starts_with("%PDF-") ||
                           text.starts_with("\x1F\x8B"))) {
    throw LimitError(1, "this is a PDF, workbook or compressed file; save it as text or CSV");
  }
  if (!isAscii(text)) text = converted_ = asUtf8(text);
  return Line{text, ++lineNumber_};
}

// The end of the buffer if there is none.
std::size_t LineReader::findLineEnd(std::size_t from) const {
  from += std::strcspn(&buffer_[from], "\n\r");
  while (from < buffer_.size() && buffer_[from] == '\0') {
    from += 1 + std::strcspn(&buffer_[from + 1], "\n\r");
  }
  return from;
}

bool LineReader::refill() {
  buffer_.erase(0, start_);
  start_ = 0;
  const std::size_t kept = buffer_.size();
  while (!ended_ && buffer_.size() == kept) {
    ended_ = !input_.readSome(buffer_);
    bytesRead_ += buffer_.size() - kept;
    if (utf16_ != nullptr) decodeFrom(kept);
  }
  const std::size_t last = std::string_view(buffer_).substr(kept).find_last_of("\n\r");
  lastLineEnd_ = last == std::string_view::npos ? 0 : kept + last;
  return buffer_.size() > kept;
}

// A read may end in the middle of a character, whose bytes then wait for the next.
void LineReader::decodeFrom(std::size_t start) {
  undecoded_.append(buffer_, start);
  buffer_.resize(start);
  if (!utf16_ && undecoded_.size() < 2 && !ended_) return;
  if (!utf16_) utf16_ = utf16EncodingOf(undecoded_);
  std::string_view rest = undecoded_;
  buffer_ += utf16_ == nullptr ? std::string(std::exchange(rest, {})) : takeAsUtf8(rest, *utf16_);
  undecoded_ = std::string(rest);
}

}  // namespace ninefold
