// From what a decoder gives to an Image. The print module shares this file.
#pragma once

#include <array>
#include <bit>

#include <fmt/format.h>

#include "publish/print/page.hpp"
#include "support/error.hpp"

namespace ninefold::print {

inline Image blankImage(std::int64_t width, std::int64_t height) {
  if (width * height > kMostPixels)
    throw Error(fmt::format("the image is larger than the limit of {} million pixels",
                            kMostPixels / 1'000'000));
  return {"", static_cast<int>(width), static_cast<int>(height),
          std::vector<std::uint32_t>(static_cast<std::size_t>(width * height))};
}

// Decoders write four bytes for each pixel. `colourOf` gives its red, green and blue from
// those.
template <class ColourOf>
void packPixels(Image& image, ColourOf colourOf) {
  for (std::uint32_t& pixel : image.pixels) {
    const auto bytes = std::bit_cast<std::array<unsigned char, 4>>(pixel);
    const auto level = [&](std::size_t at) -> std::uint32_t {
      return colourOf(bytes.at(at), bytes[3]);
    };
    pixel = level(0) << 16U | level(1) << 8U | level(2);
  }
}

// For pixels whose fourth byte is their opacity.
inline void packOnWhite(Image& image) {
  packPixels(image,
             [](unsigned level, unsigned opacity) { return 255 - (255 - level) * opacity / 255; });
}

// A camera notes which way up it was held, as a number from 1 to 8.
inline Image upright(Image image, int way) {
  if (way < 2 || way > 8) return image;
  const bool isTransposed = way >= 5;
  const bool isMirrored = way % 4 >= 2;
  const bool isFlipped = way % 4 == 0 || way % 4 == 3;
  Image turned =
      isTransposed ? blankImage(image.height, image.width) : blankImage(image.width, image.height);
  auto next = turned.pixels.begin();
  for (int row = 0; row < turned.height; ++row) {
    for (int column = 0; column < turned.width; ++column) {
      const int across = isMirrored ? turned.width - 1 - column : column;
      const int down = isFlipped ? turned.height - 1 - row : row;
      *next++ = image.pixels[static_cast<std::size_t>(isTransposed ? across * image.width + down
                                                                   : down * image.width + across)];
    }
  }
  return turned;
}

}  // namespace ninefold::print
