// What may make pages hard to use in print.
#pragma once

#include <span>

#include "publish/print/look.hpp"

namespace ninefold::print {

struct Legibility {
  Points smallestType =
      kSmallestReadableType;  // or the least that is readable, if none is under it
  std::string cramped{};

  static constexpr Points kSmallestReadableType = 5;

  static Legibility of(std::span<const Page> pages);
  bool hasSmallType() const { return smallestType < kSmallestReadableType; }
  std::string warning() const;
};

// Says so if any type is too small to read in print, or grids that overlap are too small to fill
// in. Otherwise empty.
inline std::string smallTypeWarning(std::span<const Page> pages) {
  return Legibility::of(pages).warning();
}

// The smallest text on a page, if that is smaller than the look allows.
const Text* undersizedText(const Page& page, const Look& look);

// "page 3 has ... in 6.0 pt type, and ... needs 7 pt".
std::string undersizedWarning(std::string_view place, const Text& text, const Look& look);

// One for each image that has too few pixels for its size.
std::vector<std::string> resolutionWarnings(std::span<const Page> pages);

// Finished pages, and what the user should know of them.
struct Volume {
  std::vector<Page> pages;
  std::vector<std::string> warnings{};
};

}  // namespace ninefold::print
