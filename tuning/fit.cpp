// Gauss-Newton on the logarithm of the predicted time. The score is linear in most weights. The
// weights of the scan model are linearised again at each step, by finite differences.
#include "tuning/fit.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "grader/rater.hpp"
#include "support/pipeline.hpp"
#include "tuning/loss.hpp"
#include "tuning/prior.hpp"

namespace ninefold::tuning {
namespace {

using Term = LeastSquares::Term;

constexpr int kScanSteps = 5;
constexpr int kReweightings = 4;
constexpr double kShareCapped = 0.1;
constexpr double kProbe =
    0.15;  // scan time is jagged up close, so differences are taken over a stretch

// One puzzle's score, as a sum over the parameters plus a constant.
struct Equation {
  std::vector<Term> terms;
  double constant = 0;

  double at(const Values& coordinates) const {
    double score = constant;
    for (const Term& term : terms) score += term.factor * coordinates[term.unknown];
    return score;
  }
};

// The weight of an observation: 1 for a single solve, rising towards 2 for many.
double trustIn(const Observation& observation) {
  return 2.0 * observation.rows / (observation.rows + 1);
}

std::vector<Effort> effortsUnder(const Config& config,
                                 std::span<const Observation* const> observations, int threads) {
  std::vector<Effort> efforts(observations.size());
  const Rater rater(config);
  forEachIndex(threads, observations.size(), [&](std::size_t at) {
    const Observation& observation = *observations[at];
    efforts[at] = observation.effort;
    efforts[at].scan = scanForSingles(observation.puzzle, observation.trace,
                                      rater.speedsFor(*observation.puzzle.layout));
  });
  return efforts;
}

class Fitter {
 public:
  Fitter(std::span<const Sample> samples, const Config& start, int threads)
      : samples_(samples),
        threads_(threads),
        parameters_(parametersOf(start)),
        startScaling_(robustScaling(samples.front().startScores(), samples.front().targets)),
        prior_(parameters_, rescaledWeights(start, startScaling_), median(samples.front().targets)),
        fit_{start, std::vector<Scaling>(samples.size()), startScaling_.scale} {
    fit_.config.weights = prior_.weights();
  }

  Fit run() && {
    for (int step = 0; step <= kScanSteps; ++step) {
      const bool movesScan = step < kScanSteps;
      std::vector<std::vector<Equation>> equations;
      for (const Sample& sample : samples_) equations.push_back(linearise(sample, movesScan));
      Values coordinates;
      for (const Parameter& parameter : parameters_)
        coordinates.push_back(coordinateOf(parameter, weights()));
      for (int pass = 0; pass < kReweightings; ++pass)
        coordinates = improve(equations, coordinates, step > 0);
      for (std::size_t at = 0; at < parameters_.size(); ++at) {
        if (movesScan || parameters_[at].isLinear())
          setCoordinate(parameters_[at], weights(), coordinates[at]);
      }
      roundWeights();
    }
    loosenBaseCap();
    return std::move(fit_);
  }

  Fit keep() && {
    roundWeights();
    loosenBaseCap();
    for (std::size_t which = 1; which < samples_.size(); ++which) {
      Values scores = samples_[which].startScores();
      std::ranges::transform(scores, scores.begin(), startScaling_);
      fit_.scalings[which] = scalingOf(which, scores, true);
    }
    return std::move(fit_);
  }

 private:
  Weights& weights() { return fit_.config.weights; }

  std::vector<Equation> linearise(const Sample& sample, bool movesScan) {
    const std::vector<Effort> efforts = effortsUnder(fit_.config, sample.observations, threads_);
    std::vector<Equation> equations(efforts.size());
    for (std::size_t unknown = 0; unknown < parameters_.size(); ++unknown) {
      const Parameter& parameter = parameters_[unknown];
      if (parameter.isLinear()) {
        for (std::size_t at = 0; at < efforts.size(); ++at) {
          const double feature = parameter.featureOf(efforts[at], weights());
          if (feature != 0) equations[at].terms.push_back({unknown, feature});
        }
      } else if (movesScan) {
        const double coordinate = coordinateOf(parameter, weights());
        Config probed = fit_.config;
        setCoordinate(parameter, probed.weights, coordinate + kProbe);
        const std::vector<Effort> moved = effortsUnder(probed, sample.observations, threads_);
        for (std::size_t at = 0; at < efforts.size(); ++at) {
          const double slope =
              (costOf(moved[at].scan, probed.weights) - costOf(efforts[at].scan, weights())) /
              kProbe;
          equations[at].terms.push_back({unknown, slope});
          equations[at].constant -= slope * coordinate;
        }
      }
    }
    return equations;
  }

