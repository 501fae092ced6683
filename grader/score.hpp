#pragma once

#include <optional>

#include "grader/config/config.hpp"
#include "grader/rating.hpp"
#include "grader/scan.hpp"
#include "grader/trace.hpp"

namespace ninefold {

// The measurements that the weights multiply to give a score.
struct Effort {
  Scan scan;
  PerTechnique<double> emptyShares;  // the share of cells empty, summed over a technique's rounds
  TechniqueSet used;
  std::optional<Technique> hardest;
  int hardestLength = 0;  // of its longest round; for a guess, see trials.hpp
  int guesses = 0;
};

// The scan is copied from the trace, so replay() must have been given scan speeds.
Effort effortOf(const Puzzle& puzzle, const Trace& trace, const Config& config);

// A general weight, and what it multiplies in a puzzle's score.
struct Factor {
  double Weights::* weight;
  double measure;
};

// The terms that come from the scan, and their sum.
std::array<Factor, 6> factorsOf(const Scan& scan, const Weights& weights);
double costOf(const Scan& scan, const Weights& weights);

// The terms of the score that are not zero, each rounded to two decimals.
std::vector<Rating::Term> breakdownOf(const Effort& effort, const Config& config);

double sumOf(const std::vector<Rating::Term>& breakdown);

}  // namespace ninefold
