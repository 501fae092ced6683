// A colour as a press's inks. The print module shares this file.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace ninefold::print {

enum class Inks : std::uint8_t { kOnlyBlack, kFour };

using Cmyk = std::array<double, 4>;

// More ink than this does not dry, and IngramSpark refuses it.
inline constexpr double kMostInk = 2.4;

// Of one, three or four levels: grey, RGB or CMYK. A grey never takes more than black ink.
inline Cmyk inksFor(const double* levels, std::size_t count, Inks inks) {
  const auto light = [&](std::size_t at) {
    return count == 4 ? (1 - levels[at]) * (1 - levels[3]) : levels[count == 1 ? 0 : at];
  };
  const double red = light(0);
  const double green = light(1);
  const double blue = light(2);
  if (inks == Inks::kOnlyBlack || red + green + blue <= 0)
    return {0, 0, 0, std::clamp(1 - (299 * red + 587 * green + 114 * blue) / 1000, 0.0, 1.0)};
  // Each ink also takes some of the light that it should let through, so each round allows for the
  // last.
  Cmyk cmyk{};
  for (int round = 0; round < 3; ++round) {
    const auto [cyan, magenta, yellow, black] = cmyk;
    const std::array needed{red / (1 - 0.07 * magenta),
                            green / (1 - 0.32 * cyan) / (1 - 0.05 * yellow),
                            blue / (1 - 0.06 * cyan) / (1 - 0.45 * magenta)};
    const double lightest = std::min(1.0, *std::max_element(needed.begin(), needed.end()));
    for (std::size_t at = 0; at < 3; ++at)
      cmyk.at(at) = std::max(0.0, 1 - needed.at(at) / lightest);
    cmyk[3] = 1 - lightest;
  }
  const double excess = (cmyk[0] + cmyk[1] + cmyk[2]) / (kMostInk - 0.01 - cmyk[3]);
  for (std::size_t at = 0; at < 3; ++at) cmyk.at(at) /= std::max(excess, 1.0);
  return cmyk;
}

}  // namespace ninefold::print
