// Reads the author's own parts of a plan.
#pragma once

#include <filesystem>

#include "publish/book/book_plan.hpp"
#include "support/json_node.hpp"

namespace ninefold {

// `front`, `back` and `cover`. The plan must have its look and its size of page.
void readOwnParts(const JsonNode& root, const std::filesystem::path& folder, BookPlan& plan);

}  // namespace ninefold