  Values improve(const std::vector<std::vector<Equation>>& equations, const Values& coordinates,
                 bool isSettled) {
    LeastSquares problem(parameters_.size());
    prior_.addTo(problem, weights());
    for (std::size_t which = 0; which < samples_.size(); ++which) {
      const Sample& sample = samples_[which];
      Values scores;
      for (const Equation& equation : equations[which]) scores.push_back(equation.at(coordinates));
      Scaling& scaling = fit_.scalings[which];
      if (which > 0) scaling = scalingOf(which, scores, isSettled);
      forEachAim(
          sample, scores, scaling, isSettled, [&](std::size_t at, double aim, double deviation) {
            const Equation& equation = equations[which][at];
            problem.add(equation.terms, (aim - scaling.offset) / scaling.scale - equation.constant,
                        deviation / scaling.scale / std::sqrt(sample.weight));
          });
    }
    return problem.solve();
  }

  Scaling scalingOf(std::size_t which, const Values& scores, bool isSettled) const {
    return samples_[which].sharesUnits ? fit_.scalings[which - 1]
                                       : rescale(samples_[which], scores, isSettled);
  }

  // Fits the offset and scale of an audience other than the first, holding the scores fixed.
  static Scaling rescale(const Sample& sample, const Values& scores, bool isSettled) {
    Scaling scaling = robustScaling(scores, sample.targets);
    for (int pass = 0; pass < kReweightings; ++pass) {
      LeastSquares problem(2);
      problem.setFloor(0, -median(sample.targets));
      problem.setFloor(1, scaling.scale / 2);
      problem.add(std::array{Term{1, 1}}, scaling.scale, scaling.scale);
      forEachAim(sample, scores, scaling, isSettled,
                 [&](std::size_t at, double aim, double deviation) {
                   problem.add(std::array{Term{0, 1}, Term{1, scores[at]}}, aim, deviation);
                 });
      const Values solved = problem.solve();
      scaling = {solved[0], solved[1]};
    }
    return scaling;
  }

  // Visits each puzzle with the value that its prediction should move to, and a deviation.
  template <class Visit>
  static void forEachAim(const Sample& sample, const Values& scores, Scaling scaling,
                         bool isSettled, Visit visit) {
    const double floor = median(sample.targets) / 10;
    Values predictions;
    for (const double score : scores) predictions.push_back(std::max(scaling(score), floor));
    const std::vector<Aim> aims = sample.areLabels && isSettled
                                      ? aimsForLabels(predictions, sample.targets)
                                      : aimsForTimes(predictions, sample.targets, isSettled);
    for (std::size_t at = 0; at < aims.size(); ++at) {
      visit(at, aims[at].value, aims[at].deviation / std::sqrt(trustIn(*sample.observations[at])));
    }
  }

  // The fit charges every puzzle the whole base, so the cap may bind only the easiest few.
  void loosenBaseCap() {
    if (weights().baseCap == 0) return;
    Config baseless = fit_.config;
    baseless.weights.base = 0;
    const double rest =
        quantile(scoresUnder(baseless, samples_.front().observations, threads_), kShareCapped);
    const double cap = rest > 0 ? std::ceil(100 * weights().base / rest) / 100 : 0;
    weights().baseCap = std::clamp(cap, weights().baseCap, kLargestWeight);
  }

  // Keeps the file readable, and the same on machines that differ in the last bit.
  void roundWeights() {
    for (const Parameter& parameter : parameters_) {
      parameter.set(weights(), std::round(parameter.in(weights()) * 1000) / 1000);
    }
  }

  std::span<const Sample> samples_;
  int threads_;
  std::vector<Parameter> parameters_;
  Scaling startScaling_;
  Prior prior_;
  Fit fit_;
};

}  // namespace

Values Sample::startScores() const {
  Values scores;
  for (const Observation* observation : observations) scores.push_back(observation->startScore);
  return scores;
}

Fit fitWeights(std::span<const Sample> samples, const Config& start, int threads) {
  return Fitter(samples, start, threads).run();
}

Fit keepWeights(std::span<const Sample> samples, const Config& start, int threads) {
  if (samples.front().areLabels) return {start, std::vector<Scaling>(samples.size())};
  return Fitter(samples, start, threads).keep();
}

Values scoresUnder(const Config& config, std::span<const Observation* const> observations,
                   int threads) {
  Values scores;
  for (const Effort& effort : effortsUnder(config, observations, threads))
    scores.push_back(sumOf(breakdownOf(effort, config)));
  return scores;
}

}  // namespace ninefold::tuning
