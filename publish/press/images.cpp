#include "publish/press/images.hpp"

#include <span>
#include <utility>

#include <fmt/format.h>
#include <libexif/exif-data.h>
#include <png.h>
#include <turbojpeg.h>

#include "publish/press/owned.hpp"
#include "publish/print/pixels.hpp"

namespace ninefold::print {
namespace {

using Bytes = std::span<const unsigned char>;

[[noreturn]] void refuseAsDamaged(std::string_view cause) {
  throw Error(fmt::format("the image is damaged ({})", cause));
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
  packOnWhite(image);
  return image;
}

int orientationOf(Bytes jpeg) {
  const auto exif = owned(exif_data_new_from_data(jpeg.data(), static_cast<unsigned>(jpeg.size())),
                          exif_data_unref);
  const ExifEntry* note =
      exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  return note == nullptr || note->size < 2
             ? 1
             : exif_get_short(note->data, exif_data_get_byte_order(exif.get()));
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
  return upright(std::move(image), orientationOf(bytes));
}

}  // namespace

Image imageOf(const std::string& bytes) {
  const Bytes raw(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
  if (bytes.starts_with("\x89PNG")) return pngImage(raw);
  if (bytes.starts_with("\xFF\xD8")) return jpegImage(raw);
  throw Error("it is not a PNG or a JPEG image");
}

}  // namespace ninefold::print
