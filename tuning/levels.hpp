#pragma once

#include <span>
#include <string>

#include "tuning/fit.hpp"

namespace ninefold::tuning {

// Moves the score limits and styles of `fitted`, so that each admits as many of the puzzles as it
// did before. `scores` are the puzzles' under the fitted weights.
void carryLevels(const Values& startScores, const Values& scores, Config& fitted);

// Levels named after a publisher's labels, with the limits that give most puzzles their own label.
Levels levelsForLabels(std::span<const std::string> labels,
                       std::span<const Observation* const> observations, const Values& scores,
                       const Config& config);

// Gives the level of each label the style of its puzzles, in the layout of the first puzzle.
void learnStyles(std::span<const Observation* const> observations, const Values& scores,
                 const Config& config, Levels& levels);

// A score for each label to aim at: rising, and near what its puzzles score at the start.
Values scoresOfLabels(std::size_t labelCount, std::span<const Observation* const> observations);

}  // namespace ninefold::tuning
