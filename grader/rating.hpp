#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grader/config/config.hpp"

namespace ninefold {

struct Rating {
  struct Use {
    Technique technique;
    int count;  // cells filled for singles, rounds for the rest

    friend bool operator==(const Use&, const Use&) = default;
  };
  struct Term {
    std::string_view name;
    double points;

    friend bool operator==(const Term&, const Term&) = default;
  };

  std::string level;
  double score = 0;                  // to two decimals
  std::optional<Technique> hardest;  // none for a full grid
  int guesses = 0;
  int backtracks = 0;
  int basicGuesses = 0;
  std::vector<Use> techniques;  // easiest first
  std::vector<Term> breakdown;  // sums to the score
  std::string config;

  friend bool operator==(const Rating&, const Rating&) = default;
};

}  // namespace ninefold
