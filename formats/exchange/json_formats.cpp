#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/exchange/exchange.hpp"
#include "support/text.hpp"

namespace ninefold {

int sizeOfRows(const Json& rows) {
  if (!rows.is_array()) throw Error("the grid is not a list of rows");
  if (rows.size() < kSmallestSize || rows.size() > kLargestSize)
    throw Error(fmt::format("{}, expected {} to {}", counted(std::ssize(rows), "row"),
                            kSmallestSize, kLargestSize));
  int number = 0;
  for (const Json& row : rows) {
    ++number;
    if (!row.is_array() || row.size() != rows.size())
      throw Error(fmt::format("the grid has {0} rows, but row {1} is not a list of {0} cells",
                              rows.size(), number));
  }
  return static_cast<int>(rows.size());
}

std::string cellsOfRows(const Json& rows, const std::function<char(const Json&)>& symbolOfCell) {
  sizeOfRows(rows);
  std::string cells;
  for (const Json& row : rows) {
    for (const Json& cell : row) cells += symbolOfCell(cell);
  }
  return cells;
}

bool isUnset(const Json& value) {
  return value.empty() || value == false || (value.is_string() && value.get<std::string>().empty());
}

}  // namespace ninefold
