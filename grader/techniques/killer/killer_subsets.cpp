// A house has each digit once. If some of its cages and cells must share out two or three digits,
// the rest of the house has none of them.
#include <algorithm>

#include "grader/techniques/killer/finders.hpp"

namespace ninefold {
namespace {

// The empty cells of a cage that lie wholly in a house, or one other cell of the house.
struct Tenant {
  SumCells cells;
  std::vector<DigitSet> combinations;
  const Cage* cage = nullptr;

  int fewestOf(DigitSet digits) const {
    int fewest = digits.size();
    for (const DigitSet combination : combinations)
      fewest = std::min(fewest, (combination & digits).size());
    return fewest;
  }
};

std::vector<Tenant> tenantsOf(House house, std::span<const Sum> cages, const SumBoard& board) {
  std::vector<Tenant> tenants;
  SumCells left = board.cellsOf(house) & board.emptyCells();
  for (std::size_t at = 0; at < cages.size(); ++at) {
    const SumCells& cells = cages[at].added;
    if (!cells.hasSeveral() || !left.containsAll(cells)) continue;
    tenants.push_back({cells, fillingsOf(cages[at], board).combinations,
                       &board.layout().primitives().sums()[at]});
    left -= cells;
  }
  if (tenants.empty()) return tenants;
  for (const Cell cell : left) {
    Tenant& tenant = tenants.emplace_back(Tenant{{cell}, {}});
    for (const Digit digit : board.candidates(cell)) tenant.combinations.push_back({digit});
  }
  return tenants;
}

void describeShares(House house, std::span<const Tenant> tenants, DigitSet digits,
                    SumWriter& step) {
  step.restsOn(house, {});
  step.say("share", {{"digits", digits}, {"house", house}});
  for (const Tenant& tenant : tenants) {
    const int fewest = tenant.fewestOf(digits);
    step.restsOn(tenant.cage != nullptr ? SumCells(tenant.cage->cells)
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

void shareOut(House house, std::span<const Tenant> tenants, DigitSet digits, const SumBoard& board,
              SumFindings& findings) {
  int spare = digits.size();
  for (const Tenant& tenant : tenants) spare -= tenant.fewestOf(digits);
  if (spare == digits.size()) return;
  for (const Tenant& tenant : tenants) {
    std::vector<DigitSet> modest = tenant.combinations;
    const int most = tenant.fewestOf(digits) + spare;
    if (std::erase_if(
            modest, [&](DigitSet combination) { return (combination & digits).size() > most; }) > 0)
      fillingsOf(tenant.cells, modest, board).removeOthers(tenant.cells, board, findings);
  }
  findings.report([&](SumWriter& step) { describeShares(house, tenants, digits, step); });
}

}  // namespace

void findKillerSubsets(const SumBoard& board, SumFindings& findings, int size) {
  const std::vector<Sum> cages = openSumsOf(board);
  for (const House house : board.layout().houses()) {
    const std::vector<Tenant> tenants = tenantsOf(house, cages, board);
    if (tenants.empty()) continue;
    const DigitSet open = board.candidates(board.cellsOf(house));
    for (int total = sumUpTo(size); total <= size * board.layout().size(); ++total) {
      for (const DigitSet digits : combinationsOf(size, total)) {
        if (open.containsAll(digits)) shareOut(house, tenants, digits, board, findings);
      }
    }
  }
}

}  // namespace ninefold
