#pragma once

#include "formats/drawing/drawing.hpp"
#include "publish/print/lengths.hpp"

namespace ninefold::print {

inline constexpr Points kThinnestLine = 0.5;  // thinner ones break up on newsprint

// A drawing in points. Each of its texts is anchored at its left end.
struct Page : Drawing {
  Size size;
  std::string bookmark{};  // in a PDF; empty for none
  bool isCramped = false;  // it has a puzzle with no room to write in
};

// What a file says about itself. Any of it may be empty.
struct Imprint {
  std::string title{};
  std::string subject{};
  std::string author{};
};

}  // namespace ninefold::print
