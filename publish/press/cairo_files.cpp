#include <cmath>

#include <cairo-ps.h>
#include <cairo-svg.h>
#include <fmt/format.h>

#include "publish/press/font.hpp"
#include "support/error.hpp"

namespace ninefold::print {
namespace {

constexpr double kPixelsPerPoint = 300.0 / 72;

cairo_status_t appendBytes(void* file, const unsigned char* bytes, unsigned count) {
  static_cast<std::string*>(file)->append(bytes, bytes + count);
  return CAIRO_STATUS_SUCCESS;
}

void check(cairo_status_t status) {
  if (status != CAIRO_STATUS_SUCCESS)
    throw Error(fmt::format("cannot draw the page: {}", cairo_status_to_string(status)));
}

cairo_surface_t* surfaceFor(ArtFormat format, Size size, std::string& file) {
  if (format == ArtFormat::kSvg)
    return cairo_svg_surface_create_for_stream(appendBytes, &file, size.width, size.height);
  if (format == ArtFormat::kEps) {
    cairo_surface_t* surface =
        cairo_ps_surface_create_for_stream(appendBytes, &file, size.width, size.height);
    cairo_ps_surface_set_eps(surface, 1);
    return surface;
  }
  const auto pixels = [](Points length) {
    return static_cast<int>(std::lround(length * kPixelsPerPoint));
  };
  return cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels(size.width), pixels(size.height));
}

void draw(const Page& page, const Font& font, cairo_t* context) {
  for (const auto& [corner, side, share] : page.tints) {
    cairo_set_source_rgb(context, 1 - share, 1 - share, 1 - share);
    cairo_rectangle(context, corner.x, corner.y, side, side);
    cairo_fill(context);
  }
  cairo_set_source_rgb(context, 0, 0, 0);
  cairo_set_line_cap(context, CAIRO_LINE_CAP_SQUARE);
  for (const auto& [from, to, width] : page.rules) {
    cairo_set_line_width(context, width);
    cairo_move_to(context, from.x, from.y);
    cairo_line_to(context, to.x, to.y);
    cairo_stroke(context);
  }
  for (const Text& text : page.texts) {
    cairo_set_scaled_font(context, font[text.weight].handle());
    cairo_set_font_size(context, text.size);
    cairo_move_to(context, text.at.x, text.at.y);
    cairo_show_text(context, text.words.c_str());
  }
}

void erase(std::string& file, std::string_view from, char through) {
  const std::size_t start = file.find(from);
  if (start != std::string::npos)
    file.erase(start, file.find(through, start + from.size()) + 1 - start);
}

}  // namespace

std::string Font::fileOf(std::span<const Page> pages, ArtFormat format) const {
  if (format == ArtFormat::kPdf) return pdfOf(pages, *this);
  const Page& page = pages.front();
  std::string file;
  const Owned<cairo_surface_t> surface(surfaceFor(format, page.size, file), cairo_surface_destroy);
  const Owned<cairo_t> context(cairo_create(surface.get()), cairo_destroy);
  if (format == ArtFormat::kPng) {
    cairo_set_source_rgb(context.get(), 1, 1, 1);
    cairo_paint(context.get());
    cairo_scale(context.get(), kPixelsPerPoint, kPixelsPerPoint);
  }
  draw(page, *this, context.get());
  check(cairo_status(context.get()));
  if (format == ArtFormat::kPng) {
    check(cairo_surface_write_to_png_stream(surface.get(), appendBytes, &file));
    return file;
  }
  cairo_surface_finish(surface.get());
  check(cairo_surface_status(surface.get()));
  // The time, and a count of the surfaces made so far, would make every run's bytes differ.
  erase(file, "%%CreationDate:", '\n');
  erase(file, " id=\"surface", '"');
  return file;
}

}  // namespace ninefold::print
