// A house has each digit once. If some of its cages and cells must share out two or three digits,
// the rest of the house has none of them.
#include <algorithm>

#include "grader/techniques/killer/finders.hpp"

namespace ninefold {
namespace {

// The empty cells of a cage that lie wholly in a house, or one other cell of the house.
template <class Cells>
struct Tenant {
  Cells cells;
  std::vector<DigitSet> combinations;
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
    const Cells& cells = cages[at].added;
    if (!cells.hasSeveral() || !left.containsAll(cells)) continue;
    tenants.push_back({cells, fillingsOf(cages[at], board).combinations,
                       &board.layout().primitives().sums()[at]});
    left -= cells;
  }
  if (tenants.empty()) return tenants;
  for (const Cell cell : left) {
    Tenant<Cells>& tenant = tenants.emplace_back(Tenant<Cells>{{cell}, {}});
    for (const Digit digit : board.candidates(cell)) tenant.combinations.push_back({digit});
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
    std::vector<DigitSet> modest = tenant.combinations;
    const int most = tenant.fewestOf(digits) + spare;
    if (std::erase_if(
            modest, [&](DigitSet combination) { return (combination & digits).size() > most; }) > 0)
      fillingsOf(tenant.cells, modest, board).removeOthers(tenant.cells, board, findings);
  }
  findings.report([&](StepWriter<Cells>& step) { describeShares(house, tenants, digits, step); });
}

}  // namespace

template <class Cells>
void findKillerSubsets(const Board<Cells>& board, Findings<Cells>& findings, int size) {
  const std::vector<Sum<Cells>> cages = openSumsOf(board);
  for (const House house : board.layout().houses()) {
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
