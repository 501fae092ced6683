// A page as the few kinds of mark that every format can draw. print/marks.ts describes their JSON.
#pragma once

#include <map>
#include <string>

#include "publish/print/page.hpp"
#include "support/json.hpp"

namespace ninefold::print {

// By how many levels a colour has.
enum class ColourSpace : std::uint8_t { kGrey = 1, kRgb = 3, kCmyk = 4 };

// For the pages of one file, which may share images. The host borrows their samples from here.
class Marker {
 public:
  explicit Marker(ColourSpace space) : space_(space) {}

  Json sheetOf(const Page& page);

 private:
  Json marksOf(const Page& page);
  Json markOf(const Picture& picture);
  Json markOfInset(const Page& inset);
  Json levelsOf(Colour colour) const;

  ColourSpace space_;
  std::map<const Image*, std::string> samples_;
};

}  // namespace ninefold::print
