#include "tuning/tuning.hpp"

#include <algorithm>
#include <cmath>

#include "grader/rater.hpp"
#include "support/random.hpp"
#include "tuning/levels.hpp"
#include "tuning/other_kind.hpp"

namespace ninefold::tuning {
namespace {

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

// The first audience of a kind, which sets its levels. Their count if there is none.
std::size_t firstOfKind(std::span<const Audience> audiences, bool hasSums) {
  return static_cast<std::size_t>(std::ranges::find(audiences, hasSums, &Audience::hasSums) -
                                  audiences.begin());
}

Config withLadderFor(std::span<const Audience> audiences, const Config& config) {
  const bool hasSums = audiences.front().hasSums();
  return firstOfKind(audiences, !hasSums) < audiences.size() ? withBothLadders(config)
                                                             : withLadderOfKind(config, hasSums);
}

// The share of its file's puzzles that an audience has.
double shareOfFile(std::span<const Audience> audiences, std::size_t which) {
  const std::size_t second = audiences[which].isSecondKind ? which : which + 1;
  if (second == audiences.size() || !audiences[second].isSecondKind) return 1;
  const auto sizeOf = [&](std::size_t at) {
    return static_cast<double>(audiences[at].observations.size());
  };
  return sizeOf(which) / (sizeOf(second - 1) + sizeOf(second));
}

// A fit is kept if it ranks the puzzles better, or about as well and with a smaller error. One
// scale for two kinds can be far out, and mending that is worth a greater loss.
bool startDoesBetter(std::span<const Audience> audiences,
                     const std::vector<Comparison>& comparisons) {
  constexpr double kSlightLoss = 0.005;
  constexpr double kLossForScale = 0.05;
  double rankGain = 0;
  double files = 0;
  bool errsLess = true;
  bool mendsScale = false;
  for (std::size_t which = 0; which < comparisons.size(); ++which) {
    const auto& [audience, scaling, before, after] = comparisons[which];
    const double share = shareOfFile(audiences, which);
    rankGain += share * (after.spearman - before.spearman);
    files += share;
    errsLess = errsLess && after.error < before.error;
    mendsScale = mendsScale || (audience->isSecondKind && after.error < before.error / 2);
  }
  if (mendsScale) return rankGain / files < -kLossForScale;
  return rankGain / files < (errsLess ? -kSlightLoss : 0);
}

class Tuner {
 public:
  Tuner(std::span<const Audience> audiences, const std::vector<std::string>& labels,
        const Config& start, int threads)
      : audiences_(audiences),
        labels_(labels),
        start_(withLadderFor(audiences, start)),
        threads_(threads) {}

  Tuning run() const {
    std::vector<Comparison> comparisons;
    for (const Audience& audience : audiences_) {
      const Values blank(audience.observations.size());
      comparisons.push_back({&audience, {}, {blank, blank}, {blank, blank}});
    }
    for (std::size_t fold = 0; fold < kFolds; ++fold) validate(fold, comparisons);
    Scaling rescaled;
    for (auto& [audience, scaling, before, after] : comparisons) {
      // One offset and scale for all folds, or their small differences would reorder the scores.
      if (!audience->isSecondKind)
        rescaled = robustScaling(audience->startScores(), audience->targets());
      before.scores = audience->startScores();
      if (labels_.empty()) std::ranges::transform(before.scores, before.scores.begin(), rescaled);
      measure(before, audience->targets(), !labels_.empty());
      measure(after, audience->targets(), !labels_.empty());
    }

    const bool keepsWeights = startDoesBetter(audiences_, comparisons);
    const std::vector<Sample> everything = samplesWithout(kFolds);
    Fit fit = (keepsWeights ? keepWeights : fitWeights)(everything, start_, threads_);
    for (std::size_t which = 0; which < comparisons.size(); ++which)
      comparisons[which].scaling = fit.scalings[which];
    return {start_,
            withLevelsFitted(everything, fit.config),
            fit.rescale,
            labels_,
            std::move(comparisons),
            keepsWeights};
  }

 private:
  std::vector<Sample> samplesWithout(std::size_t fold) const {
    std::vector<Sample> samples;
    for (const Audience& audience : audiences_) {
      Sample& sample = samples.emplace_back(Sample{
          {}, {}, audience.weight, !labels_.empty(), audience.isSecondKind && labels_.empty()});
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

  Config withLevelsFitted(const std::vector<Sample>& samples, const Config& fitted) const {
    Config tuned = withLadderOfKind(fitted, false);
    for (const bool hasSums : {false, true}) {
      Config own = withLadderOfKind(fitted, hasSums);
      if (const std::size_t first = firstOfKind(audiences_, hasSums); first < samples.size()) {
        fitLevels(samples[first], own);
      } else {
        carryLevelsBySpecimens(withLadderOfKind(start_, hasSums), hasSums, own);
      }
      takeLevelsOfKind(own, hasSums, tuned);
    }
    return tuned;
  }

  void fitLevels(const Sample& sample, Config& config) const {
    const Values scores = scoresUnder(config, sample.observations, threads_);
    carryLevels(sample.startScores(), scores, config);
    if (labels_.empty()) return;
    // The labels must be the levels of the puzzles that they came with.
    const Layout& layout = *sample.observations.front()->puzzle.layout;
    if (layout.size() != Layout::classic()->size()) config.levelsByLayout.clear();
    config.levels = levelsForLabels(labels_, sample.observations, scores, config);
    Levels& own =
        layout.isClassic() ? config.levels : config.levelsByLayout[layout.kind()] = config.levels;
    learnStyles(sample.observations, scores, config, own);
  }

  void validate(std::size_t fold, std::vector<Comparison>& comparisons) const {
    const std::vector<Sample> training = samplesWithout(fold);
    const Fit fit = fitWeights(training, start_, threads_);
    Scaling rescaled;
    for (std::size_t which = 0; which < audiences_.size(); ++which) {
      const Sample& sample = training[which];
      if (!sample.sharesUnits) rescaled = robustScaling(sample.startScores(), sample.targets);
      predict(fold, audiences_[which], sample, start_, rescaled, comparisons[which].before);
      predict(fold, audiences_[which], sample, fit.config, fit.scalings[which],
              comparisons[which].after);
    }
  }

  // Fills in the puzzles of one fold, from what was learnt on `training`.
  void predict(std::size_t fold, const Audience& audience, const Sample& training, Config config,
               Scaling scaling, Accuracy& accuracy) const {
    config = withLadderOfKind(std::move(config), audience.hasSums());
    if (!labels_.empty()) {
      config.levelsByLayout.clear();
      config.levels = levelsForLabels(labels_, training.observations,
                                      scoresUnder(config, training.observations, threads_), config);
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
      const Level& level = config.levelOf(observation.puzzle.layout->kind(), score, effort.hardest);
      accuracy.scores[at] = scaling(score);
      accuracy.predictions[at] =
          labels_.empty() ? scaling(score) : static_cast<double>(&level - config.levels.data());
    }
  }

  std::span<const Audience> audiences_;
  const std::vector<std::string>& labels_;
  Config start_;
  int threads_;
};

}  // namespace

Tuning tune(std::span<const Audience> audiences, const std::vector<std::string>& labels,
            const Config& start, int threads) {
  return Tuner(audiences, labels, start, threads).run();
}

}  // namespace ninefold::tuning
