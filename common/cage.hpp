#pragma once

#include <vector>

#include "common/types.hpp"

namespace ninefold {

inline constexpr int kLargestRuleSize = 9;

// Cells whose digits all differ, and add up to `sum`.
struct Cage {
  int sum = 0;
  std::vector<Cell> cells;  // in ascending order, once it is in a layout

  friend bool operator==(const Cage&, const Cage&) = default;
};

using Cages = std::vector<Cage>;

// 1 + 2 + ... + `last`.
constexpr int sumUpTo(int last) { return last * (last + 1) / 2; }

}  // namespace ninefold
