#include "publish/press/painting.hpp"

#include <numbers>

#include "publish/press/owned.hpp"

namespace ninefold::print {
namespace {

void use(Colour colour, cairo_t* context) {
  cairo_set_source_rgb(context, colour.red, colour.green, colour.blue);
}

void paintPicture(const Picture& picture, cairo_t* context) {
  const Image& image = *picture.image;
  auto* const pixels =
      reinterpret_cast<unsigned char*>(const_cast<std::uint32_t*>(image.pixels.data()));
  const auto surface =
      owned(cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_RGB24, image.width,
                                                image.height, 4 * image.width),
            cairo_surface_destroy);
  // A logo is on every page, and this keeps just one copy of it.
  cairo_surface_set_mime_data(surface.get(), CAIRO_MIME_TYPE_UNIQUE_ID,
                              reinterpret_cast<const unsigned char*>(image.name.data()),
                              image.name.size(), nullptr, nullptr);
  cairo_save(context);
  cairo_translate(context, picture.corner.x, picture.corner.y);
  cairo_scale(context, picture.size.width / image.width, picture.size.height / image.height);
  cairo_set_source_surface(context, surface.get(), 0, 0);
  cairo_paint(context);
  cairo_restore(context);
}

void paintAreas(const Page& page, cairo_t* context) {
  const auto fill = [&](double share) {
    use(page.paper.value_or(kWhite).towards(page.ink, share), context);
    cairo_fill(context);
  };
  if (page.paper) {
    cairo_rectangle(context, 0, 0, page.size.width, page.size.height);
    fill(0);
  }
  for (const Picture& picture : page.pictures) paintPicture(picture, context);
  for (const auto& [corner, side, share, isRound] : page.tints) {
    if (isRound) {
      cairo_arc(context, corner.x + side / 2, corner.y + side / 2, side / 2, 0,
                2 * std::numbers::pi);
    } else {
      cairo_rectangle(context, corner.x, corner.y, side, side);
    }
    fill(share);
  }
  for (const auto& [corners, share] : page.polygons) {
    for (const Point corner : corners) cairo_line_to(context, corner.x, corner.y);
    fill(share);
  }
}

void paintSegments(const Page& page, cairo_t* context) {
  cairo_set_line_cap(context, CAIRO_LINE_CAP_SQUARE);
  for (const auto& [from, to, width, gaps] : page.segments) {
    // Lines of one width share a stroke, which keeps the file small.
    if (width != cairo_get_line_width(context)) cairo_stroke(context);
    cairo_set_line_width(context, width);
    cairo_move_to(context, from.x, from.y);
    cairo_line_to(context, to.x, to.y);
  }
  cairo_stroke(context);
}

void paintTrails(const std::vector<Trail>& trails, const Page& page, cairo_t* context) {
  cairo_set_line_cap(context, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(context, CAIRO_LINE_JOIN_ROUND);
  for (const auto& [points, width, share, hue] : trails) {
    use(page.paper.value_or(kWhite).towards(page.ink, share), context);
    // Some presses draw nothing for a line of no length.
    if (points.size() == 1) {
      cairo_arc(context, points.front().x, points.front().y, width / 2, 0, 2 * std::numbers::pi);
      cairo_fill(context);
      continue;
    }
    cairo_set_line_width(context, width);
    for (const Point point : points) cairo_line_to(context, point.x, point.y);
    cairo_stroke(context);
  }
  if (!trails.empty()) use(page.ink, context);
}

}  // namespace

void paint(const Page& page, cairo_t* context, const std::function<void(const Text&)>& write) {
  paintAreas(page, context);
  use(page.ink, context);
  paintTrails(page.underlays, page, context);
  paintSegments(page, context);
  paintTrails(page.trails, page, context);
  for (const Text& text : page.texts) write(text);
  for (const Page& inset : page.insets) {
    const auto [width, height] = inset.size;
    cairo_save(context);
    cairo_translate(context, inset.corner.x + width / 2, inset.corner.y + height / 2);
    cairo_rotate(context, inset.turn * std::numbers::pi / 180);
    cairo_translate(context, -width / 2, -height / 2);
    cairo_rectangle(context, 0, 0, width, height);
    cairo_clip(context);
    paint(inset, context, write);
    cairo_restore(context);
  }
}

}  // namespace ninefold::print
