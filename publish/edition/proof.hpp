#pragma once

#include <functional>
#include <string>
#include <vector>

#include "publish/edition/issued.hpp"
#include "publish/edition/plan.hpp"

namespace ninefold {

// The names of an issue's files, which stand beside the sheet.
using FilesOf = std::function<std::vector<std::string>(const Issued&)>;

// Each puzzle beside its solution, under a chart of difficulty by day. `issues` are in date order.
std::string proofPage(const Plan& plan, const std::vector<Issued>& issues, const FilesOf& filesOf);

}  // namespace ninefold
