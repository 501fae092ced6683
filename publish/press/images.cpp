#include "publish/press/images.hpp"

#include <array>
#include <bit>
#include <span>
#include <utility>

#include <fmt/format.h>
#include <libexif/exif-data.h>
#include <png.h>
#include <turbojpeg.h>

#include "publish/press/owned.hpp"
#include "support/error.hpp"

namespace ninefold::print {
namespace {

using Bytes = std::span<const unsigned char>;

[[noreturn]] void refuseAsDamaged(std::string_view cause) {
  throw Error(fmt::format("the image is damaged ({})", cause));
}

Image blankImage(std::int64_t width, std::int64_t height) {
  if (width * height > kMostPixels)
    throw Error(fmt::format("the image is larger than the limit of {} million pixels",
                            kMostPixels / 1'000'000));
  return {"", static_cast<int>(width), static_cast<int>(height),
          std::vector<std::uint32_t>(static_cast<std::size_t>(width * height))};
}

// The libraries write four bytes for each pixel. `colourOf` gives its red, green and blue from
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

Image pngImage(Bytes bytes) {
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  const auto cleanUp = owned(&png, png_image_free);
  if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0)
    refuseAsDamaged(png.message);
  Image image = blankImage(png.width, png.height);
  png.format = PNG_FORMAT_RGBA;
  png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  if (png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr) == 0)
    refuseAsDamaged(png.message);
  packPixels(image,
             [](unsigned level, unsigned opacity) { return 255 - (255 - level) * opacity / 255; });
  return image;
}

// A camera notes which way up it was held, as a number from 1 to 8.
Image upright(Image image, Bytes jpeg) {
  const auto exif = owned(exif_data_new_from_data(jpeg.data(), static_cast<unsigned>(jpeg.size())),
                          exif_data_unref);
  const ExifEntry* note =
      exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  const int way = note == nullptr || note->size < 2
                      ? 1
                      : exif_get_short(note->data, exif_data_get_byte_order(exif.get()));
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

Image jpegImage(Bytes bytes) {
  const auto decoder = owned(tjInitDecompress(), tjDestroy);
  int width = 0;
  int height = 0;
  int subsampling = 0;
  int space = 0;
  if (tjDecompressHeader3(decoder.get(), bytes.data(), bytes.size(), &width, &height, &subsampling,
                          &space) != 0 ||
      width * std::int64_t{height} == 0)
    refuseAsDamaged(tjGetErrorStr2(decoder.get()));
  Image image = blankImage(width, height);
  // A JPEG's inks are stored as the light that they leave.
  const bool hasInks = space == TJCS_CMYK || space == TJCS_YCCK;
  if (tjDecompress2(decoder.get(), bytes.data(), bytes.size(),
                    reinterpret_cast<unsigned char*>(image.pixels.data()), width, 0, height,
                    hasInks ? TJPF_CMYK : TJPF_RGBA, TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS) != 0)
    refuseAsDamaged(tjGetErrorStr2(decoder.get()));
  packPixels(image, [](unsigned level, unsigned leftByBlack) { return level * leftByBlack / 255; });
  return upright(std::move(image), bytes);
}

}  // namespace

Image imageOf(const std::string& bytes) {
  const Bytes raw(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
  if (bytes.starts_with("\x89PNG")) return pngImage(raw);
  if (bytes.starts_with("\xFF\xD8")) return jpegImage(raw);
  throw Error("it is not a PNG or a JPEG image");
}

}  // namespace ninefold::print
