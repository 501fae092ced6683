#include "publish/press/font.hpp"

#include <filesystem>

#include <cairo-ft.h>
#include <fmt/format.h>
#include <fontconfig/fcfreetype.h>

#include "support/encoding.hpp"
#include "support/text.hpp"

namespace ninefold::print {
namespace {

constexpr double kMeasuringSize = 1000;  // large, so that nothing is lost to rounding

const FcChar8* fontconfigText(const std::string& text) {
  return reinterpret_cast<const FcChar8*>(text.c_str());
}

std::string propertyOf(const FcPattern* pattern, const char* property, int which = 0) {
  FcChar8* text = nullptr;
  return FcPatternGetString(pattern, property, which, &text) == FcResultMatch
             ? reinterpret_cast<char*>(text)
             : "";
}

Owned<FcPattern> findInFile(const std::string& path) {
  int faces = 0;
  Owned<FcPattern> found(FcFreeTypeQuery(fontconfigText(path), 0, nullptr, &faces),
                         FcPatternDestroy);
  if (!found) throw Error(path + " is not a font file");
  return found;
}

// Fontconfig always offers some substitute, which an editor would not want unannounced.
Owned<FcPattern> findFamily(const std::string& family, Weight weight) {
  const Owned<FcPattern> wanted(FcPatternCreate(), FcPatternDestroy);
  FcPatternAddString(wanted.get(), FC_FAMILY, fontconfigText(family));
  FcPatternAddInteger(wanted.get(), FC_WEIGHT,
                      weight == Weight::kBold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
  FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  Owned<FcPattern> found(FcFontMatch(nullptr, wanted.get(), &result), FcPatternDestroy);
  for (int which = 0; found && !propertyOf(found.get(), FC_FAMILY, which).empty(); ++which) {
    if (lowercase(propertyOf(found.get(), FC_FAMILY, which)) == lowercase(family)) return found;
  }
  throw Error(
      fmt::format("the font {} is neither installed nor a file; install it, or choose another",
                  inQuotes(family)));
}

// Only the file is passed on, so that a user's hinting settings cannot change the artwork.
cairo_scaled_font_t* load(const std::string& file, int index) {
  const Owned<FcPattern> pattern(FcPatternCreate(), FcPatternDestroy);
  FcPatternAddString(pattern.get(), FC_FILE, fontconfigText(file));
  FcPatternAddInteger(pattern.get(), FC_INDEX, index);
  const Owned<cairo_font_face_t> face(cairo_ft_font_face_create_for_pattern(pattern.get()),
                                      cairo_font_face_destroy);
  const Owned<cairo_font_options_t> options(cairo_font_options_create(),
                                            cairo_font_options_destroy);
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  cairo_matrix_t size;
  cairo_matrix_t identity;
  cairo_matrix_init_scale(&size, kMeasuringSize, kMeasuringSize);
  cairo_matrix_init_identity(&identity);
  return cairo_scaled_font_create(face.get(), &size, &identity, options.get());
}

bool hasGlyph(cairo_scaled_font_t* font, const std::string& symbol) {
  cairo_glyph_t glyph{};
  cairo_glyph_t* glyphs = &glyph;
  int count = 1;
  return cairo_scaled_font_text_to_glyphs(font, 0, 0, symbol.c_str(), -1, &glyphs, &count, nullptr,
                                          nullptr, nullptr) == CAIRO_STATUS_SUCCESS &&
         glyph.index != 0;
}

}  // namespace

Face::Face(const std::string& familyOrFile, Weight weight) : name_(familyOrFile) {
  std::error_code ignored;
  const bool isFile = std::filesystem::is_regular_file(familyOrFile, ignored);
  const Owned<FcPattern> found =
      isFile ? findInFile(familyOrFile) : findFamily(familyOrFile, weight);
  file_ = propertyOf(found.get(), FC_FILE);
  FcPatternGetInteger(found.get(), FC_INDEX, 0, &index_);
  scaled_.reset(load(file_, index_), cairo_scaled_font_destroy);
  if (cairo_scaled_font_status(handle()) != CAIRO_STATUS_SUCCESS)
    throw Error("cannot load the font " + file_);
}

Extent Face::measure(const std::string& words) const {
  if (asUtf8(words) != words) throw Error(inQuotes(asUtf8(words)) + " is not UTF-8");
  for (const char32_t character : charactersOf(words)) {
    const std::string symbol = utf8Of(character);
    // Cairo marks a font as broken for good if it is asked about a noncharacter.
    const bool isCharacter = character >= U' ' && (character & 0xFFFEU) != 0xFFFEU &&
                             (character < 0xFDD0 || character > 0xFDEF);
    if (isCharacter && hasGlyph(handle(), symbol)) continue;
    throw Error(fmt::format("the font {} has no glyph for {} (U+{:04X}) in {}; choose another font",
                            name_, inQuotes(symbol), static_cast<std::uint32_t>(character),
                            inQuotes(words)));
  }
  cairo_text_extents_t ink;
  cairo_scaled_font_text_extents(handle(), words.c_str(), &ink);
  return {ink.x_advance / kMeasuringSize, ink.x_bearing / kMeasuringSize,
          ink.width / kMeasuringSize, -ink.y_bearing / kMeasuringSize};
}

std::vector<Face::Segment> Face::outline(const std::string& words) const {
  const Owned<cairo_surface_t> surface(cairo_image_surface_create(CAIRO_FORMAT_A1, 1, 1),
                                       cairo_surface_destroy);
  const Owned<cairo_t> context(cairo_create(surface.get()), cairo_destroy);
  cairo_set_scaled_font(context.get(), handle());
  cairo_text_path(context.get(), words.c_str());
  const Owned<cairo_path_t> path(cairo_copy_path(context.get()), cairo_path_destroy);
  std::vector<Segment> segments;
  for (int at = 0; at < path->num_data; at += path->data[at].header.length) {
    Segment segment{path->data[at].header.type == CAIRO_PATH_MOVE_TO, {}};
    for (int point = at + 1; point < at + path->data[at].header.length; ++point) {
      segment.points.push_back(
          {path->data[point].point.x / kMeasuringSize, path->data[point].point.y / kMeasuringSize});
    }
    if (!segment.points.empty()) segments.push_back(segment);
  }
  return segments;
}

}  // namespace ninefold::print

ninefold::print::Press* ninefoldNewPress(const char* font) {
  return new ninefold::print::Font(font);
}
