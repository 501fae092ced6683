// A folder's own copy of the plan that it was last run with.
#pragma once

#include "publish/edition/plan.hpp"

namespace ninefold {

// Where it is, if the folder has one.
std::optional<std::string> rememberedPlanIn(const std::filesystem::path& folder);

// The copy names the configuration that was used, and has copies of all the files that it names.
void rememberPlan(const Plan& plan, const std::filesystem::path& folder);

}  // namespace ninefold
