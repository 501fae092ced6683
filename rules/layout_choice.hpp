#pragma once

#include <string>

#include "rules/layout_names.hpp"

namespace ninefold {

// What --layout asks for.
struct LayoutChoice {
  SharedLayout base = Layout::classic();
  // If set, each puzzle gets newly drawn jigsaw regions as well as the houses of `base`.
  bool drawsJigsaws = false;
  Rules rules{};  // each puzzle gets new constraints for these

  // A name, or else a layout file. Throws Error.
  static LayoutChoice of(const std::string& nameOrPath);
  // These houses, under those of the rules that have no marks.
  SharedLayout unmarked(const SharedLayout& houses) const;

  LayoutKind kind() const;
  std::string name() const { return kind().name(); }
};

}  // namespace ninefold
