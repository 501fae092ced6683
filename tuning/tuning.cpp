#include "tuning/tuning.hpp"

#include <algorithm>
#include <cmath>

#include "grader/rater.hpp"
#include "support/random.hpp"
#include "tuning/levels.hpp"

namespace ninefold::tuning {
namespace {

using Observations = std::vector<const Observation*>;

// Shuffled, since files are often in order of date or level.
std::vector<std::size_t> foldsOf(const Audience& audience) {
  std::vector<std::size_t> folds(audience.observations.size());
  for (std::size_t at = 0; at < folds.size(); ++at) folds[at] = at % kFolds;
  Random(0).shuffle(folds);
  return folds;
}

void measure(Accuracy& accuracy, const Values& targets, bool areLabels) {
  Values errors;
  for (std::size_t at = 0; at < targets.size(); ++at)
    errors.push_back(std::abs(accuracy.predictions[at] - targets[at]));
  const auto wrong = std::ranges::count_if(errors, [](double error) { return error > 0; });
  accuracy.error =
      areLabels ? static_cast<double>(wrong) / static_cast<double>(errors.size()) : median(errors);
  accuracy.spearman = spearman(accuracy.scores, targets);
}

class Tuner {
 public:
  Tuner(std::span<const Audience> audiences, const std::vector<std::string>& labels,
        const Config& start, int threads)
      : audiences_(audiences), labels_(labels), start_(start), threads_(threads) {}

  Tuning run() const {
    const std::vector<Sample> everything = samplesWithout(kFolds);
    const Fit fit = fitTo(everything);
    Tuning tuning{start_, fit.config, fit.rescale, labels_, {}};
    for (std::size_t which = 0; which < audiences_.size(); ++which) {
      const Values blank(audiences_[which].observations.size());
      tuning.comparisons.push_back(
          {&audiences_[which], fit.scalings[which], {blank, blank}, {blank, blank}});
    }
    for (std::size_t fold = 0; fold < kFolds; ++fold) validate(fold, tuning.comparisons);
    for (auto& [audience, scaling, before, after] : tuning.comparisons) {
      // One offset and scale for all folds, or their small differences would reorder the scores.
      const Scaling rescaled = robustScaling(audience->startScores(), audience->targets());
      before.scores = audience->startScores();
      if (labels_.empty()) std::ranges::transform(before.scores, before.scores.begin(), rescaled);
      measure(before, audience->targets(), !labels_.empty());
      measure(after, audience->targets(), !labels_.empty());
    }
    return tuning;
  }

 private:
  std::vector<Sample> samplesWithout(std::size_t fold) const {
    std::vector<Sample> samples;
    for (const Audience& audience : audiences_) {
      Sample& sample = samples.emplace_back(Sample{{}, {}, audience.weight, !labels_.empty()});
      const std::vector<std::size_t> folds = foldsOf(audience);
      for (std::size_t at = 0; at < folds.size(); ++at) {
        if (folds[at] == fold) continue;
        sample.observations.push_back(&audience.observations[at]);
        sample.targets.push_back(audience.observations[at].target);
      }
      if (labels_.empty()) continue;
      const Values aims = scoresOfLabels(labels_.size(), sample.observations);
      for (double& target : sample.targets) target = aims[static_cast<std::size_t>(target)];
    }
    return samples;
  }

  Fit fitTo(const std::vector<Sample>& samples) const {
    Fit fit = fitWeights(samples, start_, threads_);
    const Sample& first = samples.front();
    const Values scores = scoresUnder(fit.config, first.observations);
    carryLevels(start_, first.startScores(), scores, fit.config);
    if (labels_.empty()) return fit;
    fit.config.levels = levelsForLabels(labels_, first.observations, scores, start_);
    // The labels must be the levels of the puzzles that they came with.
    if (first.observations.front()->puzzle.layout->size() != Layout::classic()->size())
      fit.config.levelsByLayout.clear();
    return fit;
  }

  void validate(std::size_t fold, std::vector<Comparison>& comparisons) const {
    const std::vector<Sample> training = samplesWithout(fold);
    const Fit fit = fitTo(training);
    for (std::size_t which = 0; which < audiences_.size(); ++which) {
      const Sample& sample = training[which];
      predict(fold, audiences_[which], sample, start_,
              robustScaling(sample.startScores(), sample.targets), comparisons[which].before);
      predict(fold, audiences_[which], sample, fit.config, fit.scalings[which],
              comparisons[which].after);
    }
  }

  // Fills in the puzzles of one fold, from what was learnt on `training`.
  void predict(std::size_t fold, const Audience& audience, const Sample& training, Config config,
               Scaling scaling, Accuracy& accuracy) const {
    if (!labels_.empty()) {
      config.levelsByLayout.clear();
      config.levels = levelsForLabels(labels_, training.observations,
                                      scoresUnder(config, training.observations), config);
    }
    const Rater rater(config);
    const std::vector<std::size_t> folds = foldsOf(audience);
    for (std::size_t at = 0; at < folds.size(); ++at) {
      if (folds[at] != fold) continue;
      const Observation& observation = audience.observations[at];
      Effort effort = observation.effort;
      effort.scan = scanForSingles(observation.puzzle, observation.trace,
                                   rater.speedsFor(*observation.puzzle.layout));
      const double score = sumOf(breakdownOf(effort, config));
      const Level& level = config.levelOf(observation.puzzle.layout->name(), score, effort.hardest);
      accuracy.scores[at] = scaling(score);
      accuracy.predictions[at] =
          labels_.empty() ? scaling(score) : static_cast<double>(&level - config.levels.data());
    }
  }

  Values scoresUnder(const Config& config, const Observations& observations) const {
    Values scores;
    for (const Effort& effort : effortsUnder(config, observations, threads_)) {
      scores.push_back(sumOf(breakdownOf(effort, config)));
    }
    return scores;
  }

  std::span<const Audience> audiences_;
  const std::vector<std::string>& labels_;
  const Config& start_;
  int threads_;
};

}  // namespace

Tuning tune(std::span<const Audience> audiences, const std::vector<std::string>& labels,
            const Config& start, int threads) {
  return Tuner(audiences, labels, start, threads).run();
}

}  // namespace ninefold::tuning
