// Words may hold line breaks, but no other control character. The print module shares this file.
#pragma once

#include <algorithm>
#include <string>

#include <fmt/format.h>

#include "support/encoding.hpp"
#include "support/text.hpp"

namespace ninefold::print {

inline bool isControlOrBreak(char32_t character) {
  return isControl(character) || character == U'\u2028' || character == U'\u2029';
}

inline void requirePrintable(std::string_view words) {
  for (const char32_t character : charactersOf(words)) {
    if (character != U'\n' && isControlOrBreak(character))
      throw Error(fmt::format("{} has the control character U+{:04X}, which cannot be printed",
                              inQuotes(words), static_cast<std::uint32_t>(character)));
  }
}

// What a press asks of any words that it sets.
inline void requirePlainText(const std::string& words) {
  constexpr std::size_t kLongestText = 5000;  // in bytes; a line's width must fit Pango's units
  if (words.size() > kLongestText)
    throw Error(fmt::format("{} is too long to print; a paragraph may have {} bytes",
                            inQuotes(words), kLongestText));
  if (asUtf8(words) != words) throw Error(inQuotes(asUtf8(words)) + " is not UTF-8");
  requirePrintable(words);
}

// For a place that has only one line, such as a running head.
inline std::string onOneLine(std::string words) {
  std::ranges::replace(words, '\n', ' ');
  return words;
}

}  // namespace ninefold::print
