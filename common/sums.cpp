#include "common/sums.hpp"

#include <algorithm>
#include <array>

namespace ninefold {
namespace {

constexpr std::size_t kSetsOfDigits = 1U << static_cast<unsigned>(kLargestRuleSize);

}  // namespace

std::span<const DigitSet> combinationsOf(int count, int total) {
  constexpr int kLargestTotal = sumUpTo(kLargestRuleSize);
  using ByTotal = std::array<std::vector<DigitSet>, kLargestTotal + 1>;
  static const auto kAll = [] {
    std::array<ByTotal, kLargestRuleSize + 1> all;
    for (std::size_t bits = 0; bits < kSetsOfDigits; ++bits) {
      DigitSet digits;
      for (const Digit digit : KeyRange<Digit>(1, kLargestRuleSize))
        digits |= DigitSet{digit}.keptIf((bits << 1U >> indexOf(digit) & 1U) != 0);
      all.at(static_cast<std::size_t>(digits.size()))
          .at(static_cast<std::size_t>(totalOf(digits)))
          .push_back(digits);
    }
    return all;
  }();
  if (count > kLargestRuleSize || total < 0 || total > kLargestTotal) return {};
  return kAll[static_cast<std::size_t>(count)][static_cast<std::size_t>(total)];
}

int totalOf(DigitSet digits) {
  int total = 0;
  for (const Digit digit : digits) total += valueOf(digit);
  return total;
}

}  // namespace ninefold
