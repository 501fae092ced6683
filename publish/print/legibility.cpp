#include "publish/print/legibility.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include "support/text.hpp"

namespace ninefold::print {

Legibility Legibility::of(std::span<const Page> pages) {
  Legibility found;
  for (const Page& page : pages) {
    forEachLayer(page, [&](const Page& layer) {
      if (!layer.cramped.empty()) found.cramped = layer.cramped;
      for (const Text& text : layer.texts)
        found.smallestType = std::min(found.smallestType, text.size);
    });
  }
  return found;
}

std::string Legibility::warning() const {
  if (!cramped.empty()) return cramped;
  if (!hasSmallType()) return "";
  return fmt::format(
      "some type is {:.1f} pt, and under {} pt it is hard to read; give it more room, as with a "
      "larger width",
      std::floor(10 * smallestType) / 10, kSmallestReadableType);
}

const Text* undersizedText(const Page& page, const Look& look) {
  constexpr Points kRounding = 0.01;
  const Text* smallest = nullptr;
  forEachLayer(page, [&](const Page& layer) {
    for (const Text& text : layer.texts) {
      if (text.size < (smallest == nullptr ? look.leastType() - kRounding : smallest->size))
        smallest = &text;
    }
  });
  return smallest;
}

std::string undersizedWarning(std::string_view place, const Text& text, const Look& look) {
  return fmt::format("{} has {} in {:.1f} pt type, and {} needs {} pt", place, inQuotes(text.words),
                     std::floor(10 * text.size) / 10,
                     look.isLargePrint ? "large print" : "the printer", look.leastType());
}

std::vector<std::string> resolutionWarnings(std::span<const Page> pages) {
  constexpr double kWanted = 300;
  std::map<std::string, const Picture*> largest;
  for (const Page& page : pages) {
    forEachLayer(page, [&](const Page& layer) {
      for (const Picture& picture : layer.pictures) {
        const Picture*& known = largest[picture.image->name];
        if (known == nullptr || known->size.width < picture.size.width) known = &picture;
      }
    });
  }
  std::vector<std::string> warnings;
  for (const auto& [name, picture] : largest) {
    const auto [width, height] = picture->size;
    const double resolution = std::round(picture->image->width * kInch / width);
    if (resolution < kWanted)
      warnings.push_back(
          fmt::format("{} prints at {} pixels to the inch, and under {} it looks blurred; use one "
                      "of {} x {} pixels or more",
                      name, resolution, kWanted, std::ceil(kWanted * width / kInch),
                      std::ceil(kWanted * height / kInch)));
  }
  return warnings;
}

}  // namespace ninefold::print
