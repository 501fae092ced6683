#pragma once

#include <functional>
#include <optional>
#include <string>

#include "formats/entry.hpp"
#include "rules/layout_choice.hpp"

namespace ninefold {

// What the user says of inputs that do not say it themselves.
struct ReadOptions {
  std::optional<LayoutChoice> layout{};
  std::string alphabet{};
  // Told of anything that looks like a puzzle, and is passed over on purpose.
  std::function<void(const Source&, const std::string&)> onWarning{};

  // The size that they imply, if any. Throws Error if they disagree.
  std::optional<std::size_t> size() const;
};

}  // namespace ninefold
