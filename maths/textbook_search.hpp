// Plain searches for teaching: try each digit that does not clash in the first empty cell.
#pragma once

#include <array>
#include <string_view>

#include "common/solver/solver.hpp"

namespace ninefold {

enum class SearchOrder : std::uint8_t { kDepthFirst, kBreadthFirst };
inline constexpr std::array<std::string_view, 2> kSearchOrderNames{"dfs", "bfs"};

struct SearchLimits {
  std::uint64_t nodes = 1'000'000'000;
  std::size_t bytes = std::size_t{128} << 20U;  // for the queue of breadth-first search
};

struct TextbookResult {
  Solutions solutions;
  std::uint64_t nodes = 0;  // digits placed
};

// Stops at `limit` solutions. Throws Error at either of `limits`.
TextbookResult textbookSearch(const Puzzle& puzzle, SearchOrder order, std::uint64_t limit,
                              SearchLimits limits = {});

}  // namespace ninefold
