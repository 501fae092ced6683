#pragma once

#include <functional>
#include <string>

#include "grader/config/config.hpp"
#include "support/json_node.hpp"

namespace ninefold {

inline constexpr int kConfigSchema = 3;

// A built-in configuration by name, or else a file. Throws Error, naming the file, line and key.
Config loadConfig(const std::string& nameOrPath);

bool isBuiltIn(const Config& config);

Config readConfig(Input input);
Config readConfig(const JsonNode& root, const std::string& name);

// `config`, unless it is the default and refuses an order that the levels of release 1.1.0 allow,
// such as a beginner puzzle that scores 12. Those levels then stand in, so that the order goes on
// working. `tryOrder` throws Error to refuse it, and is given configurations that are on trial.
Config configThatAllows(const Config& config, const std::function<void(const Config&)>& tryOrder);

// What to tell the user when they do.
std::string standInWarning();

// JSON that names every setting, and reads back as the same configuration.
std::string configText(const Config& config);

}  // namespace ninefold
