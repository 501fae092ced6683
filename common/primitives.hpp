// What constraints compile to. The solver, the grader, the test for repeats and the playable page
// know these, and no rule.
#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

#include "common/automaton.hpp"

namespace ninefold {

inline constexpr int kLargestRuleSize = 9;

// The cell holds one of these digits.
struct AllowedDigits {
  Cell cell{};
  DigitSet digits;
};

// No digit repeats among the cells, so they become peers.
struct DistinctCells {
  std::vector<Cell> cells;
};

// The cells' digits come to the total. The rule of 45 takes for granted that the cells are distinct
// too, and that no two sums overlap.
struct CellSum {
  std::vector<Cell> cells;
  int total = 0;
};

// Which digits of `other` go with each digit of `cell`. Each pair of cells has a table each way.
struct PairTable {
  Cell cell{};
  Cell other{};
  Table<Digit, DigitSet, kLargestRuleSize + 1> partners{};

  DigitSet partnersOf(DigitSet digits) const {
    DigitSet all;
    for (const Digit digit : digits) all |= partners[digit];
    return all;
  }
};

// What all sequences of one rule, value and shape share.
struct SequenceRule {
  Automaton whole;  // it also knows which of the cells are peers
  Automaton withoutPeers;
  Automaton peersAlone;
  bool isHouse;                  // all its cells are peers, and hold every digit
  std::vector<PairTable> links;  // what follows for two cells, which are given by their places

  // For searches, which ask often. While a long line is wide open, its peers cost much and add
  // little.
  const Automaton& quickFor(const Choices& choices) const {
    constexpr double kFewWays = 5000;
    double ways = 1;
    for (const DigitSet digits : choices) ways *= digits.size();
    return ways <= kFewWays || isHouse ? whole : withoutPeers;
  }
};

// The cells' digits, in order, are ones that an automaton accepts.
struct Sequence {
  std::vector<Cell> cells;
  std::shared_ptr<const SequenceRule> rule;

  template <class DigitsOf>
  Choices choicesBy(DigitsOf digitsOf) const {
    Choices choices(cells.size());
    std::ranges::transform(cells, choices.begin(), digitsOf);
    return choices;
  }
};

// A primitive, and where its constraint stands among those of the layout.
template <class Primitive>
struct Compiled : Primitive {
  std::size_t origin = 0;
};

using Cage = Compiled<CellSum>;

class Primitives {
 public:
  // Those that are added next come from this constraint.
  void startConstraint(std::size_t origin) { origin_ = origin; }

  void add(AllowedDigits one) { allowed_.push_back({one, origin_}); }
  void add(DistinctCells one) { distinct_.push_back({std::move(one), origin_}); }
  void add(CellSum one) { sums_.push_back({std::move(one), origin_}); }
  void add(Sequence one) {
    for (PairTable link : one.rule->links) {
      link.cell = one.cells[indexOf(link.cell)];
      link.other = one.cells[indexOf(link.other)];
      if (link.cell != link.other) links_.push_back({link, origin_});
    }
    sequences_.push_back({std::move(one), origin_});
  }
  // Adds both tables. `joins` takes a digit of the first cell and one of the second.
  template <class Joins>
  void addPair(Cell first, Cell second, DigitSet digits, Joins joins) {
    PairTable there{first, second};
    PairTable back{second, first};
    for (const Digit one : digits) {
      for (const Digit other : digits) {
        const bool isJoined = joins(valueOf(one), valueOf(other));
        there.partners[one].insertIf(other, isJoined);
        back.partners[other].insertIf(one, isJoined);
      }
    }
    pairs_.insert(pairs_.end(), {{there, origin_}, {back, origin_}});
  }
  // Once all are added.
  void finish() {
    std::ranges::stable_sort(pairs_, {}, &PairTable::cell);
    std::ranges::stable_sort(links_, {}, &PairTable::cell);
    links_.insert(links_.begin(), pairs_.begin(), pairs_.end());
    std::ranges::inplace_merge(links_, links_.begin() + std::ssize(pairs_), {}, &PairTable::cell);
  }

  const std::vector<Compiled<AllowedDigits>>& allowed() const { return allowed_; }
  const std::vector<Compiled<DistinctCells>>& distinct() const { return distinct_; }
  const std::vector<Compiled<CellSum>>& sums() const { return sums_; }
  const std::vector<Compiled<PairTable>>& pairs() const { return pairs_; }
  const std::vector<Compiled<Sequence>>& sequences() const { return sequences_; }
  // The pairs, and the tables that follow from sequences. Chains use both.
  std::span<const Compiled<PairTable>> linksFrom(Cell cell) const {
    return std::ranges::equal_range(links_, cell, {}, &PairTable::cell);
  }
  bool hasLinks() const { return !links_.empty(); }

 private:
  std::vector<Compiled<AllowedDigits>> allowed_;
  std::vector<Compiled<DistinctCells>> distinct_;
  std::vector<Compiled<CellSum>> sums_;
  std::vector<Compiled<PairTable>> pairs_;
  std::vector<Compiled<Sequence>> sequences_;
  std::vector<Compiled<PairTable>> links_;
  std::size_t origin_ = 0;
};

// 1 + 2 + ... + `last`.
constexpr int sumUpTo(int last) { return last * (last + 1) / 2; }

}  // namespace ninefold
