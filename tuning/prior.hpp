#pragma once

#include <span>

#include "tuning/least_squares.hpp"
#include "tuning/parameters.hpp"

namespace ninefold::tuning {

// The fit works on coordinates: log(rate), log(1 + pencil), and other weights as they are.
double coordinateOf(const Parameter& parameter, const Weights& weights);
void setCoordinate(const Parameter& parameter, Weights& weights, double coordinate);

// The configuration's weights in other units. The offset goes into `base`.
Weights rescaledWeights(const Config& config, Scaling scaling);

// What is believed before seeing the data: each weight is near the starting configuration's, and
// neighbouring rungs keep about the same gap.
class Prior {
 public:
  // `start` is in the fit's units. `typicalScore` is the median target.
  Prior(std::span<const Parameter> parameters, Weights start, double typicalScore);

  const Weights& weights() const { return weights_; }

  // Adds the prior's equations and bounds. Scan coordinates may fall only a little below `current`.
  void addTo(LeastSquares& problem, const Weights& current) const;

 private:
  double deviationOf(const Parameter& parameter) const;

  std::span<const Parameter> parameters_;
  Weights weights_;
  double unit_;  // about a minute, for the default configuration
};

}  // namespace ninefold::tuning
