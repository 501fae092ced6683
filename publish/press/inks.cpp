#include "publish/press/inks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <map>

#include <fmt/format.h>
#include <qpdf/Buffer.hh>
#include <qpdf/Pl_String.hh>

#include "publish/print/page.hpp"
#include "support/error.hpp"

namespace ninefold::print {
namespace {

using Object = QPDFObjectHandle;

[[noreturn]] void refuseColour(const std::string& what) {
  throw Error(
      "it has " + what +
      ", which cannot be moved to the black plate; save its pages as images, or without that");
}

// How many levels a colour has in this space. Zero unless it is a kind of grey, RGB or CMYK.
std::size_t levelsIn(Object space) {
  const std::string name = (space.isArray() ? space.getArrayItem(0) : space).unparseResolved();
  if (name == "/ICCBased") return space.getArrayItem(1).getDict().getKey("/N").getUIntValueAsUInt();
  if (name == "/DeviceGray" || name == "/CalGray") return 1;
  if (name == "/DeviceRGB" || name == "/CalRGB") return 3;
  return name == "/DeviceCMYK" ? 4 : 0;
}

// Replaces each operator that sets a colour with one that sets inks.
class ColourFilter : public Object::TokenFilter {
 public:
  ColourFilter(Object resources, Inks inks)
      : spaces_(resources.getKey("/ColorSpace")), inks_(inks) {}

  void handleToken(const QPDFTokenizer::Token& token) override {
    const std::string& text = token.getRawValue();
    const auto type = token.getType();
    if (type == QPDFTokenizer::tt_integer || type == QPDFTokenizer::tt_real)
      levels_.push_back(std::strtod(text.c_str(), nullptr));
    if (type == QPDFTokenizer::tt_name) name_ = token.getValue();
    if (type == QPDFTokenizer::tt_word) {
      handleOperator(text);
    } else {
      operands_ += text;
    }
  }

  void handleEOF() override { write(operands_); }

  // The library would swallow an exception.
  bool hasOtherColours = false;

 private:
  void handleOperator(const std::string& word) {
    static const std::set<std::string> kSetters{"g", "G",  "rg", "RG",  "k",
                                                "K", "sc", "SC", "scn", "SCN"};
    const bool choosesSpace = word == "cs" || word == "CS";
    if (choosesSpace) {
      levels_ = {0};
      const bool isOwn = spaces_.isDictionary() && spaces_.hasKey(name_);
      hasOtherColours |= levelsIn(isOwn ? spaces_.getKey(name_) : Object::newName(name_)) == 0;
    }
    hasOtherColours |= word == "sh";
    if ((choosesSpace || kSetters.count(word) > 0) && !levels_.empty() && levels_.size() != 2) {
      const auto [cyan, magenta, yellow, black] = inksFor(levels_.data(), levels_.size(), inks_);
      write(fmt::format("\n{:g} {:g} {:g} {:g} {}", rounded(cyan), rounded(magenta),
                        rounded(yellow), rounded(black), word[0] >= 'a' ? 'k' : 'K'));
    } else {
      write(operands_ + word);
    }
    operands_.clear();
    levels_.clear();
  }

  static double rounded(double share) { return std::round(1000 * share) / 1000; }

