#include "publish/press/backends.hpp"

namespace ninefold::print {
namespace {

class FontPress : public Press {
 public:
  explicit FontPress(const std::string& font) : font_(font) {}

  Extent measure(const std::string& words, Weight weight) const override {
    return font_[weight].measure(words);
  }

  std::string fileOf(std::span<const Page> pages, ArtFormat format) const override {
    return format == ArtFormat::kPdf ? pdfOf(pages, font_)
                                     : cairoFileOf(pages.front(), font_, format);
  }

 private:
  Font font_;
};

}  // namespace
}  // namespace ninefold::print

ninefold::print::Press* ninefoldNewPress(const char* font) {
  return new ninefold::print::FontPress(font);
}
