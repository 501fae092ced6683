// The one table of techniques.
#include <array>

#include "grader/techniques/finders.hpp"
#include "grader/techniques/killer/finders.hpp"
#include "grader/techniques/rules/finders.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

enum class Needs : std::uint8_t { kNothing, kUniqueness, kSums, kRelations };

template <class Cells>
struct Row {
  std::string_view name;
  void (*find)(const Board<Cells>&, Findings<Cells>&);
  Needs needs = Needs::kNothing;
};

// Binds a finder's extra arguments, such as the size of a fish.
template <auto Finder, auto... Variant>
constexpr auto kWith =
    [](const auto& board, auto& findings) { Finder(board, findings, Variant...); };

// The finders for sums and rules are compiled only for the widths that can hold those. No other
// board comes to them, so the rest of the table takes the first such width's, and never calls them.
template <class Cells>
using RuleWidth = std::conditional_t<kHoldsRules<Cells>, Cells, NarrowCells>;

template <auto Finder, auto... Variant>
constexpr auto kOnRules = []<class Cells>([[maybe_unused]] const Board<Cells>& board,
                                          [[maybe_unused]] Findings<Cells>& findings) {
  if constexpr (kHoldsRules<Cells>) Finder(board, findings, Variant...);
};

// clang-format off
template <class C, class R = RuleWidth<C>>
constexpr auto kCatalogue = std::to_array<Row<C>>({
  {"full_house",           kWith<findSingles<C>, Technique::kFullHouse>},
  {"hidden_single_box",    kWith<findSingles<C>, Technique::kHiddenSingleBox>},
  {"hidden_single_line",   kWith<findSingles<C>, Technique::kHiddenSingleLine>},
  {"naked_single",         kWith<findSingles<C>, Technique::kNakedSingle>},
  {"guess",                nullptr},
  {"pointing",             kWith<findLockedCandidates<C>, Locking::kPointing>},
  {"claiming",             kWith<findLockedCandidates<C>, Locking::kClaiming>},
  {"direct_pointing",      kWith<findDirectLocks<C>, Locking::kPointing>},
  {"direct_claiming",      kWith<findDirectLocks<C>, Locking::kClaiming>},
  {"law_of_leftovers",     findLeftovers<C>},
  {"naked_pair",           kWith<findNakedSubsets<C>, 2>},
  {"naked_triple",         kWith<findNakedSubsets<C>, 3>},
  {"naked_quad",           kWith<findNakedSubsets<C>, 4>},
  {"hidden_pair",          kWith<findHiddenSubsets<C>, 2>},
  {"hidden_triple",        kWith<findHiddenSubsets<C>, 3>},
  {"hidden_quad",          kWith<findHiddenSubsets<C>, 4>},
  {"direct_hidden_pair",   kWith<findDirectHiddenSubsets<C>, 2>},
  {"direct_hidden_triple", kWith<findDirectHiddenSubsets<C>, 3>},
  {"x_wing",               kWith<findFish<C>, 2>},
  {"swordfish",            kWith<findFish<C>, 3>},
  {"jellyfish",            kWith<findFish<C>, 4>},
  {"finned_x_wing",        kWith<findFinnedFish<C>, 2>},
  {"finned_swordfish",     kWith<findFinnedFish<C>, 3>},
  {"finned_jellyfish",     kWith<findFinnedFish<C>, 4>},
  {"skyscraper",           kWith<findTurbots<C>, TurbotShape::kSkyscraper>},
  {"two_string_kite",      kWith<findTurbots<C>, TurbotShape::kKite>},
  {"empty_rectangle",      kWith<findTurbots<C>, TurbotShape::kEmptyRectangle>},
  {"turbot_fish",          kWith<findTurbots<C>, TurbotShape::kAny>},
  {"xy_wing",              kWith<findPivotWings<C>, 2>},
  {"xyz_wing",             kWith<findPivotWings<C>, 3>},
  {"w_wing",               findWWings<C>},
  {"unique_rectangle",     kWith<findDeadlyPatterns<C>, DeadlyShape::kRectangle>, Needs::kUniqueness},
  {"hidden_rectangle",     kWith<findDeadlyPatterns<C>, DeadlyShape::kHiddenRectangle>, Needs::kUniqueness},
  {"unique_loop",          kWith<findDeadlyPatterns<C>, DeadlyShape::kLoop>, Needs::kUniqueness},
  {"bug_plus_one",         findBugPlusOne<C>, Needs::kUniqueness},
  {"simple_colouring",     findColourings<C>},
  {"remote_pair",          kWith<findChains<C>, ChainKind::kRemotePair>},
  {"x_chain",              kWith<findChains<C>, ChainKind::kX>},
  {"xy_chain",             kWith<findChains<C>, ChainKind::kXY>},
  {"aic",                  kWith<findChains<C>, ChainKind::kAny>},
  {"grouped_aic",          kWith<findChains<C>, ChainKind::kGrouped>},
  {"sue_de_coq",           findSueDeCoq<C>},
  {"als_xz",               findAlsXz<C>},
  {"als_xy_wing",          findAlsXyWings<C>},
  {"forcing_chain",        kWith<findForcings<C>, Forcing::kChain>},
  {"forcing_net",          kWith<findForcings<C>, Forcing::kNet>},
  {"cage_last_cell",       kOnRules<findLastCellsOfCages<R>>, Needs::kSums},
  {"cage_combination",     kOnRules<findOnlyCombinations<R>>, Needs::kSums},
  {"cage_candidates",      kOnRules<findCageCandidates<R>>, Needs::kSums},
  {"cage_pointing",        kOnRules<findCagePointing<R>>, Needs::kSums},
  {"cage_claiming",        kOnRules<findCageClaiming<R>>, Needs::kSums},
  {"rule_of_45",           kOnRules<findLoneRemainders<R>, Reach::kOneHouse>, Needs::kSums},
  {"wide_rule_of_45",      kOnRules<findLoneRemainders<R>, Reach::kSeveralHouses>, Needs::kSums},
  {"hidden_cage",          kOnRules<findHiddenCages<R>, Reach::kOneHouse>, Needs::kSums},
  {"wide_hidden_cage",     kOnRules<findHiddenCages<R>, Reach::kSeveralHouses>, Needs::kSums},
  {"killer_pair",          kOnRules<findKillerSubsets<R>, 2>, Needs::kSums},
  {"killer_triple",        kOnRules<findKillerSubsets<R>, 3>, Needs::kSums},
  {"inside_minus_outside", kOnRules<findDifferences<R>>, Needs::kSums},
  {"rule_single",          kOnRules<findRuleSingles<R>>, Needs::kRelations},
  {"rule_limits",          kOnRules<findRuleLimits<R>>, Needs::kRelations},
  {"rule_candidates",      kOnRules<findRuleCandidates<R>>, Needs::kRelations},
  {"rule_pointing",        kOnRules<findRulePointing<R>>, Needs::kRelations},
  {"rule_claiming",        kOnRules<findRuleClaiming<R>>, Needs::kRelations},
  {"rule_total",           kOnRules<findRuleTotals<R>>, Needs::kRelations},
});
// clang-format on

