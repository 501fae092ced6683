#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "support/io/input.hpp"

namespace ninefold {

// Text files built into the program by cmake/Embed.cmake, named without their extensions.
struct EmbeddedFiles {
  std::span<const std::string_view> names;
  std::span<const std::string_view> texts;

  std::optional<std::string_view> find(std::string_view name) const;

  // One of these by name, or else a file. `kind` is what an Error calls it.
  Input open(std::string_view kind, const std::string& nameOrPath) const;
};

}  // namespace ninefold
