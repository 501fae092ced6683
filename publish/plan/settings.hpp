// The settings that an edition's plan and a book's plan share. Each function throws Error, naming
// the file, line and key.
#pragma once

#include <filesystem>
#include <optional>

#include "formats/recipe_keys.hpp"
#include "grader/config/config.hpp"
#include "publish/print/look.hpp"
#include "support/json_node.hpp"

namespace ninefold {

// A file that a plan names is looked for in the plan's folder. Anything else is a built-in name.
std::string besidePlan(const std::string& name, const std::filesystem::path& folder);

// Text that goes on a page.
std::string printedText(const JsonNode& node);

// The plan's `config`, unless the user has chosen another.
Config configOfPlan(const JsonNode& root, const std::filesystem::path& folder,
                    const std::optional<Config>& chosen);

// Reads the keys of withRecipeKeys().
void updateRecipe(const JsonNode& node, const std::filesystem::path& folder, Recipe& recipe);

// Reads `language`, `words`, `font`, `credit`, `logo`, `stars` and `symbols`. There must be a
// symbol for each of `digits`.
void updateLook(const JsonNode& node, const std::filesystem::path& folder, const Config& config,
                int digits, print::Look& look);

}  // namespace ninefold
