#pragma once

#include <span>
#include <string>

#include "tuning/fit.hpp"

namespace ninefold::tuning {

// Moves the score limits of `fitted`, so that each admits as many of the puzzles as it did under
// `start`. `scores` are the puzzles' under the fitted weights.
void carryLevels(const Config& start, const Values& startScores, const Values& scores,
                 Config& fitted);

// Levels named after a publisher's labels, with the limits that give most puzzles their own label.
Levels levelsForLabels(std::span<const std::string> labels,
                       std::span<const Observation* const> observations, const Values& scores,
                       const Config& config);

// A score for each label to aim at: rising, and near what its puzzles score at the start.
Values scoresOfLabels(std::size_t labelCount, std::span<const Observation* const> observations);

}  // namespace ninefold::tuning
