#include "tuning/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ninefold::tuning {
namespace {

// Centred on zero, with ties sharing the middle of their ranks.
Values ranksOf(const Values& values) {
  Values sorted = values;
  std::ranges::sort(sorted);
  Values ranks;
  for (const double value : values) {
    const auto [first, last] = std::ranges::equal_range(sorted, value);
    ranks.push_back(static_cast<double>((first - sorted.begin()) - (sorted.end() - last)));
  }
  return ranks;
}

double dot(const Values& left, const Values& right) {
  return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
}

}  // namespace

double quantile(Values values, double share) {
  const double position = share * static_cast<double>(values.size() - 1);
  const auto below = values.begin() + static_cast<std::ptrdiff_t>(position);
  std::nth_element(values.begin(), below, values.end());
  const double above =
      below + 1 == values.end() ? *below : *std::min_element(below + 1, values.end());
  return *below + (above - *below) * (position - std::floor(position));
}

double median(const Values& values) { return quantile(values, 0.5); }

double spread(const Values& values) {
  constexpr double kDeviationsInQuartileRange = 1.349;
  return (quantile(values, 0.75) - quantile(values, 0.25)) / kDeviationsInQuartileRange;
}

double spearman(const Values& left, const Values& right) {
  const Values leftRanks = ranksOf(left);
  const Values rightRanks = ranksOf(right);
  const double norm = std::sqrt(dot(leftRanks, leftRanks) * dot(rightRanks, rightRanks));
  return norm > 0 ? dot(leftRanks, rightRanks) / norm : 0;
}

Scaling robustScaling(const Values& xs, const Values& ys) {
  // Data that says little about the slope falls back on the ratio of the medians.
  const double ratio = median(xs) > 0 ? median(ys) / median(xs) : 1;
  // The median slope between points that are half the data apart.
  std::vector<std::size_t> order(xs.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t at) { return xs[at]; });
  Values slopes;
  for (std::size_t low = 0, high = (xs.size() + 1) / 2; high < xs.size(); ++low, ++high) {
    const double run = xs[order[high]] - xs[order[low]];
    if (run > 0) slopes.push_back((ys[order[high]] - ys[order[low]]) / run);
  }
  const double slope = slopes.empty() ? ratio : median(slopes);
  const double scale = std::clamp(slope, ratio / 10, ratio * 10);
  Values offsets;
  for (std::size_t at = 0; at < xs.size(); ++at) offsets.push_back(ys[at] - scale * xs[at]);
  return {median(offsets), scale};
}

}  // namespace ninefold::tuning
