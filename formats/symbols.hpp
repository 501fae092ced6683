// What a run of symbols shows by itself, before its size and alphabet are known.
#pragma once

#include <string>
#include <string_view>

#include "common/grid.hpp"

namespace ninefold {

constexpr bool isDigitOrBlank(char symbol) {
  return (symbol >= '0' && symbol <= '9') || symbol == '.' || symbol == '-' || symbol == '_' ||
         symbol == '*' || symbol == 'x' || symbol == 'X';
}

bool isAllDigitsAndDots(std::string_view text);

// Fills a grid from a symbol for each cell. All but 1 to 9 are blanks.
void readDigits(std::string_view symbols, Grid& grid);

// Whether these could be cells of a grid of this size, in any of its usual alphabets.
bool fitsSize(std::string_view symbols, std::size_t size);

// The size of the grid that these are all the cells of. Zero if there is none.
std::size_t sizeOfWhole(std::string_view symbols);

// Whether there is a symbol for each cell of some grids that overlap, and perhaps for each hole.
bool isWholeOverlap(std::string_view symbols);

// Such as 1.23E+80, which is what a spreadsheet makes of a puzzle.
bool isScientificNumber(std::string_view text);

// `number` counts from 1.
std::string faultOfCell(std::size_t number, std::string_view content);

}  // namespace ninefold
