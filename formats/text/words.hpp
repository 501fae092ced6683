// Cutting a line of plain text into the parts that may be cells.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ninefold {

using Words = std::vector<std::string_view>;
using SheetCells = std::vector<std::string>;

// Split where a one-line puzzle may end.
Words wordsOf(std::string_view text);
// Split at whatever may stand between the cells of a row.
Words cellGroupsOf(std::string_view text);
// Split as a spreadsheet's row, or a table's with a bar on each side of each cell, with empty
// fields kept.
SheetCells sheetCellsOf(std::string_view text, char separator);
inline constexpr std::string_view kSheetSeparators = "\t;,|";

// Turns box-drawing characters into bars, and drops what stands to the right of their frame. Also
// undoes a word processor's no-break spaces, ellipses and raised dots.
std::string plainSymbols(std::string_view text);

// One byte a character, so that a grid with strange blanks still has the shape of one.
std::string symbolsOf(std::span<const std::string_view> groups);

// The symbol for a number from 0 to 25, or for a blank such as "." or "..".
std::optional<char> symbolOfNumber(std::string_view word);
// Nothing unless every word is such a number or blank.
std::optional<std::string> symbolsOfNumbers(const Words& words);

bool isFrame(std::string_view symbols);

}  // namespace ninefold
