// LZW over UTF-16. Codes 0 and 1 bring in a new character of 8 or 16 bits, 2 ends the text, and
// from 3 they name earlier phrases. A code is as wide as the largest that could come next. Numbers
// go lowest bit first into six-bit groups, which fill from their highest bit.
#include "support/lz_string.hpp"

#include <bit>
#include <map>
#include <vector>

#include "support/encoding.hpp"

namespace ninefold {
namespace {

constexpr std::string_view kBase64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::size_t kEndCode = 2;
constexpr std::size_t kFirstPhrase = 3;

std::size_t widthOf(std::size_t code) {
  return 64U - static_cast<unsigned>(std::countl_zero(std::uint64_t{code}));
}

class BitWriter {
 public:
  void write(std::size_t number, std::size_t bits) {
    for (std::size_t bit = 0; bit < bits; ++bit, ++written_) {
      if (written_ % 6 == 0) groups_.push_back(0);
      groups_.back() |= (number >> bit & 1U) << (5 - written_ % 6);
    }
  }
  std::string text() const {
    std::string base64;
    for (const std::size_t group : groups_) base64 += kBase64[group];
    return base64 + std::string((4 - base64.size() % 4) % 4, '=');
  }

 private:
  std::vector<std::size_t> groups_;
  std::size_t written_ = 0;
};

class BitReader {
 public:
  explicit BitReader(std::string_view base64) : base64_(base64) {}

  std::optional<std::size_t> read(std::size_t bits) {
    std::size_t number = 0;
    for (std::size_t bit = 0; bit < bits; ++bit, ++taken_) {
      const std::size_t group =
          taken_ / 6 < base64_.size() ? kBase64.find(base64_[taken_ / 6]) : std::string_view::npos;
      if (group == std::string_view::npos) return std::nullopt;
      number |= (group >> (5 - taken_ % 6) & 1U) << bit;
    }
    return number;
  }

 private:
  std::string_view base64_;
  std::size_t taken_ = 0;
};

}  // namespace

std::string lzCompress(std::string_view ascii) {
  std::map<std::string_view, std::size_t> codes;
  std::string_view newest;
  BitWriter bits;
  std::size_t nextCode = kFirstPhrase;
  while (!ascii.empty()) {
    std::size_t length = 1;
    while (length < ascii.size() && codes.contains(ascii.substr(0, length + 1))) ++length;
    const std::string_view phrase = ascii.substr(0, length);
    if (codes.contains(phrase)) {
      bits.write(codes.at(phrase), widthOf(nextCode - 1));
    } else {
      bits.write(0, widthOf(nextCode - 1));
      bits.write(static_cast<unsigned char>(phrase.front()), 8);
      codes[phrase] = nextCode++;
      // It is numbered before the phrase that it completes.
      if (!newest.empty()) std::swap(codes[phrase], codes[newest]);
    }
    newest = ascii.substr(0, length + 1);
    codes.emplace(newest, nextCode++);
    ascii.remove_prefix(length);
  }
  bits.write(kEndCode, widthOf(nextCode - 1));
  bits.write(0, 1);  // as the original does, so that the same puzzle gives the same link
  return bits.text();
}

std::optional<std::string> lzDecompress(std::string_view base64, std::size_t limit) {
  // Every phrase is a stretch of the text so far. The newest reaches one character past its end.
  struct Phrase {
    std::size_t start;
    std::size_t length;
  };
  std::vector<Phrase> phrases(kFirstPhrase);
  std::u16string text;
  BitReader bits(base64);
  while (text.size() <= limit) {
    const auto code = bits.read(widthOf(phrases.size() - 1));
    if (!code || *code >= phrases.size()) break;
    if (*code == kEndCode) {
      std::string_view bytes(reinterpret_cast<const char*>(text.data()), 2 * text.size());
      return takeAsUtf8(bytes,
                        std::endian::native == std::endian::little ? "UTF-16LE" : "UTF-16BE");
    }
    const std::size_t start = text.size();
    if (*code < kEndCode) {
      const auto character = bits.read(*code == 0 ? 8 : 16);
      if (!character) break;
      text += static_cast<char16_t>(*character);
      // It is numbered before the phrase that it completes.
      phrases.insert(phrases.end() - (start == 0 ? 0 : 1), {start, 1});
    } else {
      for (std::size_t at = 0; at < phrases[*code].length; ++at)
        text += text[phrases[*code].start + at];
    }
    phrases.push_back({start, text.size() - start + 1});
  }
  return std::nullopt;
}

}  // namespace ninefold
