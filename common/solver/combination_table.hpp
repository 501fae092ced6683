#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "common/primitives.hpp"

namespace ninefold {

// The combinations of one count and total, as tables that answer a search's questions in one look.
class CombinationTable {
 public:
  // A bit for each combination.
  using Ways = std::uint16_t;

  struct Digits {
    DigitSet inSome;
    DigitSet inAll;
  };

  // Each is made when it is first wanted. The count is from 1 to 9.
  static const CombinationTable& of(int count, int total);

  CombinationTable(int count, int total);

  // Those with at least one of these digits, and those with at least two.
  Ways meeting(DigitSet digits) const { return byDigits_[digits.word() >> 1U].once; }
  Ways meetingTwice(DigitSet digits) const { return byDigits_[digits.word() >> 1U].twice; }
  // Those with no other digit.
  Ways within(DigitSet digits) const { return byDigits_[digits.word() >> 1U].within; }

  const Digits& digitsOf(Ways ways) const { return byWays_[ways]; }

 private:
  struct Row {
    Ways once = 0;
    Ways twice = 0;
    Ways within = 0;
  };

  std::array<Row, std::size_t{1} << std::size_t{kLargestRuleSize}> byDigits_{};
  std::vector<Digits> byWays_;
};

}  // namespace ninefold
