// The houses that named layouts are made of.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/footprint.hpp"

namespace ninefold {

struct BoxSize {
  int height;
  int width;
};

// Nothing for a size that is not offered with boxes.
std::optional<BoxSize> boxSizeOf(int size);

std::vector<HouseShape> boxesOf(BoxSize box);

// The squarest boxes that are no taller than wide, as other programs assume for any size.
BoxSize squarestBoxOf(int size);

// The standard houses of a kind, if this size has any. kColour gives the groups of +disjoint.
std::vector<HouseShape> housesOfKind(HouseKind kind, int size);

// The cells in groups that steps across a side join, in the order of their first cells.
std::vector<std::vector<Cell>> connectedPartsOf(std::vector<Cell> cells,
                                                const Footprint& footprint);

// Whether each of these cells of a lone grid can be reached from the others by steps across a side.
bool isConnected(std::span<const Cell> cells, int size);

}  // namespace ninefold
