#pragma once

#include <vector>

#include "tuning/statistics.hpp"

namespace ninefold::tuning {

// Where one prediction should move next, and how sure that is. A loss is minimised by solving for
// these by least squares, again and again.
struct Aim {
  double value;
  double deviation;
};

// Relative error. Huber's rule cannot be led astray from a poor start. Once `isSettled`, Cauchy's
// takes over, which all but ignores a wild value.
std::vector<Aim> aimsForTimes(const Values& predictions, const Values& targets, bool isSettled);

// Ordered logit: only the order of the targets counts, and a prediction that is well inside its
// label's range is left alone.
std::vector<Aim> aimsForLabels(const Values& predictions, const Values& targets);

}  // namespace ninefold::tuning
