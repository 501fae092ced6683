#include "formats/text/block.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "common/layouts/shapes.hpp"
#include "common/solver/solver.hpp"
#include "formats/text/overlap_rows.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

using Rows = std::vector<TextLine>;
using Places = std::vector<std::size_t>;  // of rows, or of columns

// A symbol for each candidate of each cell. Empty if the groups are not pencil marks.
std::string candidatesOf(const TextLine& row, std::size_t size) {
  if (row.groups.size() != size || size > 9) return "";
  std::string candidates(size * size, '.');
  for (std::size_t cell = 0; cell < size; ++cell) {
    for (const char symbol : row.groups[cell]) {
      const auto place = static_cast<std::size_t>(symbol - '1');
      if (place >= size || std::exchange(candidates[cell * size + place], symbol) == symbol)
        return "";
    }
  }
  return candidates;
}

// A line of dashes can be a row only in a grid that writes its blanks that way.
Rows withoutRules(std::span<const TextLine> lines) {
  Rows rows;
  std::ranges::copy_if(lines, std::back_inserter(rows), [&](const TextLine& line) {
    const auto hasSameBlanks = [&](const TextLine& other) {
      return !other.isRule() && other.cells.size() == line.cells.size() &&
             other.cells.find(line.cells.front()) != std::string::npos;
    };
    return !line.isRule() || (!line.cells.empty() && line.text.find('+') == std::string::npos &&
                              std::ranges::any_of(lines, hasSameBlanks));
  });
  return rows;
}

// Such as 123456789, 012345678, ABCDEFGHI or ABCDEFGHJ, once or several times over.
bool countsUp(std::string labels) {
  labels = lowercase(labels);
  std::erase_if(labels, [](char symbol) {
    return std::string_view("_.)row").find(symbol) != std::string_view::npos;
  });
  if (labels.empty()) return false;
  const std::string run = labels.substr(0, labels.find(labels.front(), 1));
  for (std::size_t at = 0; at < labels.size(); ++at) {
    if (labels[at] != run[at % run.size()]) return false;
  }
  return run.size() >= kSmallestSize &&
         std::ranges::any_of(
             std::array<std::string_view, 4>{"0123456789abcdefghijklmn", "123456789abcdefghijklmnp",
                                             "abcdefghijklmnpqstuvxyz", "abcdefghjklmnpq"},
             [&](std::string_view series) { return series.starts_with(run); });
}

// A full grid may start with 1, 2, 3 too, so a line is labels only if the grid is whole without it.
void dropLabels(Rows& rows, std::size_t size) {
  const bool hasHeader = countsUp(rows.front().cells) && rows.size() > 1 &&
                         (rows.size() % size != 0 || rows.front().cells.size() != size ||
                          rows.front().cells.starts_with('_'));
  if (hasHeader) {
    if (rows.size() > size + 1 && rows.back().cells == rows.front().cells) rows.pop_back();
    rows.erase(rows.begin());
  }
  const std::size_t width =
      std::ranges::max(rows, {}, [](const TextLine& row) { return row.cells.size(); }).cells.size();
  std::size_t length = width % size;
  if (rows.front().isSheetRow) {
    length = width;
    for (const TextLine& row : rows)
      length = std::min(length, std::min(row.cells.find_first_not_of('_'), width) + 1);
  }
  std::string labels;
  for (const TextLine& row : rows) labels += row.cells.substr(0, length);
  if (!countsUp(labels) || (width < length + size && !hasHeader)) return;
  for (TextLine& row : rows) row.cells.erase(0, length);
}

// How believable a reading is. A wrong choice of lines shifts the boxes, and then two clues nearly
// always clash, or else the puzzle no longer has one solution.
enum class Fit : std::uint8_t { kNone, kFaulty, kNoClash, kUnique };

Fit fitOf(const Entries& entries) {
  Fit worst = entries.empty() ? Fit::kNone : Fit::kUnique;
  for (const Entry& entry : entries) {
    if (!entry.puzzle || findClash(*entry.puzzle)) return Fit::kFaulty;
    if (entry.puzzle->layout->size() > 9 || solve(*entry.puzzle).count != 1) worst = Fit::kNoClash;
  }
  return worst;
}

