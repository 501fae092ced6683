#pragma once

#include <span>
#include <string>

#include "publish/press/font.hpp"

namespace ninefold::print {

std::string pdfOf(std::span<const Page> pages, const Font& font);
std::string cairoFileOf(const Page& page, const Font& font, ArtFormat format);

}  // namespace ninefold::print
