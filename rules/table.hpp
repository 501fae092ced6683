// The one table of rules.
#pragma once

#include <span>
#include <string_view>

#include "common/rule.hpp"

namespace ninefold {

// In the order in which a layout's name lists them.
std::span<const Rule* const> allRules();

std::span<const ConstraintKind* const> allConstraintKinds();
// Throws Error, with the nearest valid name.
const ConstraintKind& constraintKindNamed(std::string_view name);

// The rules that these constraints belong to. Where rules share a kind, the first in the table that
// fits takes it.
Rules rulesOf(const Constraints& constraints);

// Those of these rules' constraints that stand nowhere in particular, and so follow from a name.
Constraints constraintsEverywhere(const Rules& rules);

// The keys of the sentences that state these rules.
std::vector<std::string_view> phrasesOf(const Rules& rules);

// One of the sentences that state a puzzle's rules: its key, and its {value}, or 0 for none.
struct Statement {
  std::string key;
  int value = 0;
};
std::vector<Statement> statementsOf(const Layout& layout);

// Those that a name is enough for, such as anti_knight.
Rules rulesWithoutMarks(Rules rules);

// Records, and several other programs' formats, have a place of their own for cages.
Constraint cageOf(int sum, std::vector<Cell> cells);

}  // namespace ninefold
