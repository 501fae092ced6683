// What board.js and rules.js need of a puzzle. types.d.ts describes it.
#pragma once

#include "formats/drawing/grid_drawing.hpp"
#include "support/json.hpp"

namespace ninefold {

GridStyle boardStyle(const Layout& layout, std::span<const std::string> symbols = {});

// The part that puzzles of one layout share, and the rest.
Json shapeData(const Layout& layout, const GridStyle& style);
Json boardData(const Puzzle& puzzle, const GridStyle& style);

Json candidatesData(std::span<const Candidate> candidates);

// Has bit N for digit N.
std::uint32_t maskOf(DigitSet digits);

// The place of `item` in a list, to which it is added if it is new.
std::size_t placeIn(Json& list, const Json& item);

}  // namespace ninefold
