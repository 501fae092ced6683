#include "grader/rater.hpp"

#include "grader/config/config_file.hpp"

namespace ninefold {

Rater::Rater(Config config, int largestSize)
    : config_(std::move(config)), ladder_(config_.activeLadder()) {
  for (int size = kSmallestSize; size <= largestSize; ++size)
    speedsBySize_.emplace_back(config_, size);
  if (config_.ladder != config_.masterLadder.filtered(true))
    forSums_ = std::make_shared<const Rater>(config_.forSums(), kLargestRuleSize);
}

int Rater::basicGuesses(const Puzzle& puzzle, const Trace& trace, TechniqueSet used) const {
  static const Config kBasic = loadConfig("basic");
  static const Ladder kBasicForSums = kBasic.masterLadder.filtered(true);
  const Ladder& basic = puzzle.layout->hasSums() ? kBasicForSums : kBasic.ladder;
  if (ladder_ == basic) return trace.guesses;
  // Their conclusions do not depend on the order they are drawn in, so the basic ladder gets as
  // far as any other that used only its techniques. A full house is a single of every kind.
  used.erase(Technique::kFullHouse);
  for (const Technique technique : basic) used.erase(technique);
  return used.empty() ? 0 : replay(puzzle, basic).guesses;
}

Rating Rater::rate(const Puzzle& puzzle) const {
  const Rater& own = forLayout(*puzzle.layout);
  const Trace trace = replay(puzzle, own.ladder_, {.scanSpeeds = &own.speedsFor(*puzzle.layout)});
  return own.rate(puzzle, trace, effortOf(puzzle, trace, own.config_));
}

Rating Rater::rate(const Puzzle& puzzle, const Trace& trace, const Effort& effort) const {
  Rating rating;
  rating.breakdown = breakdownOf(effort, config_);
  rating.score = sumOf(rating.breakdown);
  rating.hardest = effort.hardest;
  rating.level = config_.levelOf(puzzle.layout->kind(), rating.score, rating.hardest).name;
  rating.guesses = trace.guesses;
  rating.backtracks = trace.backtracks;
  rating.basicGuesses = basicGuesses(puzzle, trace, effort.used);
  rating.config = config_.name;

  PerTechnique<int> counts;
  for (const Round& round : trace.rounds) counts[round.technique] += round.count;
  rating.techniques.reserve(static_cast<std::size_t>(effort.used.size()));
  for (const Technique technique : config_.ladder) {
    if (counts[technique] > 0) rating.techniques.push_back({technique, counts[technique]});
  }
  return rating;
}

}  // namespace ninefold
