#include "formats/text/row_block.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "formats/notation.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

bool isWholeRow(const TextLine& row, const Notation& notation) {
  return !row.candidates.empty() || notation.faultOf(row.text, notation.size()).empty();
}

bool isDoubtful(const TextLine& row) { return row.kind == TextLine::Kind::kRowOrRule; }

// A line of dashes can be a row only in a grid that writes its blanks that way.
bool usesBlank(const RowBlock& block, char blank) {
  return std::ranges::any_of(block, [&](const TextLine& row) {
    return !isDoubtful(row) && row.text.find(blank) != std::string::npos;
  });
}

// Drops a line for each grid, from `first`, if each of them `isExtra` and the rest make whole
// grids.
template <class IsExtra>
bool dropOneForEachGrid(RowBlock& rows, std::size_t size, std::size_t first, IsExtra isExtra) {
  RowBlock kept;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    if (at % (size + 1) != first) {
      kept.push_back(rows[at]);
    } else if (!isExtra(rows[at])) {
      return false;
    }
  }
  if (kept.empty() || kept.size() % size != 0) return false;
  rows = std::move(kept);
  return true;
}

std::string faultOfRow(const TextLine& row, bool isPencilled, const Notation& notation) {
  if (isPencilled)
    return row.candidates.empty() ? fmt::format("expected {} groups of candidates", notation.size())
                                  : "";
  return row.fault.empty() ? notation.faultOf(row.text, notation.size()) : row.fault;
}

// Takes off "1", "1." or "1)", if each row starts with its own number and is whole without it.
RowBlock withoutRowNumbers(std::span<const TextLine> rows) {
  RowBlock bare(rows.begin(), rows.end());
  int place = 0;
  for (TextLine& row : bare) {
    const std::string label =
        row.text.substr(0, row.text.size() - std::min(row.text.size(), rows.size()));
    const char number = symbolOf(static_cast<Digit>(++place));
    if (label != std::string{number} && label != std::string{number, '.'} &&
        label != std::string{number, ')'})
      return {rows.begin(), rows.end()};
    row.text.erase(0, label.size());
    row.candidates.clear();
  }
  return bare;
}

Entry parseGrid(std::span<const TextLine> rows, const Notation& notation) {
  std::string cells;
  std::string candidates;
  for (const TextLine& row : rows) {
    cells += row.text;
    candidates += row.candidates;
  }
  const bool isPencilled = cells.size() > notation.cellCount() &&
                           candidates.size() * 2 > notation.cellCount() * notation.size();
  int number = 0;
  for (const TextLine& row : rows) {
    ++number;
    const std::string fault = faultOfRow(row, isPencilled, notation);
    if (!fault.empty())
      return Entry::invalid(row.number, fmt::format("row {} of the grid: {}", number, fault));
  }
  return notation.parse(isPencilled ? candidates : cells, rows.front().number);
}

}  // namespace

RowBlock rowsOf(RowBlock rows, const Notation& notation) {
  const std::array usesBlanks{usesBlank(rows, '-'), usesBlank(rows, '_'), usesBlank(rows, '*')};
  std::erase_if(rows, [&](const TextLine& row) {
    const std::size_t blank = std::string_view("-_*").find(row.text.front());
    return isDoubtful(row) && (blank >= usesBlanks.size() || !usesBlanks.at(blank));
  });
  // On a sheet an empty row parts the grids, and in a list each may stand under its number or date.
  if (dropOneForEachGrid(rows, notation.size(), notation.size(), isDoubtful) ||
      dropOneForEachGrid(rows, notation.size(), 0,
                         [&](const TextLine& row) { return !isWholeRow(row, notation); })) {
    return rows;
  }
  const auto doubtful = static_cast<std::size_t>(std::ranges::count_if(rows, isDoubtful));
  if (rows.size() % notation.size() != 0 && (rows.size() - doubtful) % notation.size() == 0)
    std::erase_if(rows, isDoubtful);
  return rows;
}

bool looksLikeGrid(std::span<const TextLine> rows, const Notation& notation) {
  const auto isWhole = [&](const TextLine& row) { return isWholeRow(row, notation); };
  return rows.size() == notation.size() || std::ranges::count_if(rows, isWhole) >= 2;
}

void parseGrids(std::span<const TextLine> rows, const Notation& notation, Entries& out) {
  if (rows.size() % notation.size() != 0) {
    out.push_back(Entry::invalid(
        rows.front().number,
        fmt::format("{} from here to line {}, expected {} for each grid",
                    counted(std::ssize(rows), "row"), rows.back().number, notation.size())));
    return;
  }
  for (std::size_t first = 0; first < rows.size(); first += notation.size())
    out.push_back(parseGrid(withoutRowNumbers(rows.subspan(first, notation.size())), notation));
}

}  // namespace ninefold
