// The keys that say what puzzles to make, in a plan or in a caller's options.
#pragma once

#include "generator/recipe.hpp"
#include "support/json_node.hpp"

namespace ninefold {

// Those keys, after some others.
std::vector<std::string_view> withRecipeKeys(std::vector<std::string_view> keys);

// Reads them all but `layout`, which may name a file. Throws Error, naming the key.
void updateConditions(const JsonNode& node, Recipe& recipe);

}  // namespace ninefold
