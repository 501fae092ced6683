#pragma once

#include <cstdint>
#include <string>

namespace ninefold {

// Turns a stream into UTF-8 if it starts as UTF-16 does, and otherwise leaves it alone.
class Utf16Decoder {
 public:
  // Converts `bytes` from `start` on. It may hold a few back until more come, or `isLast`.
  void decode(std::string& bytes, std::size_t start, bool isLast);

 private:
  enum class Order : std::uint8_t { kUnknown, kNotUtf16, kLowFirst, kHighFirst };

  Order order_ = Order::kUnknown;
  std::string held_;
};

}  // namespace ninefold
