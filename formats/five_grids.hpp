// Some collections store a samurai as five 9x9 grids.
#pragma once

#include "formats/entry.hpp"

namespace ninefold {

inline constexpr std::size_t kGridsOfSamurai = 5;

// Makes one entry of each five in a row, from `first` on, that are the grids of a samurai with one
// solution. They may come in any order. Those before `fresh` have been tried among themselves.
void joinSamurais(Entries& entries, std::size_t first, std::size_t fresh);

}  // namespace ninefold
