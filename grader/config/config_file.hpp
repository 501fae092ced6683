#pragma once

#include <string>

#include "grader/config/config.hpp"
#include "support/io/input.hpp"

namespace ninefold {

inline constexpr int kConfigSchema = 2;

// A built-in configuration by name, or else a file. Throws Error, naming the file, line and key.
Config loadConfig(const std::string& nameOrPath);

Config readConfig(Input input);

// JSON that names every setting, and reads back as the same configuration.
std::string configText(const Config& config);

}  // namespace ninefold
