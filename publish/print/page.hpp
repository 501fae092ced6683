// What the print module draws. Lengths are in points.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/drawing/drawing.hpp"
#include "publish/print/lengths.hpp"

namespace ninefold::print {

inline constexpr Points kThinnestLine = 0.5;  // thinner ones break up on newsprint

struct Colour {
  double red = 0;
  double green = 0;
  double blue = 0;

  Colour towards(Colour other, double share) const {
    const auto mix = [&](double from, double to) { return from + share * (to - from); };
    return {mix(red, other.red), mix(green, other.green), mix(blue, other.blue)};
  }
};

inline constexpr Colour kBlack{};
inline constexpr Colour kWhite{1, 1, 1};

inline constexpr std::size_t kLargestOwnFile = std::size_t{64} << 20U;  // an image or a PDF
inline constexpr std::int64_t kMostPixels = 60'000'000;

struct Image {
  std::string name;
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> pixels{};  // as 0xRRGGBB, row by row
};

using SharedImage = std::shared_ptr<const Image>;

struct Picture {
  SharedImage image;
  Point corner;
  Size size;
};

struct Polygon {
  std::vector<Point> corners;
  double share = 1;  // of the ink
};

// A PDF of the user's own, already on the black plate.
struct Insert {
  std::string bytes;
  std::vector<Size> pageSizes;
};

// Each of its texts is anchored at its left end.
struct Page : Drawing {
  Size size;
  std::string bookmark{};  // in a PDF; empty for none
  std::string cramped{};   // a warning, if it has a puzzle with no room to write in

  std::vector<Picture> pictures{};  // under the drawing
  std::vector<Polygon> polygons{};
  Colour ink = kBlack;
  std::optional<Colour> paper{};
  Points bleed = 0;  // how much of each edge is trimmed off

  // Other pages laid on this one, in order. Each is cut to its own size.
  std::vector<Page> insets{};
  Point corner{};   // of an inset
  double turn = 0;  // in degrees, clockwise about its middle

  // In a PDF, a page of another may take this one's place.
  std::shared_ptr<const Insert> insert{};
  std::size_t pageOfInsert = 0;
};

// Calls `visit` on a page, and on each that lies on it.
template <class Visit>
void forEachLayer(const Page& page, const Visit& visit) {
  visit(page);
  for (const Page& inset : page.insets) forEachLayer(inset, visit);
}

enum class PdfKind : std::uint8_t {
  kPlain,
  kBare,  // no bookmarks, and nothing said about it
  kPdfX   // PDF/X-1a:2001
};

// What a file says about itself. Any of the words may be empty.
struct Imprint {
  std::string title{};
  std::string subject{};
  std::string author{};
  PdfKind kind = PdfKind::kPlain;
  bool isInColour = false;  // otherwise a PDF uses the black plate alone
};

}  // namespace ninefold::print