// The lines that the next grid may be on, from `start`, along one axis. An empty line may part two
// grids or two bands, or may be a line of blanks.
std::vector<Places> choicesFrom(std::size_t start, const std::vector<bool>& isFilled,
                                std::size_t size) {
  Places filled;
  for (std::size_t at = start; at < isFilled.size(); ++at) {
    if (isFilled[at]) filled.push_back(at);
  }
  std::vector<Places> choices;
  if (filled.size() % size == 0)
    choices.emplace_back(filled.begin(), filled.begin() + static_cast<std::ptrdiff_t>(size));
  if (filled.size() == isFilled.size() - start) return choices;
  for (std::size_t first = std::max(start + size / 2, filled.front()) - size / 2;
       first <= filled.front() && first + size <= isFilled.size(); ++first) {
    const auto left = static_cast<std::size_t>(
        std::ranges::count_if(filled, [&](std::size_t at) { return at >= first + size; }));
    if (left > 0 && 2 * left <= size) continue;
    Places places(size);
    std::iota(places.begin(), places.end(), first);
    if (choices.empty() || places != choices.front()) choices.push_back(places);
  }
  return choices;
}

// Reads grid after grid along one axis, each on the lines that fit best. Empty if some are left
// over.
Entries readAlong(const std::vector<bool>& isFilled, std::size_t size,
                  const std::function<Entries(const Places&)>& read) {
  Entries all;
  for (std::size_t start = 0; std::find(isFilled.begin() + static_cast<std::ptrdiff_t>(start),
                                        isFilled.end(), true) != isFilled.end();) {
    Entries best;
    for (const Places& places : choicesFrom(start, isFilled, size)) {
      Entries entries = read(places);
      if (entries.empty() || (!best.empty() && fitOf(entries) <= fitOf(best))) continue;
      best = std::move(entries);
      start = places.back() + 1;
    }
    if (best.empty()) return {};
    std::ranges::move(best, std::back_inserter(all));
  }
  return all;
}

Entry faultOfRow(const Rows& rows, std::size_t at, const std::string& fault) {
  return Entry::invalid(rows[at].number, fmt::format("row {} of the grid: {}", at + 1, fault));
}

Entry readMarks(const Rows& rows, const Notation& notation) {
  std::string candidates;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    const std::string own = candidatesOf(rows[at], notation.size());
    if (own.empty())
      return faultOfRow(rows, at, fmt::format("expected {} groups of candidates", notation.size()));
    candidates += own;
  }
  return notation.parse(candidates, rows.front().number);
}

Entry readGrid(const Rows& rows, const Places& columns, const Notation& notation) {
  std::string cells;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    std::string own;
    for (const std::size_t column : columns)
      own += rows[at].cells.substr(std::min(column, rows[at].cells.size()), 1);
    if (const std::size_t stray = own.find('?');
        stray != std::string::npos && !rows[at].strayField.empty())
      return faultOfRow(rows, at, faultOfCell(stray + 1, rows[at].strayField));
    if (const std::string fault = notation.faultOf(own, notation.size()); !fault.empty())
      return faultOfRow(rows, at, fault);
    cells += own;
  }
  return notation.parseGrid(cells, rows.front().number);
}

// The grids that stand side by side in as many rows as a grid has.
Entries readAcross(const Rows& rows, const Notation& notation) {
  const std::size_t size = notation.size();
  if (std::ranges::any_of(rows, [&](const TextLine& row) { return isRowOfMarks(row, size); }))
    return {readMarks(rows, notation)};
  std::vector<bool> isFilled;
  const std::size_t width =
      size * std::max<std::size_t>((rows.front().cells.size() + size / 2) / size, 1);
  for (std::size_t at = 0; at < rows.size(); ++at) {
    const std::string& cells = rows[at].cells;
    const bool isSheetRow = rows[at].isSheetRow;
    if (!isSheetRow && cells.size() != width)
      return {faultOfRow(rows, at, notation.faultOf(cells, width))};
    isFilled.resize(std::max(isFilled.size(), cells.size()));
    for (std::size_t column = 0; column < cells.size(); ++column)
      isFilled[column] = isFilled[column] || !isSheetRow || cells[column] != '_';
  }
  Entries entries = readAlong(isFilled, size, [&](const Places& columns) {
    return Entries{readGrid(rows, columns, notation)};
  });
  if (!entries.empty()) return entries;
  const auto longest = std::ranges::max_element(
      rows, {}, [](const TextLine& row) { return row.cells.find_last_not_of('_') + 1; });
  return {faultOfRow(rows, static_cast<std::size_t>(longest - rows.begin()),
                     fmt::format("{} cells, expected {}", longest->cells.size(), size))};
}

