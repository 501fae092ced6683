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

  // The rule of a layout, in a sentence, and for a killer or a samurai a second one.
  std::vector<std::string> rulesOf(const Layout& layout) const;
};

// How many of those sentences are printed under a grid, each on its own line.
inline int linesOfRule(const Layout& layout) {
  return layout.isKiller() || layout.hasSeveralGrids() ? 2 : layout.isClassic() ? 0 : 1;
}

// One character for each digit of the largest grid, or "letters" for A onwards. Throws Error.
std::vector<std::string> parseSymbols(std::string_view text, int digits);

}  // namespace ninefold::print
