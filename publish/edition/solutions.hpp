#pragma once

#include <map>
#include <vector>

#include "publish/edition/issued.hpp"
#include "publish/edition/plan.hpp"

namespace ninefold {

// A yearly puzzle still finds last year's solution.
inline constexpr std::chrono::days kLongestWait{400};

// Where each solution runs, when it is set small beside a later puzzle. No solution runs twice.
struct SolutionPlaces {
  std::map<const Issued*, const Issued*> beside;  // for a puzzle, the one whose solution it shows
  std::vector<const Issued*>
      unplaced;  // neither an issued puzzle nor a planned one has room for these
};

SolutionPlaces placeSolutions(const IssuesByDate& issues, const Plan& plan);

}  // namespace ninefold
