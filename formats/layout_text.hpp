// How records and text carry a layout.
#pragma once

#include "common/layouts/regions.hpp"
#include "formats/entry.hpp"
#include "rules/constraints.hpp"
#include "support/json.hpp"

namespace ninefold {

// In text, a comment above a grid gives its layout: a name, then any maps that the name leaves
// open, then any cages, as in "10=0,1", and any other constraints, as in "odd:4".
inline constexpr std::string_view kLayoutComment = "# layout of this grid: ";

std::string layoutComment(const Layout& layout);

// These all throw Error.

SharedLayout readLayoutComment(std::string_view comment);

// Lists of cell indexes.
Regions readRegions(const Json& lists);
// The same in a CSV cell: "0 1 4 5; 2 3 6 7".
Regions readRegions(std::string_view text);

// A record's "layout", with any "grids" that it has taken into the name.
std::string layoutNameIn(const Json& record);
Json gridsJson(const Layout& layout);

// The layout that a record gives by name, by regions, or by both. The name may leave out the rules
// of the constraints.
SharedLayout layoutOfRecord(std::string_view name, const std::optional<Regions>& regions,
                            const Constraints& constraints);

}  // namespace ninefold
