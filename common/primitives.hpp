// What constraints compile to. The solver, the grader, the test for repeats and the playable page
// know these, and no rule.
#pragma once

#include <vector>

#include "common/types.hpp"

namespace ninefold {

// The cell holds one of these digits.
struct AllowedDigits {
  Cell cell{};
  DigitSet digits;
};

// No digit repeats among the cells, so they become peers.
struct DistinctCells {
  std::vector<Cell> cells;
};

// The cells' digits come to the total. The rule of 45 takes for granted that the cells are distinct
// too, and that no two sums overlap.
struct CellSum {
  std::vector<Cell> cells;
  int total = 0;
};

// A primitive, and where its constraint stands among those of the layout.
template <class Primitive>
struct Compiled : Primitive {
  std::size_t origin = 0;
};

class Primitives {
 public:
  // Those that are added next come from this constraint.
  void startConstraint(std::size_t origin) { origin_ = origin; }

  void add(AllowedDigits one) { allowed_.push_back({one, origin_}); }
  void add(DistinctCells one) { distinct_.push_back({std::move(one), origin_}); }
  void add(CellSum one) { sums_.push_back({std::move(one), origin_}); }

  const std::vector<Compiled<AllowedDigits>>& allowed() const { return allowed_; }
  const std::vector<Compiled<DistinctCells>>& distinct() const { return distinct_; }
  const std::vector<Compiled<CellSum>>& sums() const { return sums_; }

 private:
  std::vector<Compiled<AllowedDigits>> allowed_;
  std::vector<Compiled<DistinctCells>> distinct_;
  std::vector<Compiled<CellSum>> sums_;
  std::size_t origin_ = 0;
};

// 1 + 2 + ... + `last`.
constexpr int sumUpTo(int last) { return last * (last + 1) / 2; }

}  // namespace ninefold
