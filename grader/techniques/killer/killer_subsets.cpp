// A house has each digit once. If some of its cages and cells must share out two or three digits,
// the rest of the house has none of them.
#include <algorithm>

#include "common/areas.hpp"
#include "grader/techniques/killer/finders.hpp"

namespace ninefold {
namespace {

// The empty cells of a cage that lie wholly in a house, or one other cell of the house.
template <class Cells>
struct Tenant {
  Cells cells;
  Combinations combinations;
  const Cage* cage = nullptr;

  int fewestOf(DigitSet digits) const {
    int fewest = digits.size();
    for (const DigitSet combination : combinations)
      fewest = std::min(fewest, (combination & digits).size());
    return fewest;
  }
};

template <class Cells>
std::vector<Tenant<Cells>> tenantsOf(House house, const std::vector<Sum<Cells>>& cages,
                                     const Board<Cells>& board) {
  std::vector<Tenant<Cells>> tenants;
  Cells left = board.cellsOf(house) & board.emptyCells();
  for (std::size_t at = 0; at < cages.size(); ++at) {
    const Cells cells = cages[at].added & board.emptyCells();
    if (!cells.hasSeveral() || !left.containsAll(cells)) continue;
    Tenant<Cells>& tenant =
        tenants.emplace_back(Tenant<Cells>{cells, {}, &board.layout().primitives().sums()[at]});
    const Fillings ways = fillingsOf(openPartOf(cages[at], board), board);
    for (const DigitSet digits : ways.combinations()) tenant.combinations.add(digits);
    left -= cells;
  }
  if (tenants.empty()) return tenants;
  for (const Cell cell : left) {
    Tenant<Cells>& tenant = tenants.emplace_back(Tenant<Cells>{{cell}, {}});
    for (const Digit digit : board.candidates(cell)) tenant.combinations.add({digit});
  }
  return tenants;
}

template <class Cells>
void describeShares(House house, const std::vector<Tenant<Cells>>& tenants, DigitSet digits,
                    StepWriter<Cells>& step) {
  step.restsOn(house, {});
  step.say("share", {{"digits", digits}, {"house", house}});
  for (const Tenant<Cells>& tenant : tenants) {
    const int fewest = tenant.fewestOf(digits);
    step.restsOn(tenant.cage != nullptr ? Cells(tenant.cage->cells)
                                        : tenant.cells.keptIf(fewest > 0));
    if (tenant.cage != nullptr) step.showSummed(tenant.cage->cells);
    if (fewest == 0) continue;
    if (tenant.cage == nullptr) {
      step.say("share_cell", {{"cell", tenant.cells}});
    } else {
      step.say("share_cage", {{"cage", ConstraintIndex{tenant.cage->origin}},
                              {"number", fewest},
                              {"sums", tenant.combinations}});
    }
  }
  step.say("share_end");
}

template <class Cells>
void shareOut(House house, const std::vector<Tenant<Cells>>& tenants, DigitSet digits,
              const Board<Cells>& board, Findings<Cells>& findings) {
  int spare = digits.size();
  for (const Tenant<Cells>& tenant : tenants) spare -= tenant.fewestOf(digits);
  if (spare == digits.size()) return;
  for (const Tenant<Cells>& tenant : tenants) {
    const int most = tenant.fewestOf(digits) + spare;
    Combinations modest;
    for (const DigitSet combination : tenant.combinations) {
      if ((combination & digits).size() <= most) modest.add(combination);
    }
    if (modest.size() < tenant.combinations.size())
      Fillings(tenant.cells, board).among(modest).removeOthers(findings);
  }
  findings.report([&](StepWriter<Cells>& step) { describeShares(house, tenants, digits, step); });
}

}  // namespace

template <class Cells>
void findKillerSubsets(const Board<Cells>& board, Findings<Cells>& findings, int size) {
  const Layout& layout = board.layout();
  const auto& [cages, areas] = layout.derived<Caging<Cells>>();
  const Cells changed = findings.changes().cells;
  for (const House house : layout.houses()) {
    if (!changed.intersects(areas[indexOf(house)].reach | board.cellsOf(house))) continue;
    const std::vector<Tenant<Cells>> tenants = tenantsOf(house, cages, board);
    if (tenants.empty()) continue;
    const DigitSet open = board.candidates(board.cellsOf(house));
    for (int total = sumUpTo(size); total <= size * board.layout().size(); ++total) {
      for (const DigitSet digits : combinationsOf(size, total)) {
        if (open.containsAll(digits)) shareOut(house, tenants, digits, board, findings);
      }
    }
  }
}

NINEFOLD_INSTANTIATE_FOR_RULES(findKillerSubsets, int);

}  // namespace ninefold
