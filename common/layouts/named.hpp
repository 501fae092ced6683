#pragma once

#include <string>
#include <string_view>

#include "common/layout.hpp"
#include "common/layout_kind.hpp"

namespace ninefold {

// Throws Error if there is no such layout, or if the name alone does not give its regions and
// cages.
SharedLayout layoutNamed(const LayoutKind& name);
SharedLayout layoutNamed(std::string_view name);

inline constexpr std::size_t kSamuraiCells = 369;

// Five 9x9 grids. The one in the centre shares a corner box with each of the others.
const SharedLayout& samuraiLayout();

}  // namespace ninefold
