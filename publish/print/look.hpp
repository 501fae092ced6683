#pragma once

#include <string>
#include <vector>

#include "common/layout.hpp"
#include "publish/print/icons.hpp"
#include "publish/print/language.hpp"
#include "rules/table.hpp"

namespace ninefold::print {

inline constexpr Points kSmallestLargePrint = 14;
inline constexpr Points kLargePrintText = 16;

// How grids and words look, whatever they are set in.
struct Look {
  Language language{};
  std::string font{kDefaultFont};
  std::vector<std::string> symbols{};  // for each digit from 1; none for the digits themselves
  bool isLargePrint = false;
  std::span<const Icon> icons{};  // in place of digits and symbols
  bool shadesRegions = false;
  Points smallestType = 0;  // that the printer allows
  Points thinnestLine = kThinnestLine;

  // What goes with each puzzle.
  bool showsStars = false;  // in place of its level
  bool hasTimeLine = false;
  std::string credit{};
  SharedImage logo{};

  // No type should be smaller. Zero if there is no such limit.
  Points leastType() const { return isLargePrint ? kSmallestLargePrint : smallestType; }

  // Such as "Killer" or "6×6 Jigsaw".
  std::string nameOf(const LayoutKind& kind) const;

  // Such as "row, column and box", in the form that a rule needs.
  std::string housesOf(const Layout& layout) const;

  // Such as "1–9", or all the symbols.
  std::string digitsOf(const Layout& layout) const;

  // Throws Error if the font is missing.
  const Press& press() const;

  // A sentence for the houses of a layout, and more for each rule and for grids that overlap.
  std::vector<std::string> rulesOf(const Layout& layout) const;
  std::string ruleOf(const Layout& layout, std::string_view between = " ") const;
};

// An image of the user's, by the name that messages give it. Throws Error.
SharedImage openImage(const std::string& path, const Press& press, bool isGrey);

// How many of those sentences are printed under a grid, each on its own line.
inline int linesOfRule(const LayoutKind& layout) {
  if (layout.isClassic()) return 0;
  return (layout.hasSeveralGrids() ? 2 : 1) + static_cast<int>(phrasesOf(layout.rules).size());
}

// One character for each digit of the largest grid, or "letters" for A onwards. Throws Error.
std::vector<std::string> parseSymbols(std::string_view text, int digits);

}  // namespace ninefold::print
