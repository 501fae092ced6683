// The one table of rules.
#pragma once

#include <span>
#include <string_view>

#include "common/rule.hpp"

namespace ninefold {

// In the order in which a layout's name lists them.
std::span<const Rule* const> allRules();

std::vector<const ConstraintKind*> allConstraintKinds();
// Throws Error, with the nearest valid name.
const ConstraintKind& constraintKindNamed(std::string_view name);

// The rules that these constraints belong to.
Rules rulesOf(const Constraints& constraints);

// Records, and several other programs' formats, have a place of their own for cages.
Constraint cageOf(int sum, std::vector<Cell> cells);

}  // namespace ninefold
