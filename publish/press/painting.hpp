// Draws a page with cairo.
#pragma once

#include <functional>

#include <cairo.h>

#include "publish/print/page.hpp"

namespace ninefold::print {

// `write` draws a text in the current colour.
void paint(const Page& page, cairo_t* context, const std::function<void(const Text&)>& write);

}  // namespace ninefold::print
