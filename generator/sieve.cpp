#include "generator/sieve.hpp"

#include <algorithm>

namespace ninefold {

void Sieve::sift(Puzzle puzzle, std::span<const Orbit* const> orbits, const Judge& judge) {
  if (orbits.empty()) return;
  for (const Orbit* orbit : orbits) {
    for (const Cell cell : *orbit) puzzle.clues[cell] = kBlank;
  }
  Position start(solution_.digits().size());
  propagator_.start(puzzle, start);
  siftFrom(std::move(start), orbits, judge);
}

bool Sieve::siftFrom(Position position, std::span<const Orbit* const> orbits, const Judge& judge) {
  if (orbits.size() == 1) {
    current_ = std::move(position);
    const Fate fate = judge(*orbits.front());
    if (fate != Fate::kKept) removed_.insert(orbits.front()->front());
    return fate != Fate::kLastRemoved;
  }
  const auto first = orbits.first(orbits.size() / 2);
  const auto second = orbits.subspan(first.size());
  Position withSecond = position;
  for (const Orbit* orbit : second) give(*orbit, withSecond);
  if (!siftFrom(std::move(withSecond), first, judge)) return false;
  for (const Orbit* orbit : first) {
    if (!removed_.contains(orbit->front())) give(*orbit, position);
  }
  return siftFrom(std::move(position), second, judge);
}

void Sieve::give(const Orbit& orbit, Position& position) {
  for (const Cell cell : orbit) {
    if (position[indexOf(cell)].hasSeveral()) propagator_.change(position, cell, {solution_[cell]});
  }
}

bool Sieve::refills(const Orbit& orbit) const {
  return std::ranges::none_of(orbit,
                              [&](Cell cell) { return current_[indexOf(cell)].hasSeveral(); });
}

SolutionCount Sieve::findRival(const Orbit& orbit, const HouseSearchRequest& request) {
  for (const Cell cell : orbit) {
    if (!current_[indexOf(cell)].hasSeveral()) continue;
    if (Position other = current_;
        propagator_.change(other, cell, layout_.allDigits().without(solution_[cell]))) {
      const SolutionCount rivals = searchFrom(layout_, std::move(other), request);
      if (rivals.found > 0 || rivals.gaveUp) return rivals;
    }
    propagator_.change(current_, cell, {solution_[cell]});
  }
  return {};
}

}  // namespace ninefold
