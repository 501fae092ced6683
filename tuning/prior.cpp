#include "tuning/prior.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ninefold::tuning {
namespace {

using Kind = Parameter::Kind;
using Term = LeastSquares::Term;

constexpr double kUnitsInTypicalScore = 20;
constexpr double kGapDeviation = 0.5;  // in units
constexpr double kLongestScanStep = 1.5;

}  // namespace

double coordinateOf(const Parameter& parameter, const Weights& weights) {
  const double value = parameter.in(weights);
  if (parameter.kind == Kind::kRate) return std::log(value);
  return parameter.kind == Kind::kPencil ? std::log1p(value) : value;
}

void setCoordinate(const Parameter& parameter, Weights& weights, double coordinate) {
  if (parameter.kind == Kind::kRate) coordinate = std::exp(coordinate);
  parameter.set(weights, parameter.kind == Kind::kPencil ? std::expm1(coordinate) : coordinate);
}

Weights rescaledWeights(const Config& config, Scaling scaling) {
  Weights weights = config.weights;
  for (const Parameter& parameter : parametersOf(config)) {
    if (!parameter.isLinear()) continue;
    const double offset = parameter.general == &Weights::base ? scaling.offset : 0;
    parameter.set(weights, offset + scaling.scale * parameter.in(weights));
  }
  return weights;
}

Prior::Prior(std::span<const Parameter> parameters, Weights start, double typicalScore)
    : parameters_(parameters),
      weights_(std::move(start)),
      unit_(typicalScore / kUnitsInTypicalScore) {}

double Prior::deviationOf(const Parameter& parameter) const {
  const double value = parameter.in(weights_);
  switch (parameter.kind) {
    case Kind::kGeneral:
      // These two multiply counts, where the others multiply shares of the grid.
      if (parameter.general == &Weights::scan || parameter.general == &Weights::guess)
        return unit_ / 2 + value / 2;
      return 5 * unit_ + value / 2;
    case Kind::kEach:
      return kSingles.contains(parameter.technique) ? unit_ / 20 : unit_ / 2 + value / 4;
    case Kind::kHardest:
      return unit_ + value / 4;
    case Kind::kRate:
      return 1;
    case Kind::kFullness:
    case Kind::kPencil:
      break;
  }
  return 0.5;
}

void Prior::addTo(LeastSquares& problem, const Weights& current) const {
  for (std::size_t at = 0; at < parameters_.size(); ++at) {
    const Parameter& parameter = parameters_[at];
    problem.add(std::array{Term{at, 1}}, coordinateOf(parameter, weights_), deviationOf(parameter));
    if (!parameter.isLinear()) {
      const double floor = coordinateOf(parameter, current) - kLongestScanStep;
      problem.setFloor(at, parameter.kind == Kind::kRate ? floor : std::max(floor, 0.0));
    }
    if (parameter.kind == Kind::kHardest && parameters_[at - 1].kind == Kind::kHardest &&
        !parameter.startsOrder) {
      const double gap = parameter.in(weights_)-parameters_[at - 1].in(weights_);
      problem.add(std::array{Term{at, 1}, Term{at - 1, -1}}, gap,
                  kGapDeviation * unit_ + std::abs(gap) / 2);
      problem.keepInOrder(at);
    }
  }
}

}  // namespace ninefold::tuning
