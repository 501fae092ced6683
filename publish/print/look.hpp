#pragma once

#include <string>
#include <vector>

#include "common/layout.hpp"
#include "publish/print/language.hpp"

namespace ninefold::print {

// How grids and words look, whatever they are set in.
struct Look {
  Language language{};
  std::string font{kDefaultFont};
  std::vector<std::string> symbols{};  // for each digit from 1; none for the digits themselves
  bool isLargePrint = false;

  // Throws Error if the font is missing.
  const Press& press() const;

  // A sentence for the houses of a layout, and one more for each rule and for a samurai.
  std::vector<std::string> rulesOf(const Layout& layout) const;
};

// How many of those sentences are printed under a grid, each on its own line.
inline int linesOfRule(const LayoutKind& layout) {
  if (layout.isClassic()) return 0;
  return (layout.has(LayoutKind::Feature::kSamurai) ? 2 : 1) +
         static_cast<int>(layout.rules.size());
}

// One character for each digit of the largest grid, or "letters" for A onwards. Throws Error.
std::vector<std::string> parseSymbols(std::string_view text, int digits);

}  // namespace ninefold::print
