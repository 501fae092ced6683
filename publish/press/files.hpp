#pragma once

#include <functional>

#include <cairo.h>

#include "publish/print/press.hpp"

namespace ninefold::print {

// The file as cairo writes it. `draw` works in points.
std::string cairoFileOf(std::span<const Page> pages, ArtFormat format,
                        const std::function<void(const Page&, cairo_t*)>& draw);

// Each adds what cairo leaves out, and removes what would differ from one run to the next.
std::string finishedSvg(std::string file, const Imprint& imprint);
std::string finishedEps(std::string file, Size size);
std::string finishedPng(std::string file);

}  // namespace ninefold::print
