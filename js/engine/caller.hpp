// How the engine answers JavaScript.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace ninefold {

// In the order of `Channel` in src/engine.js.
enum class Channel : std::uint8_t {
  kResult,  // JSON. A call may have any number.
  kFault,   // what is wrong with the puzzle whose record comes next
  kWarning,
  kError
};

extern "C" void sendToCaller(Channel channel, const char* text, std::size_t size);

inline void send(Channel channel, std::string_view text) {
  sendToCaller(channel, text.data(), text.size());
}

}  // namespace ninefold
