#include "publish/press/fonts.hpp"

#include <filesystem>

#include <fmt/format.h>
#include <fontconfig/fontconfig.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

#include "publish/press/owned.hpp"
#include "support/text.hpp"

namespace ninefold::print {
namespace {

// Coloured glyphs and bitmaps would reach a PDF as pictures, on all four plates.
constexpr const char* kOnlyOutlines = R"(<fontconfig><selectfont><rejectfont>
  <pattern><patelt name="color"><bool>true</bool></patelt></pattern>
  <pattern><patelt name="outline"><bool>false</bool></patelt></pattern>
</rejectfont></selectfont></fontconfig>)";

const FcChar8* fontconfigText(const char* text) { return reinterpret_cast<const FcChar8*>(text); }

// Fontconfig always offers some substitute, which an editor would not want unannounced.
std::string installedFamily(FcConfig* config, const char* property, const std::string& value) {
  const auto wanted = owned(FcPatternCreate(), FcPatternDestroy);
  FcPatternAddString(wanted.get(), property, fontconfigText(value.c_str()));
  const auto fields = owned(FcObjectSetCreate(), FcObjectSetDestroy);
  FcObjectSetAdd(fields.get(), FC_FAMILY);
  const auto found = owned(FcFontList(config, wanted.get(), fields.get()), FcFontSetDestroy);
  FcChar8* family = nullptr;
  if (found->nfont > 0) FcPatternGetString(found->fonts[0], FC_FAMILY, 0, &family);
  return family == nullptr ? "" : reinterpret_cast<char*>(family);
}

// An installed font may have the same family as the user's file.
void preferFile(PangoFcFontMap* fonts, const std::string& path) {
  const auto addFile = [](FcPattern* pattern, gpointer file) {
    FcPatternAddString(pattern, FC_FILE, static_cast<FcChar8*>(file));
  };
  pango_fc_font_map_set_default_substitute(fonts, addFile, g_strdup(path.c_str()), g_free);
}

// Returns the font's family.
std::string loadFonts(PangoFcFontMap* fonts, const std::string& font) {
  const auto config = owned(FcInitLoadConfig(), FcConfigDestroy);
  FcConfigParseAndLoadFromMemory(config.get(), fontconfigText(kOnlyOutlines), FcTrue);
  FcConfigBuildFonts(config.get());
  std::error_code ignored;
  std::string family = font;
  if (std::filesystem::is_regular_file(font, ignored)) {
    const std::string path = std::filesystem::canonical(font);
    FcConfigAppFontAddFile(config.get(), fontconfigText(path.c_str()));
    family = installedFamily(config.get(), FC_FILE, path);
    if (family.empty()) throw Error(font + " is not a font file");
    preferFile(fonts, path);
  } else if (installedFamily(config.get(), FC_FAMILY, font).empty()) {
    throw Error(
        fmt::format("the font {} is neither installed nor a file; install it, or choose another",
                    inQuotes(font)));
  }
  pango_fc_font_map_set_config(fonts, config.get());
  return family;
}

}  // namespace

std::shared_ptr<PangoContext> contextFor(const std::string& font, const std::string& languageTag) {
  const auto fonts =
      owned(pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT), g_object_unref);
  const auto description = owned(pango_font_description_new(), pango_font_description_free);
  const std::string family = loadFonts(reinterpret_cast<PangoFcFontMap*>(fonts.get()), font);
  pango_font_description_set_family(description.get(), family.c_str());

  const auto options = owned(cairo_font_options_create(), cairo_font_options_destroy);
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);

  auto context = owned(pango_font_map_create_context(fonts.get()), g_object_unref);
  pango_cairo_context_set_font_options(context.get(), options.get());
  pango_context_set_round_glyph_positions(context.get(), FALSE);
  pango_context_set_language(context.get(), pango_language_from_string(languageTag.c_str()));
  pango_context_set_font_description(context.get(), description.get());
  return context;
}

}  // namespace ninefold::print
