#pragma once

#include "formats/drawing/drawing.hpp"
#include "publish/print/lengths.hpp"

namespace ninefold::print {

inline constexpr Points kThinnestLine = 0.5;  // thinner ones break up on newsprint

// A drawing in points. Each of its texts is anchored at its start.
struct Page : Drawing {
  Size size;
};

}  // namespace ninefold::print
