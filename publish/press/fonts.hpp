#pragma once

#include <memory>
#include <string>

#include <pango/pango.h>

namespace ninefold::print {

// A context whose first choice is the font, an installed family or a file, and which falls back on
// the other installed fonts. Nothing in it is hinted. Throws Error if there is no such font.
std::shared_ptr<PangoContext> contextFor(const std::string& font, const std::string& languageTag);

}  // namespace ninefold::print
