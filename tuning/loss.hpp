#pragma once

#include <vector>

#include "tuning/statistics.hpp"

namespace ninefold::tuning {

// The value that a prediction should move to, and the standard deviation of that value. Fitting
// these repeatedly minimises a loss (iteratively reweighted least squares).
struct Aim {
  double value;
  double deviation;
};

// Minimises relative error. Huber loss comes first, as it converges even from a poor start. Once
// `isSettled`, Cauchy loss takes over, which almost ignores outliers.
std::vector<Aim> aimsForTimes(const Values& predictions, const Values& targets, bool isSettled);

// Ordered logit: only the order of the targets counts, and a prediction that is well inside its
// label's range is left alone.
std::vector<Aim> aimsForLabels(const Values& predictions, const Values& targets);

}  // namespace ninefold::tuning
