#include "publish/press/pango_press.hpp"

#include <fmt/format.h>

#include "publish/press/files.hpp"
#include "publish/press/fonts.hpp"
#include "publish/press/images.hpp"
#include "publish/press/owned.hpp"
#include "publish/press/painting.hpp"
#include "publish/press/pdf.hpp"
#include "publish/print/printable.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace ninefold::print {
namespace {

// Text is shaped once, so large that nothing is lost to rounding, and scaled as it is drawn.
constexpr double kShapingSize = 256;
constexpr double kUnitsPerEm = kShapingSize * PANGO_SCALE;

[[noreturn]] void refuseCharacter(char32_t character, const std::string& words) {
  throw Error(fmt::format("no font has {} (U+{:04X}) in {}; install one that does, or leave it out",
                          inQuotes(utf8Of(character)), static_cast<std::uint32_t>(character),
                          inQuotes(words)));
}

// Pango would draw a box with the character's number in it.
void requireGlyphs(const PangoLayoutLine& line, const std::string& words) {
  for (const GSList* run = line.runs; run != nullptr; run = run->next) {
    const PangoGlyphString& shaped = *static_cast<PangoGlyphItem*>(run->data)->glyphs;
    for (const PangoGlyphInfo& info :
         std::span(shaped.glyphs, static_cast<std::size_t>(shaped.num_glyphs))) {
      constexpr PangoGlyph kUnknown = PANGO_GLYPH_UNKNOWN_FLAG;
      if ((info.glyph & kUnknown) != 0) refuseCharacter(info.glyph & ~kUnknown, words);
    }
  }
}

}  // namespace

PangoPress::PangoPress(const std::string& font, std::string languageTag)
    : languageTag_(std::move(languageTag)), context_(contextFor(font, languageTag_)) {}

PangoPress::Layout PangoPress::newLayout(const std::string& words, Weight weight) const {
  requirePlainText(words);
  const auto style = owned(pango_font_description_new(), pango_font_description_free);
  pango_font_description_set_absolute_size(style.get(), kUnitsPerEm);
  pango_font_description_set_weight(
      style.get(), weight == Weight::kBold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  Layout layout = owned(pango_layout_new(context_.get()), g_object_unref);
  pango_layout_set_font_description(layout.get(), style.get());
  // A PDF's "fi" could not be searched for as one glyph. Ligatures that a script needs are kept.
  const auto features = owned(pango_attr_list_new(), pango_attr_list_unref);
  pango_attr_list_insert(features.get(), pango_attr_font_features_new("liga=0"));
  pango_layout_set_attributes(layout.get(), features.get());
  pango_layout_set_text(layout.get(), words.c_str(), -1);
  return layout;
}

PangoLayoutLine* PangoPress::lineOf(const std::string& words, Weight weight) const {
  auto known = shaped_.find({words, weight});
  if (known == shaped_.end()) {
    const Layout layout = newLayout(onOneLine(words), weight);
    requireGlyphs(*pango_layout_get_line_readonly(layout.get(), 0), words);
    known = shaped_.emplace(std::pair(words, weight), layout).first;
  }
  return pango_layout_get_line_readonly(known->second.get(), 0);
}

Extent PangoPress::measure(const std::string& words, Weight weight) const {
  const std::lock_guard lock(mutex_);
  PangoRectangle ink;
  PangoRectangle box;
  pango_layout_line_get_extents(lineOf(words, weight), &ink, &box);
  return {box.width / kUnitsPerEm, ink.x / kUnitsPerEm, ink.width / kUnitsPerEm,
          -ink.y / kUnitsPerEm, (ink.y + ink.height) / kUnitsPerEm};
}

std::vector<std::string> PangoPress::wrap(const std::string& words, Weight weight, double ems,
                                          LongWords longWords) const {
  const std::lock_guard lock(mutex_);
  const Layout layout = newLayout(words, weight);
  pango_layout_set_width(layout.get(), static_cast<int>(ems * kUnitsPerEm));
  if (longWords == LongWords::kBroken) pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
  std::vector<std::string> lines;
  for (int at = 0; at < pango_layout_get_line_count(layout.get()); ++at) {
    const PangoLayoutLine& line = *pango_layout_get_line_readonly(layout.get(), at);
    lines.emplace_back(trimmed(words.substr(static_cast<std::size_t>(line.start_index),
                                            static_cast<std::size_t>(line.length))));
  }
  return lines;
}

void PangoPress::draw(const Page& page, bool outlinesText, cairo_t* context) const {
  const std::lock_guard lock(mutex_);
  paint(page, context, [&](const Text& text) {
    PangoLayoutLine* const line = lineOf(text.words, text.weight);
    cairo_save(context);
    cairo_move_to(context, text.at.x, text.at.y);
    cairo_scale(context, text.size / kShapingSize, text.size / kShapingSize);
    (outlinesText ? pango_cairo_layout_line_path : pango_cairo_show_layout_line)(context, line);
    cairo_restore(context);
    cairo_fill(context);
  });
}

Image PangoPress::readImage(const std::string& bytes) const { return imageOf(bytes); }

Insert PangoPress::readPdf(const std::string& bytes) const { return insertOf(bytes); }

std::string PangoPress::fileOf(std::span<const Page> pages, ArtFormat format,
                               const Imprint& imprint) const {
  const std::string file = cairoFileOf(pages, format, [&](const Page& page, cairo_t* context) {
    draw(page, format == ArtFormat::kSvg, context);
  });
  if (format == ArtFormat::kSvg) return finishedSvg(file, imprint);
  if (format == ArtFormat::kEps) return finishedEps(file, pages.front().size);
  if (format == ArtFormat::kPng) return finishedPng(file);
  PdfDetails details{imprint, languageTag_};
  for (std::string* words : {&details.title, &details.subject, &details.author})
    *words = onOneLine(asUtf8(*words));
  for (const Page& page : pages)
    details.pages.push_back(
        {onOneLine(page.bookmark), page.bleed, page.insert.get(), page.pageOfInsert});
  return finishedPdf(file, details);
}

}  // namespace ninefold::print

ninefold::print::Press* ninefoldNewPress(const char* font, const char* languageTag) {
  return std::make_unique<ninefold::print::PangoPress>(font, languageTag).release();
}
