#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace ninefold {

struct CsvRow {
  std::vector<std::string> cells;  // without their quotes, or any spaces outside those
  bool isOpen = false;             // the last cell's quote is not closed, so it may go on
  bool hasStrayQuote = false;      // as in: 5" disk
};

// Splits one row. Cells after the first `mostCells` are dropped.
CsvRow splitCsvRow(std::string_view text, char separator, std::size_t mostCells);

// Whether a spreadsheet would run this text as a formula.
inline bool startsFormula(std::string_view text) { return text.find_first_of("=+-@\t\r") == 0; }

// Users' text as a CSV cell: quoted where needed, and never a formula to a spreadsheet.
std::string csvCell(std::string_view text);

// Does what csvCell() does to the end of a line, from `start`. It is quick if nothing must change.
void escapeCsvCell(std::string& line, std::size_t start);

}  // namespace ninefold
