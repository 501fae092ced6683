#include "support/utf8.hpp"

#include <array>
#include <bit>

namespace ninefold {

std::optional<char32_t> takeCharacter(std::string_view& text) {
  constexpr std::array<char32_t, 5> kLeastOfLength{0, 0x110000, 0x80, 0x800, 0x10000};
  if (text.empty()) return std::nullopt;
  const auto lead = static_cast<unsigned char>(text.front());
  const auto ones = static_cast<std::size_t>(std::countl_one(lead));
  if (ones >= kLeastOfLength.size() || ones > text.size()) return std::nullopt;
  char32_t character = lead & (0x7FU >> ones);
  for (std::size_t at = 1; at < ones; ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    if (std::countl_one(byte) != 1) return std::nullopt;
    character = character << 6U | (byte & 0x3FU);
  }
  const bool isSurrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character < kLeastOfLength.at(ones) || character > 0x10FFFF || isSurrogate)
    return std::nullopt;
  text.remove_prefix(ones == 0 ? 1 : ones);
  return character;
}

void appendCharacter(char32_t character, std::string& utf8) {
  if (character < 0x80) {
    utf8 += static_cast<char>(character);
    return;
  }
  unsigned following = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  utf8 += static_cast<char>(0xFF80U >> following | character >> 6 * following);
  while (following-- > 0) utf8 += static_cast<char>(0x80U | (character >> 6 * following & 0x3FU));
}

std::string utf8Of(std::u16string_view utf16) {
  const auto isLowSurrogate = [](char32_t unit) { return unit >= 0xDC00 && unit < 0xE000; };
  std::string utf8;
  for (std::size_t at = 0; at < utf16.size(); ++at) {
    char32_t character = utf16[at];
    if (isHighSurrogate(character) && at + 1 < utf16.size() && isLowSurrogate(utf16[at + 1])) {
      character = 0x10000 + ((character & 0x3FFU) << 10U | (utf16[++at] & 0x3FFU));
    }
    appendCharacter(isHighSurrogate(character) || isLowSurrogate(character) ? U'\uFFFD' : character,
                    utf8);
  }
  return utf8;
}

bool isAscii(std::string_view bytes) {
  unsigned char merged = 0;
  for (const char byte : bytes) merged |= static_cast<unsigned char>(byte);
  return merged < 0x80;
}

std::string asUtf8(std::string_view bytes) {
  constexpr std::u32string_view kFrom0x80 =
      U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  std::string_view rest = bytes;
  while (takeCharacter(rest)) continue;
  if (rest.empty()) return std::string(bytes);
  std::string utf8;
  for (const char byte : bytes) {
    const char32_t code = static_cast<unsigned char>(byte);
    appendCharacter(code >= 0x80 && code < 0xA0 ? kFrom0x80[code - 0x80] : code, utf8);
  }
  return utf8;
}

}  // namespace ninefold
