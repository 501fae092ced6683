#pragma once

#include <span>
#include <string>
#include <vector>

#include "tuning/audience.hpp"

namespace ninefold::tuning {

inline constexpr std::size_t kFolds = 5;

// How well one configuration predicts an audience's puzzles that it was not fitted to.
struct Accuracy {
  Values scores;       // in the audience's units
  Values predictions;  // for times, the scores; for labels, the predicted label's index
  double spearman = 0;
  double error = 0;  // the median absolute error; for labels, the share that are wrong
};

struct Comparison {
  const Audience* audience = nullptr;
  Scaling scaling{};  // from the tuned score to this audience's units
  Accuracy before{};  // the starting weights, with only a scaling or level limits fitted
  Accuracy after{};
};

struct Tuning {
  Config start;  // with the rungs of the kinds of puzzle that were fitted
  Config tuned;
  double rescale = 1;  // what the change of units alone does to the starting weights
  std::vector<std::string> labels;
  std::vector<Comparison> comparisons;
  bool keepsWeights = false;  // the starting ones did better, so only units and levels were fitted

  // That of the tuned configuration.
  const Accuracy& accuracyIn(const Comparison& comparison) const {
    return keepsWeights ? comparison.before : comparison.after;
  }
};

// Fits shared weights, and the levels of each kind of puzzle, in the units of the first audience,
// and cross-validates the whole procedure. The result depends on the data alone, and points into
// `audiences`.
Tuning tune(std::span<const Audience> audiences, const std::vector<std::string>& labels,
            const Config& start, int threads);

}  // namespace ninefold::tuning
