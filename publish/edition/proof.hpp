#pragma once

#include <string>
#include <vector>

#include "publish/edition/issued.hpp"
#include "publish/edition/plan.hpp"

namespace ninefold {

// A self-contained contact sheet, under a chart of difficulty by day. `issues` are in date order.
std::string proofPage(const Plan& plan, const std::vector<Issued>& issues);

}  // namespace ninefold
