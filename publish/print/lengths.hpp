#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace ninefold::print {

using Points = double;  // 72 to the inch

inline constexpr Points kInch = 72;
inline constexpr Points kMillimetre = kInch / 25.4;

struct Size {
  Points width = 0;
  Points height = 0;
};

// A width for artwork: "80mm", "8cm", "3.25in", "228pt", "19pc", or picas and points as "19p6".
// Throws Error, as the next does.
Points parseWidth(std::string_view text);

// Any length up to `most`.
Points parseLengthUpTo(std::string_view text, Points most);

// Each with its width and height, such as "210x297mm".
const std::map<std::string, std::string>& namedPageSizes();

// A name such as "a4", "b5" or "letter", or a width and height such as "6x9in".
Size parsePageSize(std::string_view text);

struct Margins {
  Points top;
  Points outside;
  Points bottom;
  std::optional<Points> inside{};  // unless given, the outside one and room for the binding
};

// One length for all but the inside, or four with commas between: top, outside, bottom and inside.
Margins parseMargins(std::string_view text);

}  // namespace ninefold::print
