#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ninefold {

// Takes one character off the front of `text`. If the bytes there are not UTF-8, takes nothing.
std::optional<char32_t> takeCharacter(std::string_view& text);

void appendCharacter(char32_t character, std::string& utf8);

constexpr bool isHighSurrogate(char32_t unit) { return unit >= 0xD800 && unit < 0xDC00; }

// Half a surrogate pair becomes U+FFFD.
std::string utf8Of(std::u16string_view utf16);

bool isAscii(std::string_view bytes);

// Text that is not UTF-8 is taken to be Windows-1252, which includes Latin-1.
std::string asUtf8(std::string_view bytes);

}  // namespace ninefold
