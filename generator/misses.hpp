#pragma once

#include <cstdint>
#include <string>

#include "generator/recipe.hpp"
#include "generator/target.hpp"

namespace ninefold {

// What to tell the user when a recipe gives only repeats.
std::string exhaustionAdvice(const Recipe& recipe);

// Why attempts at a recipe fell short, so that the user can be told what to relax.
class Misses {
 public:
  void add(int clues, int excessClues, const Verdict& verdict);
  void addRepeat() { ++repeats_; }
  void addUnfilled() { ++unfilled_; }
  void addUnproved() { ++unproved_; }
  void addNeedlessRule() { ++needlessRule_; }
  void merge(const Misses& other);

  std::string advice(const Recipe& recipe) const;

 private:
  struct Nearest {
    int clues = 0;
    int gap = std::numeric_limits<int>::max();
  };

  std::int64_t wrongClues_ = 0;
  std::int64_t tooEasy_ = 0;
  std::int64_t tooHard_ = 0;
  std::int64_t needGuess_ = 0;
  std::int64_t repeats_ = 0;
  std::int64_t unfilled_ = 0;
  std::int64_t unproved_ = 0;
  std::int64_t needlessRule_ = 0;
  Nearest nearest_;  // of those with the wrong number of clues
};

}  // namespace ninefold