Entries readAtSize(Rows rows, const Notation& notation) {
  dropLabels(rows, notation.size());
  std::vector<bool> isFilled;
  std::string cells;
  for (const TextLine& row : rows) {
    isFilled.push_back(!row.isRule());
    cells += row.cells;
  }
  // One line of cells, perhaps wrapped, or perhaps cut short.
  if (rows.size() == 1 || (rows.size() != notation.size() && cells.size() == notation.cellCount()))
    return {notation.parseGrid(cells, rows.front().number)};
  Entries entries = readAlong(isFilled, notation.size(), [&](const Places& places) {
    Rows chosen;
    for (const std::size_t at : places) chosen.push_back(rows[at]);
    return readAcross(chosen, notation);
  });
  if (!entries.empty()) return entries;
  return {Entry::invalid(
      rows.front().number,
      fmt::format("{} from here to line {}, expected {} for each grid",
                  counted(std::ssize(rows), "row"), rows.back().number, notation.size()))};
}

}  // namespace

// A full grid on one line, in groups of nine, differs from pencil marks in the order of its digits.
bool isRowOfMarks(const TextLine& line, std::size_t size) {
  return line.cells.size() > size + 1 && !candidatesOf(line, size).empty() &&
         (line.cells.size() < size * size ||
          std::ranges::all_of(
              line.groups, [](const std::string& group) { return std::ranges::is_sorted(group); }));
}

bool startsWithLabels(std::span<const TextLine> lines) {
  const auto first = std::ranges::find_if_not(lines, &TextLine::isRule);
  return first != lines.end() && countsUp(first->cells);
}

bool isMapOfSigns(std::span<const TextLine> lines, std::size_t size) {
  std::set<char> signs;
  bool hasRepeat = false;
  for (const TextLine& line : lines) {
    for (const char symbol : line.cells) {
      if (isDigitOrBlank(symbol) && digitOf(symbol) == kBlank) continue;
      signs.insert(symbol);
      hasRepeat = hasRepeat || line.cells.find(symbol) != line.cells.rfind(symbol);
    }
  }
  const bool isOblong =
      lines.size() + 1 == size || (!lines.empty() && lines.front().cells.size() + 1 == size);
  return size > kSmallestSize && lines.size() + 1 >= size && !signs.empty() && signs.size() <= 3 &&
         (hasRepeat || isOblong);
}

// A block that is not of the input's size may show another by its shape.
Entries readBlock(std::span<const TextLine> lines, const Notation& notation) {
  const Rows rows = withoutRules(lines);
  if (rows.empty()) return {};
  Entries entries = readAtSize(rows, notation);
  // Two 9x9 grids that stand side by side may be as wide as grids that overlap.
  const bool isShapeGiven = notation.overlaps().size() == 1;
  if (rows.size() + (isShapeGiven ? 1 : 0) > std::min<std::size_t>(notation.size(), 9) &&
      !overlapsSuggestedBy(rows, notation).empty() && fitOf(entries) <= Fit::kFaulty)
    return readOverlaps(rows, notation);
  std::string seen;
  for (const TextLine& row : rows) seen += row.cells;
  for (int size = kSmallestSize; std::cmp_less_equal(size, rows.size()) && size <= kLargestSize;
       ++size) {
    if (std::ranges::any_of(entries, [](const Entry& entry) { return entry.puzzle.has_value(); }) ||
        !boxSizeOf(size))
      continue;
    Entries other = readAtSize(rows, notation.forSize(static_cast<std::size_t>(size), seen));
    if (fitOf(other) > Fit::kFaulty) entries = std::move(other);
  }
  return entries;
}

}  // namespace ninefold
