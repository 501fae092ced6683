// Reads the user's images.
#pragma once

#include <string>

#include "publish/print/page.hpp"

namespace ninefold::print {

Image imageOf(const std::string& bytes);

}  // namespace ninefold::print
