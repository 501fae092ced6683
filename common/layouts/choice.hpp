#pragma once

#include <string>

#include "common/layouts/named.hpp"

namespace ninefold {

// What --layout asks for.
struct LayoutChoice {
  SharedLayout base = Layout::classic();
  // If set, each puzzle gets newly drawn jigsaw regions as well as the houses of `base`.
  bool drawsJigsaws = false;
  bool drawsCages = false;

  // A name, or else a layout file. Throws Error.
  static LayoutChoice of(const std::string& nameOrPath);
  std::string name() const;
};

}  // namespace ninefold
