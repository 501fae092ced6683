#pragma once

#include <optional>

#include "formats/notation.hpp"
#include "generator/recipe.hpp"

namespace ninefold {

// What a setter supplies for --pattern, --keep and --solution, or else --from.
struct Orders {
  std::optional<Input> pattern;
  std::optional<Input> kept;
  std::optional<Input> solution;
  std::optional<Input> from{};
};

// Also sets the recipe's layout: that of `reading`, or else the one that the orders show. Any order
// switches symmetry off, but a puzzle to start from keeps its own. Throws Error.
void addOrders(Orders orders, ReadOptions reading, Recipe& recipe);

}  // namespace ninefold
