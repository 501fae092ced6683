#include "rules/table.hpp"

#include <algorithm>
#include <array>

#include "support/text.hpp"

namespace ninefold {

extern const Rule kKiller;
extern const Rule kOddEven;

std::span<const Rule* const> allRules() {
  static constexpr std::array kTable{&kKiller, &kOddEven};
  return kTable;
}

std::vector<const ConstraintKind*> allConstraintKinds() {
  std::vector<const ConstraintKind*> kinds;
  for (const Rule* rule : allRules()) {
    for (const ConstraintKind& kind : rule->kinds) kinds.push_back(&kind);
  }
  return kinds;
}

const ConstraintKind& constraintKindNamed(std::string_view name) {
  std::vector<std::string_view> names;
  for (const ConstraintKind* kind : allConstraintKinds()) {
    if (kind->name == name) return *kind;
    names.push_back(kind->name);
  }
  throw Error(unknownName("constraint", name, names));
}

Rules rulesOf(const Constraints& constraints) {
  const auto isUsed = [&](const ConstraintKind& kind) {
    return std::ranges::count(constraints, &kind, &Constraint::kind) > 0;
  };
  Rules rules;
  for (const Rule* rule : allRules()) {
    if (std::ranges::any_of(rule->kinds, isUsed)) rules.push_back(rule);
  }
  return rules;
}

Constraint cageOf(int sum, std::vector<Cell> cells) {
  static const ConstraintKind& cage = constraintKindNamed("cage");
  return {&cage, std::move(cells), sum};
}

}  // namespace ninefold
