#pragma once

#include <string>
#include <string_view>

namespace ninefold {

// Users' text, made safe as the content or an attribute of an HTML or XML element.
std::string escapedMarkup(std::string_view text);

// A self-contained page under a heading. `title` is text; `style` and `body` are taken as they are.
std::string htmlPage(std::string_view title, std::string_view style, std::string_view body);

// For the ticks of a chart: the least of 1, 2 or 5 times a power of ten that is at least `least`.
double roundStep(double least);

}  // namespace ninefold
