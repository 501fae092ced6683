#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "publish/press/font.hpp"
#include "publish/print/page.hpp"

namespace ninefold::print {

enum class ArtFormat : std::uint8_t { kPdf, kSvg, kEps, kPng };

inline constexpr std::array<std::string_view, 4> kArtFormatNames{"pdf", "svg", "eps", "png"};

// The same pages always give the same bytes.
std::string pdfOf(std::span<const Page> pages, const Font& font);
std::string fileOf(const Page& page, const Font& font, ArtFormat format);

}  // namespace ninefold::print
