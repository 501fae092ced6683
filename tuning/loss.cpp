#include "tuning/loss.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>

namespace ninefold::tuning {
namespace {

constexpr double kLeastNoise = 0.03;
constexpr double kOutlierDeviations = 2;
constexpr double kLabelBlur = 0.035;     // the logistic's scale, as a share of the score
constexpr double kLeastCurvature = 0.1;  // keeps one mislabelled puzzle from asking for a huge step

}  // namespace

std::vector<Aim> aimsForTimes(const Values& predictions, const Values& targets, bool isSettled) {
  Values residuals;
  for (std::size_t at = 0; at < targets.size(); ++at)
    residuals.push_back(std::log(targets[at] / predictions[at]));
  const double noise = std::max(spread(residuals), kLeastNoise);
  std::vector<Aim> aims;
  for (std::size_t at = 0; at < targets.size(); ++at) {
    const double excess = std::abs(residuals[at]) / noise / kOutlierDeviations;
    const double doubt = isSettled ? 1 + excess * excess / 2 : std::max(1.0, excess);
    aims.push_back(
        {predictions[at] * (1 + residuals[at]), predictions[at] * noise * std::sqrt(doubt)});
  }
  return aims;
}

std::vector<Aim> aimsForLabels(const Values& predictions, const Values& targets) {
  // Each label's range ends where it leaves the right share of the puzzles below.
  std::map<double, double> rangeEnds;
  for (const double target : targets)
    rangeEnds[target] += 1.0 / static_cast<double>(targets.size());
  double share = 0;
  for (auto& [label, end] : rangeEnds) end = quantile(predictions, std::min(share += end, 1.0));

  std::vector<Aim> aims;
  for (std::size_t at = 0; at < targets.size(); ++at) {
    const auto chanceBelow = [&](double end) {
      return 1 / (1 + std::pow(predictions[at] / end, 1 / kLabelBlur));
    };
    const auto own = rangeEnds.find(targets[at]);
    const double belowStart = own == rangeEnds.begin() ? 0 : chanceBelow(std::prev(own)->second);
    const double belowEnd = std::next(own) == rangeEnds.end() ? 1 : chanceBelow(own->second);
    const double slope = belowStart + belowEnd - 1;
    const double curvature = std::max(belowStart * (1 - belowStart) + belowEnd * (1 - belowEnd),
                                      kLeastCurvature * std::abs(slope) + 1e-9);
    const double blur = predictions[at] * kLabelBlur;
    aims.push_back({predictions[at] + blur * slope / curvature, blur / std::sqrt(curvature)});
  }
  return aims;
}

}  // namespace ninefold::tuning
