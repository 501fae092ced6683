#include "publish/press/images.hpp"

#include <fmt/format.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

#include "publish/press/owned.hpp"
#include "support/error.hpp"

namespace ninefold::print {
namespace {

// The library would fill in the rest of a file that was cut short.
const char* typeOfWholeImage(std::string_view bytes) {
  const bool isPng = bytes.starts_with("\x89PNG");
  if (!isPng && !bytes.starts_with("\xFF\xD8")) throw Error("it is not a PNG or a JPEG image");
  // A JPEG may have a small one inside it, so its own end must follow its last scan.
  const std::size_t end =
      isPng ? bytes.rfind("IEND") : bytes.find("\xFF\xD9", bytes.rfind("\xFF\xDA"));
  if (end == std::string_view::npos) throw Error("the image is damaged: its end is missing");
  return isPng ? "png" : "jpeg";
}

// Runs once the header is read. A size of zero stops the loader before it takes any memory.
void stopIfHuge(GdkPixbufLoader* loader, int width, int height, gpointer isHuge) {
  if (std::int64_t{width} * height <= kMostPixels) return;
  *static_cast<bool*>(isHuge) = true;
  gdk_pixbuf_loader_set_size(loader, 0, 0);
}

std::shared_ptr<GdkPixbuf> decoded(const std::string& bytes) {
  const auto loader =
      owned(gdk_pixbuf_loader_new_with_type(typeOfWholeImage(bytes), nullptr), g_object_unref);
  if (!loader) throw Error("this system cannot read images of its kind");
  bool isHuge = false;
  g_signal_connect(loader.get(), "size-prepared", G_CALLBACK(stopIfHuge), &isHuge);
  const bool isRead =
      gdk_pixbuf_loader_write(loader.get(), reinterpret_cast<const guchar*>(bytes.data()),
                              bytes.size(), nullptr) != 0;
  const bool isWhole = gdk_pixbuf_loader_close(loader.get(), nullptr) != 0;
  if (isHuge)
    throw Error(fmt::format("the image is larger than the limit of {} million pixels",
                            kMostPixels / 1'000'000));
  GdkPixbuf* const pixels = gdk_pixbuf_loader_get_pixbuf(loader.get());
  if (!isRead || !isWhole || pixels == nullptr) throw Error("the image is damaged");
  return owned(gdk_pixbuf_apply_embedded_orientation(pixels), g_object_unref);
}

}  // namespace

Image imageOf(const std::string& bytes) {
  const std::shared_ptr<GdkPixbuf> source = decoded(bytes);
  Image image{"", gdk_pixbuf_get_width(source.get()), gdk_pixbuf_get_height(source.get())};
  const int channels = gdk_pixbuf_get_n_channels(source.get());
  const guchar* row = gdk_pixbuf_read_pixels(source.get());
  for (int down = 0; down < image.height; ++down, row += gdk_pixbuf_get_rowstride(source.get())) {
    const guchar* pixel = row;
    for (int across = 0; across < image.width; ++across, pixel += channels) {
      const unsigned opacity = channels == 4 ? pixel[3] : 255;
      const auto onWhite = [&](unsigned level) { return 255 - (255 - level) * opacity / 255; };
      image.pixels.push_back(onWhite(pixel[0]) << 16U | onWhite(pixel[1]) << 8U |
                             onWhite(pixel[2]));
    }
  }
  return image;
}

}  // namespace ninefold::print
