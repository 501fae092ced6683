// All text inside the program is UTF-8. This turns other bytes into it.
#pragma once

#include <string>
#include <string_view>

namespace ninefold {

// Takes the whole characters off `bytes`, and leaves one that is cut short. `encoding` is a name
// that iconv knows. Bytes that make no character become U+FFFD.
std::string takeAsUtf8(std::string_view& bytes, const char* encoding);

// "UTF-16LE" or "UTF-16BE" if a file starts as one of those does, and otherwise null.
const char* utf16EncodingOf(std::string_view start);

bool isAscii(std::string_view bytes);

// Whether it is ASCII, with no control character and none of `Barred`. With no early exit, the loop
// compiles to vector code.
template <char... Barred>
bool isPrintableAscii(std::string_view bytes) {
  unsigned char found = 0;
  for (const char byte : bytes)
    found |=
        static_cast<unsigned char>(((static_cast<unsigned char>(byte - ' ') > '~' - ' ' ? 1 : 0) |
                                    ... | (byte == Barred ? 1 : 0)));
  return found == 0;
}

// Text that is not UTF-8 is taken to be Windows-1252, which includes Latin-1.
std::string asUtf8(std::string_view bytes);

// Bytes that are not UTF-8 become U+FFFD.
std::u32string charactersOf(std::string_view utf8);

std::string utf8Of(std::u32string_view characters);
inline std::string utf8Of(char32_t character) { return utf8Of({&character, 1}); }

}  // namespace ninefold
