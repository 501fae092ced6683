// A map has a letter for each cell. Cells with the same letter make a house, and "." is in none.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/layouts/regions.hpp"
#include "support/json_node.hpp"

namespace ninefold {

inline constexpr int kLayoutSchema = 1;

// Adds a map's houses. Throws Error, naming the row or the letter at fault.
void addMap(std::span<const std::string_view> rows, int size, Regions& regions);

// The "grids" of a layout file or a record. Throws Error.
Corners readCorners(const Json& list);

// Throws Error, naming the file, line and key.
SharedLayout readLayout(const JsonNode& root);

struct Map {
  HouseKind kind;
  std::string letters;  // from A, in the order of the houses
};

// Draws the layout's regions, in order, on as few maps as their kinds and overlaps allow.
std::vector<Map> mapsOf(const Layout& layout);

}  // namespace ninefold
