#pragma once

#include <vector>

namespace ninefold::tuning {

using Values = std::vector<double>;

// `share` is from 0 to 1. There must be at least one value.
double quantile(Values values, double share);
double median(const Values& values);

// Like a standard deviation, but blind to outliers.
double spread(const Values& values);

// From -1 to 1: how well two lists agree on order. Zero if either is constant.
double spearman(const Values& left, const Values& right);

// y = offset + scale * x
struct Scaling {
  double offset = 0;
  double scale = 1;

  double operator()(double x) const { return offset + scale * x; }
};

// A rising line that outliers do not move.
Scaling robustScaling(const Values& xs, const Values& ys);

}  // namespace ninefold::tuning
