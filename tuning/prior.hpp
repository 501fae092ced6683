#pragma once

#include <span>

#include "tuning/least_squares.hpp"
#include "tuning/parameters.hpp"

namespace ninefold::tuning {

// The fit moves a rate or `pencil` by ratios, and the other weights by amounts.
double coordinateOf(const Parameter& parameter, const Weights& weights);
void setCoordinate(const Parameter& parameter, Weights& weights, double coordinate);

// What is believed before seeing the data: each weight is near the starting configuration's, and
// neighbouring rungs keep about the same gap.
class Prior {
 public:
  // `scaling` takes starting scores to the units of the fit, in which `typicalScore` is a median.
  Prior(std::span<const Parameter> parameters, Weights start, Scaling scaling, double typicalScore);

  const Weights& weights() const { return weights_; }

  // Adds its equations and the parameters' bounds. Scan coordinates stay within reach of `current`.
  void addTo(LeastSquares& problem, const Weights& current) const;

 private:
  double deviationOf(const Parameter& parameter) const;

  std::span<const Parameter> parameters_;
  Weights weights_;
  double unit_;  // about a minute, for the default configuration
};

}  // namespace ninefold::tuning
