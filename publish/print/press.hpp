#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>
#include <string_view>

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
};

// Measures type and writes pages, in one font. Safe to share between threads. The libraries behind
// it take longer to load than a puzzle takes to grade, so it is in a module of its own.
class Press {
 public:
  // Loads the module. The font is an installed family or a file. Throws Error if either is missing.
  static std::shared_ptr<const Press> open(const std::string& font);

  Press() = default;
  Press(const Press&) = delete;
  Press(Press&&) = delete;
  Press& operator=(const Press&) = delete;
  Press& operator=(Press&&) = delete;
  virtual ~Press() = default;

  // Throws Error, naming the character, if the font has no glyph for one.
  virtual Extent measure(const std::string& words, Weight weight) const = 0;

  // Only PDF holds more than one page. The same pages always give the same bytes.
  virtual std::string fileOf(std::span<const Page> pages, ArtFormat format) const = 0;
};

}  // namespace ninefold::print

// The module's one entry point. The caller owns the result.
extern "C" [[gnu::visibility("default")]] ninefold::print::Press* ninefoldNewPress(
    const char* font);
