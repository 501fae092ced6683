#include "tuning/levels.hpp"

#include <algorithm>
#include <cmath>

namespace ninefold::tuning {
namespace {

constexpr double kScoreStep = 0.01;
constexpr std::size_t kFewestForStyle = 5;

double roundedScore(double score) { return std::round(score / kScoreStep) / 100; }

// Moves a score to the same quantile of the new scores. Below the data it scales from zero, and
// above it from the median.
double carryScore(double score, const Values& from, const Values& to) {
  const auto admitted = std::ranges::count_if(from, [&](double other) { return other <= score; });
  // The few most extreme puzzles are too noisy to place a limit by.
  const double share =
      std::clamp(static_cast<double>(admitted) / static_cast<double>(from.size()), 0.02, 0.98);
  const bool isHigh = share > 0.9 && quantile(from, share) > median(from);
  const double fromOrigin = isHigh ? median(from) : 0;
  const double toOrigin = isHigh ? median(to) : 0;
  const double fromSpan = quantile(from, share) - fromOrigin;
  const double stretch = fromSpan > 0 ? (quantile(to, share) - toOrigin) / fromSpan : 1;
  return roundedScore(std::min(toOrigin + (score - fromOrigin) * stretch, kLargestWeight));
}

// Keeps the limits rising, so that every level can be reached.
void separate(Levels& levels) {
  double lowest = 0;
  for (Level& level : levels) {
    if (!level.maxScore) continue;
    level.maxScore = std::max(*level.maxScore, lowest);
    lowest = roundedScore(*level.maxScore + kScoreStep);
  }
}

struct Graded {
  double score;
  int rank;
  std::size_t label;
};

struct Cut {
  double maxScore = 0;
  std::ptrdiff_t gain = 0;  // easier puzzles admitted, minus harder ones admitted
};

// The limit between one label and the next; `puzzles` are sorted. Where labels overlap, many cuts
// are nearly as good as the best, and their average holds up better on new puzzles.
Cut bestCut(const std::vector<Graded>& puzzles, std::size_t label, int maxRank) {
  Values scores{puzzles.front().score - 2 * kScoreStep};
  std::vector<std::ptrdiff_t> gains{0};
  for (const Graded& puzzle : puzzles) {
    if (puzzle.rank > maxRank) continue;
    scores.push_back(puzzle.score);
    gains.push_back(gains.back() + (puzzle.label <= label ? 1 : -1));
  }
  scores.push_back(scores.back() + 2 * kScoreStep);

  const std::ptrdiff_t best = std::ranges::max(gains);
  const double tolerance = 0.5 + static_cast<double>(puzzles.size()) / 500;
  double weights = 0;
  double places = 0;
  for (std::size_t place = 0; place < gains.size(); ++place) {
    const double weight = std::exp(static_cast<double>(gains[place] - best) / tolerance);
    weights += weight;
    places += weight * static_cast<double>(place);
  }
  const auto place = static_cast<std::size_t>(std::round(places / weights));
  return {(scores[place] + scores[place + 1] - kScoreStep / 2) / 2, best};
}

}  // namespace

void carryLevels(const Values& startScores, const Values& scores, Config& fitted) {
  const auto carried = [&](double score) { return carryScore(score, startScores, scores); };
  const auto carry = [&](Levels& levels) {
    for (Level& level : levels) {
      if (level.maxScore) level.maxScore = carried(*level.maxScore);
      if (auto& usual = level.style.score) {
        const double least = carried(usual->least);
        usual = {least, std::max(least, carried(usual->most))};
      }
    }
    separate(levels);
  };
  carry(fitted.levels);
  for (auto& [layout, levels] : fitted.levelsByLayout) carry(levels);
}

Levels levelsForLabels(std::span<const std::string> labels,
                       std::span<const Observation* const> observations, const Values& scores,
                       const Config& config) {
  std::vector<Graded> puzzles;
  for (std::size_t at = 0; at < observations.size(); ++at) {
    const auto hardest = observations[at]->effort.hardest;
    puzzles.push_back({scores[at], hardest ? config.rankOf(*hardest) : 0,
                       static_cast<std::size_t>(observations[at]->target)});
  }
  std::ranges::stable_sort(puzzles, {}, &Graded::score);

  // Hardest level first, so that an easier one never admits a technique that a harder one does not.
  // A limit on technique has to earn its place, by sorting several more puzzles rightly.
  const std::ptrdiff_t margin = 2 + std::ssize(puzzles) / 200;
  Levels levels{{labels.back()}};
  for (std::size_t label = labels.size() - 1; label-- > 0;) {
    Level level{labels[label], std::nullopt, levels.front().maxTechnique};
    const int ceiling = config.rankOf(level.maxTechnique.value_or(Technique::kGuess));
    Cut best = bestCut(puzzles, label, ceiling);
    best.gain += margin;
    for (const Technique rung : config.activeLadder()) {
      const Cut cut = bestCut(puzzles, label, config.rankOf(rung));
      if (config.rankOf(rung) >= ceiling || cut.gain <= best.gain) continue;
      best = cut;
      level.maxTechnique = rung;
    }
    level.maxScore = roundedScore(best.maxScore);
    levels.insert(levels.begin(), level);
  }
  separate(levels);
  return levels;
}

void learnStyles(std::span<const Observation* const> observations, const Values& scores,
                 const Config& config, Levels& levels) {
  const std::string layout = observations.front()->puzzle.layout->name();
  for (std::size_t label = 0; label < levels.size(); ++label) {
    Values clues;
    Values own;
    Ladder hardest;
    for (std::size_t at = 0; at < observations.size(); ++at) {
      const Observation& one = *observations[at];
      if (one.target != static_cast<double>(label) || one.puzzle.layout->name() != layout) continue;
      clues.push_back(one.puzzle.clues.clueCount());
      own.push_back(scores[at]);
      hardest.push_back(one.effort.hardest.value_or(Technique::kFullHouse));
    }
    if (own.size() < kFewestForStyle) continue;
    // The rarest clue counts, scores and techniques are left out, as they are not typical.
    std::ranges::stable_sort(hardest, {}, [&](Technique rung) { return config.rankOf(rung); });
    levels[label].style = {
        Range{static_cast<int>(std::lround(quantile(clues, 0.25))),
              static_cast<int>(std::lround(quantile(clues, 0.75)))},
        Range{roundedScore(quantile(own, 0.2)), roundedScore(quantile(own, 0.8))},
        hardest[hardest.size() * 9 / 10]};
  }
}

Values scoresOfLabels(std::size_t labelCount, std::span<const Observation* const> observations) {
  Values all;
  std::vector<Values> byLabel(labelCount);
  for (const Observation* observation : observations) {
    all.push_back(observation->startScore);
    byLabel[static_cast<std::size_t>(observation->target)].push_back(observation->startScore);
  }
  const double leastRatio = 1 + 0.4 / static_cast<double>(labelCount);
  Values scores;
  for (const Values& own : byLabel) {
    const double typical = own.empty() ? quantile(all, 0) : median(own);
    scores.push_back(std::max(typical, scores.empty() ? 1 : scores.back() * leastRatio));
  }
  return scores;
}

}  // namespace ninefold::tuning
