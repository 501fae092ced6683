#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "common/types.hpp"

namespace ninefold {

enum class Ink : std::uint8_t { kPlain, kBold, kFaint, kRed, kGreen, kBlue, kYellow };

// Colours text for a terminal, or leaves it as it is.
struct Palette {
  bool hasColour = false;

  std::string paint(Ink ink, std::string_view text) const {
    constexpr std::array<std::string_view, 7> kCodes{"0", "1", "2", "1;31", "1;32", "1;34", "1;33"};
    if (!hasColour || ink == Ink::kPlain) return std::string(text);
    return "\x1b[" + std::string(kCodes.at(indexOf(ink))) + "m" + std::string(text) + "\x1b[0m";
  }
};

}  // namespace ninefold
