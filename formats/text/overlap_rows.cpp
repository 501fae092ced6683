#include "formats/text/overlap_rows.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr std::size_t kSamuraiSide = 21;

// Adds a row's cells. Returns what is wrong with it, or nothing.
std::string takeRow(const TextLine& line, int row, bool marksHoles, std::string& cells) {
  const Footprint& footprint = samuraiLayout()->footprint();
  std::string symbols = line.cells;
  if (line.isSheetRow && marksHoles &&
      symbols.find_first_not_of('_', kSamuraiSide) == std::string::npos)
    symbols.resize(kSamuraiSide, '_');

  std::vector<bool> isCell;
  for (int column = 0; column < footprint.side(); ++column)
    isCell.push_back(footprint.cellAt({row, column}).has_value());
  if (!marksHoles) std::erase(isCell, false);
  if (std::string fault = Notation().faultOf(symbols, isCell.size()); !fault.empty()) return fault;

  for (std::size_t at = 0; at < symbols.size(); ++at) {
    if (isCell[at]) {
      cells += symbols[at];
    } else if (digitOf(symbols[at]) != kBlank) {
      return fmt::format("column {} is between the grids, but holds {}", at + 1, symbols[at]);
    }
  }
  return "";
}

Entry readSamurai(std::span<const TextLine> rows) {
  const auto isFullWidth = [](const TextLine& row) {
    return row.isSheetRow || row.cells.size() == kSamuraiSide;
  };
  const bool marksHoles = 2 * std::ranges::count_if(rows, isFullWidth) > std::ssize(rows);
  std::string cells;
  int row = 0;
  for (const TextLine& line : rows) {
    if (const std::string fault = takeRow(line, row++, marksHoles, cells); !fault.empty())
      return Entry::invalid(line.number, fmt::format("row {} of the samurai: {}", row, fault));
  }
  return Notation(samuraiLayout()).parseGrid(cells, rows.front().number);
}

}  // namespace

bool suggestSamurai(std::span<const TextLine> rows, const Notation& notation) {
  const auto isAcrossThreeGrids = [](const TextLine& row) {
    const bool endsInSeparator =
        row.isSheetRow && row.cells.ends_with('_') && row.cells.size() == kSamuraiSide + 1;
    return (row.cells.size() == kSamuraiSide || endsInSeparator) && !row.isRule() &&
           fitsSize(row.cells, 9);
  };
  return notation.admitsSamurai() && std::ranges::count_if(rows, isAcrossThreeGrids) >= 2;
}

Entries readSamurais(std::span<const TextLine> rows) {
  if (rows.size() % kSamuraiSide != 0) {
    return {Entry::invalid(
        rows.front().number,
        fmt::format("{} from here to line {}, expected {} for each samurai",
                    counted(std::ssize(rows), "row"), rows.back().number, kSamuraiSide))};
  }
  Entries entries;
  for (std::size_t first = 0; first < rows.size(); first += kSamuraiSide)
    entries.push_back(readSamurai(rows.subspan(first, kSamuraiSide)));
  return entries;
}

}  // namespace ninefold
