#include "support/encoding.hpp"

#include <array>
#include <cerrno>
#include <cstdint>
#include <iterator>

#include <iconv.h>
#include <utf8.h>

#include "support/error.hpp"

namespace ninefold {

std::string takeAsUtf8(std::string_view& bytes, const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw Error(std::string("this system cannot read text in ") + encoding);
  std::string utf8;
  for (bool isCutShort = false; !bytes.empty() && !isCutShort;) {
    std::array<char, 4096> block{};
    char* in = const_cast<char*>(bytes.data());
    char* out = block.data();
    std::size_t unread = bytes.size();
    std::size_t room = block.size();
    const int stop = iconv(converter, &in, &unread, &out, &room) == SIZE_MAX ? errno : 0;
    utf8.append(block.data(), out);
    isCutShort = stop == EINVAL;
    if (stop == EILSEQ) {
      utf8 += "\uFFFD";
      unread -= std::string_view(encoding).starts_with("UTF-16") ? 2U : 1U;
    }
    bytes.remove_prefix(bytes.size() - unread);
  }
  iconv_close(converter);
  return utf8;
}

// Without a byte-order mark, the zero half of a first ASCII character gives UTF-16 away.
const char* utf16EncodingOf(std::string_view start) {
  const bool hasOneZero = start.size() >= 2 && (start[0] == '\0') != (start[1] == '\0');
  if (start.starts_with("\xFF\xFE") || (hasOneZero && start[1] == '\0')) return "UTF-16LE";
  return start.starts_with("\xFE\xFF") || hasOneZero ? "UTF-16BE" : nullptr;
}

bool isAscii(std::string_view bytes) {
  unsigned char merged = 0;
  for (const char byte : bytes) merged |= static_cast<unsigned char>(byte);
  return merged < 0x80;
}

std::string asUtf8(std::string_view bytes) {
  return utf8::is_valid(bytes) ? std::string(bytes) : takeAsUtf8(bytes, "WINDOWS-1252");
}

std::u32string charactersOf(std::string_view utf8) {
  std::string valid;
  utf8::unchecked::replace_invalid(utf8.begin(), utf8.end(), std::back_inserter(valid));
  return utf8::utf8to32(valid);
}

std::string utf8Of(std::u32string_view characters) { return utf8::utf32to8(characters); }

}  // namespace ninefold
