#include "support/csv.hpp"

#include <algorithm>

#include <csv.h>

#include "support/encoding.hpp"
#include "support/text.hpp"

namespace ninefold {

CsvRow splitCsvRow(std::string_view text, char separator, std::size_t mostCells) {
  struct Collector {
    CsvRow row;
    std::size_t mostCells;
  } found{{}, mostCells};
  const auto addCell = [](void* bytes, std::size_t size, void* collector) {
    auto& [row, most] = *static_cast<Collector*>(collector);
    if (row.cells.size() < most)
      row.cells.emplace_back(std::string_view(static_cast<char*>(bytes), size));
  };
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
  csv_set_delim(&parser, static_cast<unsigned char>(separator));
  while (found.row.cells.size() < mostCells) {
    const std::size_t read = csv_parse(&parser, text.data(), text.size(), addCell, nullptr, &found);
    found.row.isOpen = csv_fini(&parser, addCell, nullptr, &found) != 0;
    if (found.row.isOpen) addCell(parser.entry_buf, parser.entry_pos, &found);
    if (text.empty()) found.row.cells.emplace_back();
    if (read == text.size()) break;
    // The parser stops at a stray quote. As in a spreadsheet, the rest of that cell is plain text.
    found.row.hasStrayQuote = true;
    const std::size_t start = text.find_last_not_of(' ', read - 1) + 1;
    const std::size_t end = std::min(text.find(separator, read), text.size());
    std::string& cell = found.row.cells.back();
    cell = std::string(trimmed(cell.append(text.substr(start, end - start))));
    if (end == text.size()) break;
    text.remove_prefix(end + 1);
  }
  csv_free(&parser);
  if (found.row.cells.empty()) found.row.cells.emplace_back();
  return std::move(found.row);
}

void escapeCsvCell(std::string& line, std::size_t start) {
  const std::string_view cell = std::string_view(line).substr(start);
  if (cell.empty() ||
      (isPrintableAscii<',', ';', '"', ' '>(cell) && !startsFormula(cell.substr(0, 1))))
    return;
  line.replace(start, cell.size(), csvCell(cell));
}

std::string csvCell(std::string_view text) {
  std::string cell = isAscii(text) ? std::string(text) : utf8Of(charactersOf(text));
  if (startsFormula(cell)) cell.insert(0, 1, '\'');
  if (cell.find_first_of(",;\"\t\r\n") == std::string::npos && trimmed(cell) == cell) return cell;
  std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
  csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
  return quoted;
}

}  // namespace ninefold
