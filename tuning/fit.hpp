#pragma once

#include <span>
#include <vector>

#include "tuning/audience.hpp"

namespace ninefold::tuning {

// Some of an audience's puzzles, with the positive number that each should score.
struct Sample {
  std::vector<const Observation*> observations;
  Values targets;
  double weight = 1;
  bool areLabels = false;
  bool sharesUnits = false;  // with the sample before, so it has no scaling of its own

  Values startScores() const;
};

struct Fit {
  Config config;                  // its levels are still those of the start
  std::vector<Scaling> scalings;  // from scores to each sample's units; the first is the identity
  double rescale = 1;             // of the starting weights, into the first sample's units
};

// Minimises the relative error of the scores, discounting outliers. A weight stays near its
// starting value unless the data says otherwise.
Fit fitWeights(std::span<const Sample> samples, const Config& start, int threads);

// The starting weights, with only their units fitted. Labels have no units.
Fit keepWeights(std::span<const Sample> samples, const Config& start, int threads);

// The scores of graded puzzles under other weights.
Values scoresUnder(const Config& config, std::span<const Observation* const> observations,
                   int threads);

}  // namespace ninefold::tuning
