// The layouts that a name is enough for.
#pragma once

#include "common/layout.hpp"

namespace ninefold {

// Throws Error if there is no such layout, or if its kind alone does not give its regions and
// constraints.
SharedLayout layoutNamed(const LayoutKind& kind);

inline constexpr std::size_t kSamuraiCells = 369;

// Five 9x9 grids. The one in the centre shares a corner box with each of the others.
const SharedLayout& samuraiLayout();

}  // namespace ninefold
