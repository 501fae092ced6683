#pragma once

#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "support/text.hpp"

namespace ninefold {

// Both ends are included.
template <class Number>
struct Range {
  Number least = 0;
  Number most = std::numeric_limits<Number>::max();

  // Negative below the range, positive above it, and zero inside.
  Number excess(Number value) const {
    if (value < least) return value - least;
    return value > most ? value - most : 0;
  }

  // As parseRange() reads it.
  std::string text() const {
    return most == Range{}.most ? fmt::format("{}-", least) : fmt::format("{}-{}", least, most);
  }

  friend bool operator==(const Range&, const Range&) = default;
};

// "N", "MIN-MAX", "MIN-" or "-MAX".
template <class Number>
std::optional<Range<Number>> parseRange(std::string_view text) {
  const std::vector<std::string_view> ends = split(text, '-');
  const auto read = [](std::string_view end, Number unlessGiven) {
    return trimmed(end).empty() ? unlessGiven : parseNumber<Number>(trimmed(end));
  };
  const std::optional<Number> least = read(ends.front(), Range<Number>{}.least);
  const std::optional<Number> most = read(ends.back(), Range<Number>{}.most);
  const bool hasNumber = text.find_first_not_of(" -") != std::string_view::npos;
  if (!hasNumber || ends.size() > 2 || !least || !most || *least > *most) return std::nullopt;
  return Range<Number>{*least, *most};
}

}  // namespace ninefold