constexpr const auto& kRows = kCatalogue<NarrowCells>;

static_assert(kRows.size() <= TechniqueSet::kCapacity);
static_assert(kRows[indexOf(Technique::kGuess)].name == "guess");

}  // namespace

template <class Cells>
void runFinder(const Board<Cells>& board, Findings<Cells>& findings, Technique technique) {
  const Row<Cells>& row = kCatalogue<Cells>[indexOf(technique)];
  // Swapping the digits of a deadly pattern could break a constraint, so there it shows nothing.
  if (row.needs == Needs::kUniqueness && board.layout().isConstrained()) return;
  if (row.needs == Needs::kSums && !board.layout().hasSums()) return;
  if (row.needs == Needs::kRelations && !board.layout().kind().relatesCells()) return;
  if (row.find != nullptr) row.find(board, findings);
}

NINEFOLD_INSTANTIATE(runFinder, Technique);

KeyRange<Technique> allTechniques() { return {0, kRows.size()}; }

std::string_view nameOf(Technique technique) { return kRows[indexOf(technique)].name; }

bool assumesUniqueness(Technique technique) {
  return kRows[indexOf(technique)].needs == Needs::kUniqueness;
}

bool needsSums(Technique technique) { return kRows[indexOf(technique)].needs == Needs::kSums; }

bool needsRelations(Technique technique) {
  return kRows[indexOf(technique)].needs == Needs::kRelations;
}

bool isPlainUseOfRule(Technique technique) {
  return nameOf(technique) == "rule_single" || nameOf(technique) == "rule_limits";
}

bool isLockedCandidates(Technique technique) {
  if (needsRelations(technique)) return false;
  return nameOf(technique).ends_with("pointing") || nameOf(technique).ends_with("claiming");
}

Technique techniqueNamed(std::string_view name) {
  for (const Technique technique : allTechniques()) {
    if (nameOf(technique) == name) return technique;
  }
  std::vector<std::string_view> names;
  for (const Technique technique : allTechniques()) names.push_back(nameOf(technique));
  throw Error(unknownName("technique", name, names));
}

}  // namespace ninefold
