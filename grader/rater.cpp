#include "grader/rater.hpp"

#include "grader/config/config_file.hpp"

namespace ninefold {

Rater::Rater(Config config, int largestSize)
    : config_(std::move(config)), ladder_(config_.activeLadder()) {
  std::erase_if(ladder_, needsRelations);
  for (int size = kSmallestSize; size <= largestSize; ++size)
    speedsBySize_.emplace_back(config_, size);
}

Rater::Rater(Config config, const LayoutKind& kind)
    : Rater(std::move(config), kind.rules.empty() ? kind.size : kLargestRuleSize) {
  ladder_ = config_.activeLadder();
  forRules_.reset();
}

const Rater& Rater::forLayout(const Layout& layout) const {
  const bool relatesCells = layout.kind().relatesCells();
  if (!forRules_ || (!layout.hasSums() && !relatesCells)) return *this;
  ForRules& own = forRules_->at(!relatesCells ? 0 : layout.hasSums() ? 1 : 2);
  std::call_once(own.made, [&] {
    own.rater = std::make_unique<const Rater>(config_.forKind(layout.hasSums(), relatesCells),
                                              layout.kind());
  });
  return *own.rater;
}

int Rater::basicGuesses(const Puzzle& puzzle, const Trace& trace, TechniqueSet used) const {
  static const Rater kBasic(loadConfig("basic"), 0);
  const Ladder& basic = kBasic.forLayout(*puzzle.layout).ladder();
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
