#include "formats/symbols.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "common/layout.hpp"
#include "common/layouts/overlaps.hpp"
#include "common/layouts/shapes.hpp"
#include "support/text.hpp"

namespace ninefold {

// Almost every line of a large file passes this test, so it must be quick. With no early exit, the
// loop compiles to vector code.
bool isAllDigitsAndDots(std::string_view text) {
  std::uint8_t highest = 0;
  std::uint8_t slashes = 0;
  for (const char symbol : text) {
    highest = std::max(highest, static_cast<std::uint8_t>(symbol - '.'));
    slashes |= symbol == '/' ? 1 : 0;
  }
  return highest <= '9' - '.' && slashes == 0;
}

void readDigits(std::string_view symbols, Grid& grid) {
  std::ranges::transform(symbols, &grid[Cell{}], [](char symbol) {
    return symbol >= '1' && symbol <= '9' ? static_cast<Digit>(symbol - '0') : kBlank;
  });
}

bool fitsSize(std::string_view symbols, std::size_t size) {
  return std::ranges::all_of(symbols, [&](char symbol) {
    if (isDigit(symbol)) return std::cmp_less_equal(symbol - '0', size);
    const int letter = upperCase(symbol) - 'A';
    return isDigitOrBlank(symbol) || (size > 9 && letter >= 0 && std::cmp_less(letter, size));
  });
}

std::size_t sizeOfWhole(std::string_view symbols) {
  const auto size = static_cast<std::size_t>(std::lround(std::sqrt(symbols.size())));
  const bool isWhole =
      size * size == symbols.size() && size >= kSmallestSize && size <= kLargestSize;
  return isWhole && fitsSize(symbols, size) ? size : 0;
}

bool isWholeOverlap(std::string_view symbols) {
  const auto length = static_cast<int>(symbols.size());
  const bool mayBeLoneGrid = boxSizeOf(static_cast<int>(sizeOfWhole(symbols))).has_value();
  return !mayBeLoneGrid && fitsSize(symbols, kLargestRuleSize) &&
         std::ranges::any_of(namedOverlaps(), [&](const NamedOverlap& overlap) {
           const Footprint& shape = overlap.footprint;
           return length == shape.cellCount() || length == shape.width() * shape.height();
         });
}

bool isScientificNumber(std::string_view text) {
  const std::size_t exponent = text.find_first_not_of("0123456789.,");
  return exponent > 0 && exponent < 25 && lowercase(text.substr(exponent, 2)) == "e+" &&
         parseNumber<int>(text.substr(exponent + 2)) > 15;
}

std::string faultOfCell(std::size_t number, std::string_view content) {
  return fmt::format("cell {} holds {}, which is neither a digit nor a blank", number,
                     inQuotes(content));
}

}  // namespace ninefold
