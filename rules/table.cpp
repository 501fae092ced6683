#include "rules/table.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "common/layout.hpp"
#include "support/text.hpp"

namespace ninefold {

extern const Rule kKiller;
extern const Rule kOddEven;
extern const Rule kGreaterThan;
extern const Rule kKropki;
extern const Rule kKropkiPairs;
extern const Rule kConsecutive;
extern const Rule kConsecutivePairs;
extern const Rule kNonConsecutive;
extern const Rule kDoubles;
extern const Rule kXv;
extern const Rule kXvPairs;
extern const Rule kAntiKnight;
extern const Rule kAntiKing;
extern const Rule kThermo;
extern const Rule kArrow;
extern const Rule kPalindrome;
extern const Rule kRenban;
extern const Rule kWhispers;
extern const Rule kBetween;
extern const Rule kRegionSum;
extern const Rule kQuadruple;
extern const Rule kSandwich;
extern const Rule kSkyscraper;
extern const Rule kXSums;
extern const Rule kFrame;
extern const Rule kLittleKiller;

std::span<const Rule* const> allRules() {
  static constexpr std::array kTable{
      &kKiller,      &kOddEven,          &kGreaterThan,    &kKropki,  &kKropkiPairs,
      &kConsecutive, &kConsecutivePairs, &kNonConsecutive, &kDoubles, &kXv,
      &kXvPairs,     &kAntiKnight,       &kAntiKing,       &kThermo,  &kArrow,
      &kPalindrome,  &kRenban,           &kWhispers,       &kBetween, &kRegionSum,
      &kQuadruple,   &kSandwich,         &kSkyscraper,     &kXSums,   &kFrame,
      &kLittleKiller};
  return kTable;
}

std::span<const ConstraintKind* const> allConstraintKinds() {
  static const auto kKinds = [] {
    std::vector<const ConstraintKind*> kinds;
    for (const Rule* rule : allRules()) {
      for (const ConstraintKind* kind : rule->kinds) {
        if (std::ranges::count(kinds, kind) == 0) kinds.push_back(kind);
      }
    }
    return kinds;
  }();
  return kKinds;
}

const ConstraintKind& constraintKindNamed(std::string_view name) {
  const std::span kinds = allConstraintKinds();
  if (const auto found = std::ranges::find(kinds, name, &ConstraintKind::name);
      found != kinds.end())
    return **found;
  std::vector<std::string_view> names;
  for (const ConstraintKind* kind : kinds) names.push_back(kind->name);
  throw Error(unknownName("constraint", name, names));
}

Rules rulesOf(const Constraints& constraints) {
  std::set<const ConstraintKind*> unclaimed;
  for (const Constraint& constraint : constraints) unclaimed.insert(constraint.kind);
  Rules rules;
  for (const Rule* rule : allRules()) {
    const auto isUnclaimed = [&](const ConstraintKind* kind) { return unclaimed.contains(kind); };
    if (std::ranges::none_of(rule->kinds, isUnclaimed) || !rule->isRuleOf(constraints)) continue;
    rules.push_back(rule);
    for (const ConstraintKind* kind : rule->kinds) unclaimed.erase(kind);
  }
  return rules;
}

Constraints constraintsEverywhere(const Rules& rules) {
  Constraints constraints;
  for (const Rule* rule : rules) {
    for (const ConstraintKind* kind : rule->kinds) {
      if (kind->site == Site::kEverywhere && !hasKind(constraints, *kind))
        constraints.push_back({kind, {}});
    }
  }
  return constraints;
}

std::vector<std::string_view> phrasesOf(const Rules& rules) {
  std::vector<std::string_view> keys;
  for (const Rule* rule : rules)
    std::ranges::copy(split(rule->phrases, ' '), std::back_inserter(keys));
  return keys;
}

std::vector<Statement> statementsOf(const Layout& layout) {
  std::vector<Statement> statements;
  for (const Rule* rule : layout.kind().rules) {
    const auto usualValue = rule->site() == Site::kPath ? rule->kinds.front()->usualValue : nullptr;
    for (const std::string_view key : phrasesOf({rule}))
      statements.push_back(
          {std::string(key), usualValue != nullptr ? usualValue(layout.size()) : 0});
  }
  for (const auto& [site, key] : {std::pair(Site::kEdge, "numbered_dots_rule"),
                                  std::pair(Site::kPath, "numbered_lines_rule")}) {
    if (std::ranges::any_of(layout.constraintsAt(site), &Constraint::value))
      statements.push_back({key});
  }
  return statements;
}

Rules rulesWithoutMarks(Rules rules) {
  std::erase_if(rules, [](const Rule* rule) { return rule->site() != Site::kEverywhere; });
  return rules;
}

Constraint cageOf(int sum, std::vector<Cell> cells) {
  static const ConstraintKind& cage = constraintKindNamed("cage");
  return {&cage, std::move(cells), sum};
}

}  // namespace ninefold
