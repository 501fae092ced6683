#include "support/io/utf16_decoder.hpp"

#include "support/utf8.hpp"

namespace ninefold {

void Utf16Decoder::decode(std::string& bytes, std::size_t start, bool isLast) {
  if (order_ == Order::kNotUtf16) return;
  held_.append(bytes, start);
  bytes.resize(start);
  if (order_ == Order::kUnknown) {
    if (held_.size() < 2 && !isLast) return;
    // Without a byte-order mark, the zero half of a first ASCII character gives it away.
    const bool hasOneZero = held_.size() >= 2 && (held_[0] == '\0') != (held_[1] == '\0');
    order_ = held_.starts_with("\xFF\xFE") || (hasOneZero && held_[1] == '\0') ? Order::kLowFirst
             : held_.starts_with("\xFE\xFF") || hasOneZero                     ? Order::kHighFirst
                                                                               : Order::kNotUtf16;
  }
  if (order_ == Order::kNotUtf16) {
    bytes += held_;
    return;
  }
  std::u16string units;
  const std::size_t low = order_ == Order::kLowFirst ? 0 : 1;
  for (std::size_t at = 0; at + 1 < held_.size(); at += 2) {
    units += static_cast<char16_t>(static_cast<unsigned char>(held_[at + low]) |
                                   static_cast<unsigned char>(held_[at + 1 - low]) << 8U);
  }
  if (!isLast && !units.empty() && isHighSurrogate(units.back())) units.pop_back();
  held_.erase(0, 2 * units.size());
  bytes += utf8Of(units);
}

}  // namespace ninefold
