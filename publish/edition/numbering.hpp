#pragma once

#include "publish/edition/issued.hpp"
#include "publish/edition/plan.hpp"
#include "publish/edition/report.hpp"
#include "publish/edition/request.hpp"

namespace ninefold {

// Throws Error if the run starts before the first number.
void requireNumbersFor(const Plan& plan, const EditionRequest& request);

// Numbers each issue of the run's dates that has no number. A replan numbers afresh from its first
// day on. With `keepsGaps`, days that no run has covered yet keep their numbers free.
void numberIssues(IssuesByDate& issues, const std::vector<Issued>& withdrawn, const Plan& plan,
                  const EditionRequest& request, bool keepsGaps, Remarks& cautions);

}  // namespace ninefold
