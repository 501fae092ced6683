#pragma once

#include <vector>

#include "generator/recipe.hpp"
#include "grader/config/config.hpp"

namespace ninefold {

// The recipe, with its part of a level turned into a range of scores. Throws Error if it cannot be.
Recipe withPartAsScore(Recipe recipe, const Config& config);

// For each level of the recipe, narrower recipes in that level's style, the closest first. The
// user's own conditions take precedence. Empty if no style applies.
std::vector<std::vector<Recipe>> aimsOf(const Recipe& recipe, const Config& config);

}  // namespace ninefold
