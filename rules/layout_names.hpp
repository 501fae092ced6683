// The one place where a layout's name is parsed.
#pragma once

#include <string_view>

#include "common/layouts/named.hpp"

namespace ninefold {

// Accepts any letter case, and features and rules in any order. Throws Error if it is malformed.
LayoutKind parseLayoutName(std::string_view name);

inline SharedLayout layoutNamed(std::string_view name) {
  return layoutNamed(parseLayoutName(name));
}

}  // namespace ninefold