  Object spaces_;
  Inks inks_;
  std::string operands_;
  std::vector<double> levels_;
  std::string name_;
};

// Pixels of a byte for each level, as DeviceGray or as DeviceCMYK.
std::string separatedPixels(const std::string& pixels, std::size_t count, bool isInverted,
                            Inks inks) {
  std::string separated;
  Cmyk levels{};
  for (std::size_t start = 0; start + count <= pixels.size(); start += count) {
    for (std::size_t at = 0; at < count; ++at)
      levels.at(at) =
          std::abs((isInverted ? 1 : 0) - static_cast<unsigned char>(pixels[start + at]) / 255.0);
    const Cmyk cmyk = inksFor(levels.data(), count, inks);
    const auto add = [&](double share) {
      separated += static_cast<char>(std::lround(255 * share));
    };
    if (inks == Inks::kOnlyBlack) {
      add(1 - cmyk[3]);
    } else {
      std::for_each(cmyk.begin(), cmyk.end(), add);
    }
  }
  return separated;
}

std::string bytesOf(Object source) {
  if (source.isString()) return source.getStringValue();
  std::string bytes;
  Pl_String sink("an image", nullptr, bytes);
  if (!source.pipeStreamData(&sink, 0, qpdf_dl_all)) refuseColour("a colour image of a rare kind");
  return bytes;
}

std::map<std::string, Object> membersOf(Object resources, const char* key) {
  Object members = resources.getKey(key);
  return members.isDictionary() ? members.getDictAsMap() : std::map<std::string, Object>();
}

}  // namespace

void Separator::separate(Object contents, const Object& resources) {
  if (!done_.insert(contents.getObjGen()).second) return;
  std::string separated;
  Pl_String sink("a page", nullptr, separated);
  ColourFilter filter(resources, inks_);
  contents.filterAsContents(&filter, &sink);
  if (filter.hasOtherColours) refuseColour("a gradient, a pattern or a spot colour");
  contents.replaceStreamData(separated, Object::newNull(), Object::newNull());
  // A group would mix its inks in RGB.
  if (Object group = contents.getDict().getKey("/Group"); group.isDictionary())
    group.removeKey("/CS");

  for (auto& [name, font] : membersOf(resources, "/Font")) separateFont(font, resources);
  for (auto& [name, part] : membersOf(resources, "/XObject")) {
    if (part.isFormXObject()) {
      Object own = part.getDict().getKey("/Resources");
      separate(part, own.isDictionary() ? own : resources);
    } else if (part.isImage() && done_.insert(part.getObjGen()).second) {
      separateImage(part);
    }
  }
}

void Separator::separateFont(Object font, const Object& resources) {
  for (auto& [name, glyph] : membersOf(font, "/CharProcs")) separate(glyph, resources);
  if (font.hasKey("/CharProcs")) return;
  if (font.hasKey("/DescendantFonts")) font = font.getKey("/DescendantFonts").getArrayItem(0);
  for (const auto& [key, value] : membersOf(font, "/FontDescriptor")) {
    if (key.find("/FontFile") == 0) return;
  }
  throw Error(fmt::format("its font {} is not embedded; save it again with all fonts embedded",
                          font.getKey("/BaseFont").unparseResolved().substr(1)));
}

void Separator::separateImage(Object image) const {
  Object details = image.getDict();
  Object space = details.getKey("/ColorSpace");
  const Object inkSpace =
      Object::newName(inks_ == Inks::kOnlyBlack ? "/DeviceGray" : "/DeviceCMYK");
  const std::size_t count = levelsIn(space);
  if (count == 1) {
    details.replaceKey("/ColorSpace", Object::newName("/DeviceGray"));
    return;
  }
  if (space.isArray() && space.getArrayItem(0).isNameAndEquals("/Indexed") &&
      levelsIn(space.getArrayItem(1)) > 0) {
    const std::string palette = separatedPixels(bytesOf(space.getArrayItem(3)),
                                                levelsIn(space.getArrayItem(1)), false, inks_);
    details.replaceKey("/ColorSpace", Object::newArray(std::vector{space.getArrayItem(0), inkSpace,
                                                                   space.getArrayItem(2),
                                                                   Object::newString(palette)}));
    return;
  }
  if (count == 0 || count == 2 || count > 4 ||
      details.getKey("/BitsPerComponent").getIntValue() != 8 || details.getKey("/Mask").isArray())
    refuseColour("a colour image of a rare kind");
  if (details.getKey("/Width").getNumericValue() * details.getKey("/Height").getNumericValue() >
      kMostPixels)
    throw Error(fmt::format("it has an image larger than the limit of {} million pixels",
                            kMostPixels / 1'000'000));
  Object decode = details.getKey("/Decode");
  const bool isInverted = decode.isArray() && decode.getArrayItem(0).getNumericValue() == 1;
  image.replaceStreamData(separatedPixels(bytesOf(image), count, isInverted, inks_),
                          Object::newNull(), Object::newNull());
  details.replaceKey("/ColorSpace", inkSpace);
  details.removeKey("/Decode");
}

}  // namespace ninefold::print
