#include "common/solver/combination_table.hpp"

#include <mutex>
#include <optional>

#include "common/sums.hpp"

namespace ninefold {

const CombinationTable& CombinationTable::of(int count, int total) {
  struct Slot {
    std::once_flag made;
    std::unique_ptr<const CombinationTable> table;
  };
  static std::array<std::array<Slot, sumUpTo(kLargestRuleSize) + 1>, kLargestRuleSize + 1> slots;
  // No digits make a total of nothing, or one that is out of range.
  if (total < 0 || total > sumUpTo(kLargestRuleSize)) total = 0;
  Slot& slot = slots.at(static_cast<std::size_t>(count)).at(static_cast<std::size_t>(total));
  std::call_once(slot.made,
                 [&] { slot.table = std::make_unique<const CombinationTable>(count, total); });
  return *slot.table;
}

CombinationTable::CombinationTable(int count, int total) : byWays_{{{}, DigitSet::ofWord(~0U)}} {
  for (const DigitSet combination : combinationsOf(count, total)) {
    const auto way = static_cast<Ways>(byWays_.size());
    for (std::uint32_t index = 0; index < byDigits_.size(); ++index) {
      const DigitSet shared = combination & DigitSet::ofWord(index << 1U);
      if (shared.any()) byDigits_[index].once |= way;
      if (shared.hasSeveral()) byDigits_[index].twice |= way;
      if (shared == combination) byDigits_[index].within |= way;
    }
    for (std::size_t others = 0; others < way; ++others)
      byWays_.push_back(
          {byWays_[others].inSome | combination, byWays_[others].inAll & combination});
  }
}

}  // namespace ninefold
