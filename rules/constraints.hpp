#pragma once

#include "common/layout.hpp"
#include "rules/table.hpp"

namespace ninefold {

// The same houses, with these constraints in place of any others. Throws Error if one does not fit
// its site, or its rule does not go with the houses.
SharedLayout withConstraints(const SharedLayout& houses, Constraints constraints);

}  // namespace ninefold
