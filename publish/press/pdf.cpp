// Through libharu, since cairo's PDF black is RGB, which a press separates onto four plates.
#include <map>

#include <fmt/format.h>
#include <hpdf.h>

#include "publish/press/font.hpp"
#include "support/error.hpp"

namespace ninefold::print {
namespace {

HPDF_REAL real(Points length) { return static_cast<HPDF_REAL>(length); }

// libharu encodes only characters that take up to three bytes of UTF-8.
bool isEncodable(const std::string& words) {
  return words.find_first_of("\xF0\xF1\xF2\xF3\xF4") == std::string::npos;
}

// libharu's own map from glyphs back to text is not valid there, and a preflight would flag it.
void mendTextMap(HPDF_Font face) {
  auto* const map = static_cast<HPDF_Dict>(HPDF_Dict_GetItem(face, "ToUnicode", HPDF_OCLASS_DICT));
  if (map == nullptr) return;
  std::string text =
      "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
      "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
      "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
      "1 begincodespacerange <0000> <FFFF> endcodespacerange\n";
  for (int block = 0; block < 0x100; ++block) {
    const bool isSurrogates = block >= 0xD8 && block < 0xE0;
    if (!isSurrogates)
      text += fmt::format("1 beginbfrange <{0:02X}00> <{0:02X}FF> <{0:02X}00> endbfrange\n", block);
  }
  text += "endcmap CMapName currentdict /CMap defineresource pop end end\n";
  HPDF_MemStream_FreeData(map->stream);
  HPDF_Stream_WriteStr(map->stream, text.c_str());
  map->filter = HPDF_STREAM_FILTER_FLATE_DECODE;
}

class PdfWriter {
 public:
  explicit PdfWriter(const Font& font) : font_(font) {
    constexpr unsigned kPagesInGroup = 500;  // one array could not hold a long book's
    HPDF_SetPagesConfiguration(document_.get(), kPagesInGroup);
    HPDF_SetCompressionMode(document_.get(), HPDF_COMP_ALL);
    HPDF_UseUTFEncodings(document_.get());
    check();
  }

  void add(const Page& page) {
    page_ = HPDF_AddPage(document_.get());
    height_ = page.size.height;
    HPDF_Page_SetWidth(page_, real(page.size.width));
    HPDF_Page_SetHeight(page_, real(height_));
    for (const auto& [corner, side, share] : page.tints) {
      HPDF_Page_SetCMYKFill(page_, 0, 0, 0, real(share));
      HPDF_Page_Rectangle(page_, real(corner.x), real(height_ - corner.y - side), real(side),
                          real(side));
      HPDF_Page_Fill(page_);
    }
    HPDF_Page_SetCMYKFill(page_, 0, 0, 0, 1);
    HPDF_Page_SetCMYKStroke(page_, 0, 0, 0, 1);
    HPDF_Page_SetLineCap(page_, HPDF_PROJECTING_SCUARE_END);
    for (const auto& [from, to, width] : page.rules) {
      HPDF_Page_SetLineWidth(page_, real(width));
      HPDF_Page_MoveTo(page_, real(from.x), real(height_ - from.y));
      HPDF_Page_LineTo(page_, real(to.x), real(height_ - to.y));
      HPDF_Page_Stroke(page_);
    }
    check();
    for (const Text& text : page.texts) write(text);
  }

  std::string bytes() {
    HPDF_SaveToStream(document_.get());
    check();
    HPDF_UINT32 size = HPDF_GetStreamSize(document_.get());
    std::string pdf(size, '\0');
    HPDF_ReadFromStream(document_.get(), reinterpret_cast<HPDF_BYTE*>(pdf.data()), &size);
    return pdf;
  }

 private:
  void write(const Text& text) {
    if (HPDF_Font face = isEncodable(text.words) ? embedded(font_[text.weight]) : nullptr) {
      HPDF_Page_BeginText(page_);
      HPDF_Page_SetFontAndSize(page_, face, real(text.size));
      HPDF_Page_TextOut(page_, real(text.at.x), real(height_ - text.at.y), text.words.c_str());
      HPDF_Page_EndText(page_);
    } else {
      fillOutline(text);
    }
    check();
  }

  void fillOutline(const Text& text) {
    const auto x = [&](Point point) { return real(text.at.x + point.x * text.size); };
    const auto y = [&](Point point) { return real(height_ - text.at.y - point.y * text.size); };
    const std::vector<Face::Segment> segments = font_[text.weight].outline(text.words);
    for (const auto& [startsContour, to] : segments) {
      if (to.size() == 3) {
        HPDF_Page_CurveTo(page_, x(to[0]), y(to[0]), x(to[1]), y(to[1]), x(to[2]), y(to[2]));
      } else {
        (startsContour ? HPDF_Page_MoveTo : HPDF_Page_LineTo)(page_, x(to[0]), y(to[0]));
      }
    }
    if (!segments.empty()) HPDF_Page_Fill(page_);
  }

  // Null for a face that libharu cannot embed, which is any but plain TrueType.
  HPDF_Font embedded(const Face& face) {
    const auto [known, isNew] = faces_.try_emplace(face.file(), nullptr);
    if (!isNew) return known->second;
    const char* name =
        face.indexInFile() == 0
            ? HPDF_LoadTTFontFromFile(document_.get(), face.file().c_str(), HPDF_TRUE)
            : nullptr;
    if (name != nullptr) known->second = HPDF_GetFont(document_.get(), name, "UTF-8");
    if (known->second != nullptr) mendTextMap(known->second);
    HPDF_ResetError(document_.get());
    return known->second;
  }

  void check() const {
    const HPDF_STATUS status = HPDF_GetError(document_.get());
    if (status != HPDF_OK)
      throw Error(fmt::format("cannot make the PDF: libharu error {:#x}", status));
  }

  const Font& font_;
  Owned<std::remove_pointer_t<HPDF_Doc>> document_{HPDF_New(nullptr, nullptr), HPDF_Free};
  std::map<std::string, HPDF_Font> faces_;
  HPDF_Page page_ = nullptr;
  Points height_ = 0;
};

}  // namespace

std::string pdfOf(std::span<const Page> pages, const Font& font) {
  PdfWriter writer(font);
  for (const Page& page : pages) writer.add(page);
  return writer.bytes();
}

}  // namespace ninefold::print
