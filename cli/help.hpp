#pragma once

#include <span>
#include <string>

#include "cli/command.hpp"

namespace ninefold::cli {

std::string overviewOf(std::span<const Command> commands);
std::string helpOf(const Command& command);

std::string manPageOf(std::span<const Command> commands, std::string_view version);
std::string bashCompletionOf(std::span<const Command> commands);

}  // namespace ninefold::cli
