// The second Press. JavaScript shapes the words, decodes images and writes the files.
#include <cstring>
#include <filesystem>
#include <map>

#include "common/types.hpp"
#include "js/program/host.hpp"
#include "js/program/marks.hpp"
#include "publish/print/pixels.hpp"
#include "publish/print/press.hpp"
#include "publish/print/printable.hpp"
#include "support/io/input.hpp"

namespace ninefold::print {
namespace {

// The host's number for the font.
int openFont(const std::string& font) {
  std::error_code ignored;
  const bool isFile = std::filesystem::is_regular_file(font, ignored);
  const std::string bytes = isFile ? Input::open(font).readAll(kLargestOwnFile) : "";
  return parseJson(askHost("openFont", {font, isFile ? lent(bytes) : Json()})).get<int>();
}

class HostPress : public Press {
 public:
  HostPress(const std::string& font, std::string languageTag)
      : font_(openFont(font)), languageTag_(std::move(languageTag)) {}

  Extent measure(const std::string& words, Weight weight) const override {
    if (const auto known = extents_.find({words, weight}); known != extents_.end())
      return known->second;
    requirePlainText(words);
    const Json lengths =
        parseJson(askHost("measure", {font_, onOneLine(words), weight == Weight::kBold}));
    return extents_[{words, weight}] = {lengths[0], lengths[1], lengths[2], lengths[3], lengths[4]};
  }

  std::vector<std::string> wrap(const std::string& words, Weight weight, double ems,
                                LongWords longWords) const override {
    requirePlainText(words);
    return parseJson(askHost(
        "wrap", {font_, words, weight == Weight::kBold, ems, longWords == LongWords::kBroken}));
  }

  // The answer is the width, the height and the orientation, then four bytes for each pixel.
  Image readImage(const std::string& bytes) const override {
    const std::string answer = askHost("readImage", {lent(bytes), kMostPixels});
    std::array<int, 3> head{};
    std::memcpy(head.data(), answer.data(), sizeof head);
    Image image = blankImage(head[0], head[1]);
    std::memcpy(image.pixels.data(), &answer[sizeof head], answer.size() - sizeof head);
    packOnWhite(image);
    return upright(std::move(image), head[2]);
  }

  Insert readPdf(const std::string& /*bytes*/) const override {
    throw Error("only the installed program can insert a PDF; save its pages as images instead");
  }

  std::string fileOf(std::span<const Page> pages, ArtFormat format,
                     const Imprint& imprint) const override {
    constexpr std::array kKinds{"plain", "bare", "pdfx"};
    Marker marker(colourSpaceFor(format, imprint));
    Json document{{"format", kArtFormatNames.at(indexOf(format))},
                  {"kind", kKinds.at(indexOf(imprint.kind))},
                  {"font", font_},
                  {"language", languageTag_},
                  {"title", onOneLine(imprint.title)},
                  {"subject", onOneLine(imprint.subject)},
                  {"author", onOneLine(imprint.author)}};
    // A page at a time, since the JSON of a thick book would fill the memory.
    askHost("startFile", {std::move(document)});
    for (const Page& page : pages) askHost("addPage", {marker.sheetOf(page)});
    return askHost("finishFile", {});
  }

 private:
  // A printer that takes RGB has a profile of its own press, and so separates it better.
  static ColourSpace colourSpaceFor(ArtFormat format, const Imprint& imprint) {
    if (format != ArtFormat::kPdf || !imprint.isInColour) return ColourSpace::kGrey;
    if (askHost("isPreview", {}) == "true") return ColourSpace::kRgb;
    return imprint.kind == PdfKind::kPdfX ? ColourSpace::kCmyk : ColourSpace::kRgb;
  }

  int font_;
  std::string languageTag_;
  mutable std::map<std::pair<std::string, Weight>, Extent> extents_;
};

}  // namespace

std::shared_ptr<const Press> Press::open(const std::string& font, const std::string& languageTag) {
  return std::make_shared<const HostPress>(font, languageTag);
}

}  // namespace ninefold::print
