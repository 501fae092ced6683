// The layouts that a name is enough for.
#pragma once

#include "common/layout.hpp"
#include "common/layouts/overlaps.hpp"

namespace ninefold {

// Throws Error if there is no such layout, or if its kind alone does not give its regions and
// constraints.
SharedLayout layoutNamed(const LayoutKind& kind);

inline LayoutKind kindOf(const Footprint& overlap) {
  return {.size = overlap.size(), .grids = overlap.grids()};
}

}  // namespace ninefold
