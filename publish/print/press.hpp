// What the print module offers. The libraries behind it take longer to load than a puzzle takes to
// grade, so it is loaded when it is first wanted. All of it is safe to share between threads.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "publish/archive/date.hpp"
#include "publish/print/page.hpp"

namespace ninefold::print {

inline constexpr std::string_view kDefaultFont = "Liberation Sans";

enum class ArtFormat : std::uint8_t { kPdf, kSvg, kEps, kPng };
inline constexpr std::array<std::string_view, 4> kArtFormatNames{"pdf", "svg", "eps", "png"};

// Of some words, in type of size 1.
struct Extent {
  double advance;
  double inkLeft;
  double inkWidth;
  double inkAscent;
  double inkDescent;
};

// Measures type and writes pages. A character that its font lacks comes from another font.
class Press {
 public:
  // The font is an installed family or a file. Throws Error if it or the module is missing.
  static std::shared_ptr<const Press> open(const std::string& font, const std::string& languageTag);

  Press() = default;
  Press(const Press&) = delete;
  Press(Press&&) = delete;
  Press& operator=(const Press&) = delete;
  Press& operator=(Press&&) = delete;
  virtual ~Press() = default;

  // As one line. Throws Error, naming the character, if no font has one of them.
  virtual Extent measure(const std::string& words, Weight weight) const = 0;

  // What becomes of a word that is longer than a line.
  enum class LongWords : std::uint8_t { kWhole, kBroken };

  // Breaks a paragraph into lines that fit a width, which is given in multiples of the type size.
  virtual std::vector<std::string> wrap(const std::string& words, Weight weight, double ems,
                                        LongWords longWords) const = 0;
  std::vector<std::string> wrap(const std::string& words, Weight weight, double ems) const {
    return wrap(words, weight, ems, LongWords::kWhole);
  }

  // A PNG or a JPEG, upright and on white. Throws Error, as the next does.
  virtual Image readImage(const std::string& bytes) const = 0;
  virtual Insert readPdf(const std::string& bytes) const = 0;

  // Only PDF holds more than one page. The same pages always give the same bytes.
  virtual std::string fileOf(std::span<const Page> pages, ArtFormat format,
                             const Imprint& imprint) const = 0;
};

// What goes in place of each {name} in a phrase. Only a number can choose a plural.
using Fillers = std::map<std::string, std::variant<std::string, std::int64_t>>;

// How a language writes dates, plurals and lists. Patterns are ICU's.
class Locale {
 public:
  // A tag such as "de" or "pt-BR". Throws Error if it is not one, or the module is missing.
  static std::shared_ptr<const Locale> open(const std::string& languageTag);

  Locale() = default;
  Locale(const Locale&) = delete;
  Locale(Locale&&) = delete;
  Locale& operator=(const Locale&) = delete;
  Locale& operator=(Locale&&) = delete;
  virtual ~Locale() = default;

  virtual bool isRightToLeft() const = 0;
  virtual std::string upperCase(const std::string& words) const = 0;
  // The same for all spellings that differ only in case, or in how their accents are encoded.
  virtual std::string caseless(const std::string& words) const = 0;
  virtual std::string list(std::span<const std::string> items) const = 0;
  virtual std::string date(Date date, const std::string& pattern) const = 0;

  // The language's own pattern for a date with these fields, such as "yMd".
  virtual std::string datePattern(const std::string& fields) const = 0;

  // Throws Error unless the pattern is sound and uses exactly these fillers.
  virtual std::string phrase(const std::string& pattern, const Fillers& fillers) const = 0;
};

}  // namespace ninefold::print

// The module's entry points. The caller owns each result.
extern "C" [[gnu::visibility("default")]] ninefold::print::Press* ninefoldNewPress(
    const char* font, const char* languageTag);
extern "C" [[gnu::visibility("default")]] ninefold::print::Locale* ninefoldNewLocale(
    const char* languageTag);
