#pragma once

#include <span>
#include <vector>

#include "tuning/statistics.hpp"

namespace ninefold::tuning {

// A weighted least-squares problem with sparse equations, whose unknowns have lower bounds.
class LeastSquares {
 public:
  struct Term {
    std::size_t unknown;
    double factor;
  };

  explicit LeastSquares(std::size_t unknowns);

  // The terms should sum to `value`, give or take `deviation`.
  void add(std::span<const Term> terms, double value, double deviation);

  // Unknowns are at least zero, unless this gives another floor.
  void setFloor(std::size_t unknown, double floor) { floors_[unknown] = floor; }
  // The unknown is at least the one before it.
  void keepInOrder(std::size_t unknown) { isOrdered_[unknown] = true; }

  // Every unknown must be pinned down by some equation.
  Values solve() const;

 private:
  Values normalMatrix_;
  Values normalVector_;
  Values floors_;
  std::vector<bool> isOrdered_;
};

}  // namespace ninefold::tuning
