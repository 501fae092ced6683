#include "formats/csv/csv.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/constraint_text.hpp"
#include "formats/json/json_records.hpp"
#include "formats/layout_text.hpp"
#include "formats/other_rules.hpp"
#include "formats/pairing.hpp"
#include "formats/text/plain_text.hpp"
#include "formats/text/text_line.hpp"
#include "support/csv.hpp"
#include "support/encoding.hpp"
#include "support/range.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr std::size_t kMostColumns = 1000;
constexpr std::size_t kLongestName = 80;  // anything longer may be a puzzle in some form
constexpr std::size_t kMostLinesInRow = 1000;
constexpr std::size_t kLongestRow = std::size_t{16} << 20U;

using Row = std::vector<std::string>;

CsvRow splitRow(std::string_view text, char separator) {
  return splitCsvRow(text, separator, kMostColumns + 1);
}

// A name proves nothing, but it words the error for a row that has no puzzle.
std::optional<std::size_t> columnNamedPuzzle(const Row& names) {
  for (const std::string_view name : {"puzzle", "puzzles", "quizzes", "quiz", "sudoku", "grid"}) {
    const auto found = std::ranges::find(names, name, lowercase);
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  }
  return std::nullopt;
}

// The longest run of columns with numbered names, such as c0 to c80, if it could hold a grid.
Range<std::size_t> cellColumnsOf(const Row& names) {
  Range<std::size_t> longest{0, 0};
  for (std::size_t first = 0, end = 0; first < names.size(); first = ++end) {
    while (end < names.size() && std::ranges::any_of(names[end], isDigit)) ++end;
    const std::set distinct(names.begin() + static_cast<std::ptrdiff_t>(first),
                            names.begin() + static_cast<std::ptrdiff_t>(end));
    const bool isGrid =
        std::ranges::count(std::array{16U, 36U, 64U, 81U, 162U, 256U}, distinct.size()) > 0 &&
        distinct.size() == end - first;
    if (isGrid && end - first > longest.most - longest.least) longest = {first, end};
  }
  return longest;
}

// Spreadsheets keep a run of digits as text when it is written '123 or ="123".
std::string_view withoutTextGuard(std::string_view cell) {
  if (cell.size() >= 3 && cell.starts_with("=\"") && cell.ends_with('"')) {
    return cell.substr(2, cell.size() - 3);
  }
  const bool isGuarded = cell.size() > 1 && cell[0] == '\'' &&
                         (isDigitOrBlank(cell[1]) || startsFormula(cell.substr(1)));
  return cell.substr(isGuarded ? 1 : 0);
}

// Finds each row's puzzles by their cells, whatever their columns are called.
class CsvParser : public Parser {
 public:
  CsvParser(Row names, char separator, Notation notation)
      : notation_(std::move(notation)), header_(std::move(names)), separator_(separator) {}

  bool isLikely() const override { return namedColumn_.has_value(); }

  // Any line with a comma could be a header, so one that names no puzzle needs a row just like it.
  bool isConfirmedBy(std::string_view line) const override {
    const CsvRow row = splitRow(line, separator_);
    // As plain text, some headers would be taken for a damaged puzzle.
    if (row.cells == header_)
      return cellColumns_.most > 0 ||
             (isOwn_ && std::ranges::any_of(header_, [&](const std::string& name) {
                return notation_.isMeantAsPuzzle(name);
              }));
    if (row.cells.size() < 2) return false;
    if (!isLikely() && (hasRows_ || (row.cells.size() != header_.size() && !row.isOpen)))
      return false;
    const std::string start = row.isOpen ? tokenise({row.cells.back()}).cells : "";
    if (start.size() >= kSmallestSize && notation_.isCellLike(start)) return true;
    // Where each row names its layout, the sizes may be mixed.
    const bool namesLayout = std::ranges::count(names_, "layout", lowercase) > 0;
    return std::ranges::any_of(withCellsJoined(row.cells, false), [&](const std::string& cell) {
      const std::string cells(withoutTextGuard(cell));
      const bool mayBeShape = cells.size() > std::size_t{kSmallestSize} * kSmallestSize &&
                              fitsSize(cells, kLargestRuleSize);
      return !gridsIn(cell, 0, notation_, false).empty() ||
             (namesLayout && (sizeOfWhole(cells) > 0 || mayBeShape));
    });
  }

  // A row goes on to the next line inside quotes. If that line is a row by itself, and the two
  // together are not valid CSV, the quote was left open by mistake.
  void feed(Line line, Entries& out) override {
    const bool isAlone = open_.empty();
    open_.push_back({std::string(line.text), line.number});
    text_ = (isAlone ? "" : std::move(text_) + '\n').append(line.text);
    if (open_.size() > kMostLinesInRow || text_.size() > kLongestRow)
      throw LimitError(
          open_.front().number,
          fmt::format("a quoted cell is never closed, or is past the limit of {} lines",
                      kMostLinesInRow));
    const bool isRowByItself = !isAlone && startsRow(line.text);
    if (!isAlone && !isRowByItself && line.text.find('"') == std::string_view::npos) return;
    const CsvRow row = splitRow(text_, separator_);
    if (isRowByItself && (row.isOpen || row.hasStrayQuote || row.cells.size() != header_.size())) {
      finish(out);
    } else if (!row.isOpen) {
      addRow(row.cells, open_.front().number, out);
      open_.clear();
    }
  }

  // A quote that is never closed costs one row, and not the rest of the file.
  void finish(Entries& out) override {
    for (const auto& [text, number] : std::exchange(open_, {})) {
      if (const CsvRow row = splitRow(text, separator_); row.isOpen) {
        out.push_back(Entry::invalid(number, "a quoted cell is never closed"));
      } else {
        addRow(row.cells, number, out);
      }
    }
  }

 private:
  bool startsRow(std::string_view text) const {
    const CsvRow row = splitRow(text, separator_);
    return !row.isOpen && row.cells.size() == header_.size() &&
           std::ranges::any_of(row.cells, [&](const std::string& cell) {
             return cell.size() == notation_.cellCount() && notation_.isCellLike(cell);
           });
  }

  // A grid that has a column for each cell becomes one cell.
  Row withCellsJoined(Row cells, bool isHeader) const {
    const auto [first, end] = cellColumns_;
    if (first == end || cells.size() < end) return cells;
    std::string grid;
    for (std::size_t at = first; at < end; ++at) grid += cells[at] + ',';
    cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(first + 1),
                cells.begin() + static_cast<std::ptrdiff_t>(end));
    grid.pop_back();
    cells[first] = isHeader ? "puzzle" : grid;
    return cells;
  }

  // A cell may hold a word of cells, rows, a list or a link. In a column that has held no puzzle
  // yet, anything but a word of cells counts only if it is whole.
  static Entries gridsIn(std::string_view cell, std::int64_t line, const Notation& notation,
                         bool isExpected) {
    cell = withoutTextGuard(trimmed(cell));
    const bool isOneWord =
        cell.find_first_of(" ,\n/") == std::string_view::npos || isScientificNumber(cell);
    if (isOneWord && isAscii(cell))
      return !cell.empty() && (isExpected || notation.isMeantAsPuzzle(cell))
                 ? Entries{notation.parseGrid(cell, line)}
                 : Entries();
    const bool hasEnoughDigits =
        std::ranges::count_if(plainSymbols(cell), isDigit) >= kSmallestSize;
    Entries entries =
        hasEnoughDigits && cell.size() > 16 ? puzzlesInText(cell, line, notation) : Entries();
    if (!isExpected)
      std::erase_if(entries, [](const Entry& entry) {
        return !entry.puzzle || entry.puzzle->clues.clueCount() == 0;
      });
    if (isExpected && entries.empty()) entries.push_back(notation.parse(cell, line));
    return entries;
  }

  void addRow(const Row& cells, std::int64_t line, Entries& out) {
    if (cells.size() > kMostColumns)
      throw LimitError(line, fmt::format("the row is past the limit of {} columns", kMostColumns));
    if (std::ranges::equal(cells, header_, {}, trimmed, trimmed) ||
        std::ranges::all_of(cells, &std::string::empty))
      return;
    hasRows_ = true;
    const bool isProse = cells.size() == 1 && cells.front().find(' ') != std::string::npos &&
                         !notation_.isCellLike(cells.front());
    const auto isPuzzle = [&](const std::string& cell) { return notation_.isMeantAsPuzzle(cell); };
    if (isProse || (cells.front().starts_with("# ") && std::ranges::none_of(cells, isPuzzle)))
      return;
    try {
      std::ranges::move(entriesOf(withCellsJoined(cells, false), line), std::back_inserter(out));
    } catch (const Error& error) {
      out.push_back(Entry::invalid(line, error.what()));
    }
  }

  Entries entriesOf(const Row& cells, std::int64_t line) {
    if (std::any_of(cells.begin() + std::min(std::ssize(cells), std::ssize(names_)), cells.end(),
                    [](const std::string& cell) { return !cell.empty(); }))
      throw Error(
          "the row has more cells than the header; put a cell that holds the separator in quotes");
    const Notation notation = notationIn(cells);
    std::vector<NamedGrid> grids;
    Entry shared;
    for (std::size_t column = 0; column < std::min(cells.size(), names_.size()); ++column) {
      const std::string& name = names_[column];
      const bool isExpected = puzzleColumns_.contains(column) || (isOwn_ && column == namedColumn_);
      const bool mayHoldGrid = isOwn_ ? isExpected : lowercase(name) != "regions";
      Entries found = mayHoldGrid ? gridsIn(cells[column], line, notation, isExpected) : Entries();
      if (found.empty() && !isExpected) addCell(name, cells[column], notation, shared);
      if (!found.empty() && found.front().puzzle && !isFull(found.front()) && !namesSolution(name))
        puzzleColumns_.insert(column);
      for (Entry& entry : found) grids.push_back({name, std::move(entry)});
    }
    const auto isOnlySolution = [&](const NamedGrid& grid) {
      return namesSolution(grid.name) && isFull(grid.entry);
    };
    if (std::ranges::all_of(grids, isOnlySolution)) return {puzzleCellOf(cells, line, notation)};
    return withSharedFields(std::move(grids), shared, notation);
  }

  // For a row in which no puzzle was found. Reading the cell where one should be says why.
  Entry puzzleCellOf(const Row& cells, std::int64_t line, const Notation& notation) const {
    const std::size_t column =
        puzzleColumns_.empty() ? namedColumn_.value_or(0) : *puzzleColumns_.begin();
    if (column >= cells.size() || cells[column].empty())
      throw Error(fmt::format("the {} column is empty", inQuotes(names_[column])));
    if (cells[column].size() < kSmallestSize)
      throw Error(
          fmt::format("the {} column holds {}, and no column has a puzzle that ninefold reads",
                      inQuotes(names_[column]), inQuotes(cells[column])));
    return notation.parse(withoutTextGuard(cells[column]), line);
  }

  Entries withSharedFields(std::vector<NamedGrid> grids, const Entry& shared,
                           const Notation& notation) const {
    Entries entries;
    for (NamedGrid& grid : withSolutionsAttached(std::move(grids))) {
      Entry& entry = grid.entry;
      if (shared.puzzle) entry.puzzle = shared.puzzle;
      if (entry.claimedSolution.empty())
        entry.claimedSolution = notation.solutionOf(shared.claimedSolution);
      entry.earlierLevel = shared.earlierLevel;
      entry.fields = shared.fields;
      if (puzzleColumns_.size() > 1) entry.addField("column", grid.name);
      entries.push_back(refusingOtherRules(std::move(entry)));
    }
    return entries;
  }

  Notation notationIn(const Row& cells) const {
    const auto cellUnder = [&](std::string_view name) {
      const auto column =
          static_cast<std::size_t>(std::ranges::find(names_, name, lowercase) - names_.begin());
      return column < std::min(cells.size(), names_.size()) ? cells[column] : "";
    };
    const std::string name = cellUnder("layout");
    const std::string regions = cellUnder("regions");
    const Constraints constraints = readConstraints(cellUnder("cages"));
    if (name.empty() && regions.empty() && constraints.empty()) return notation_;
    SharedLayout layout = layoutOfRecord(
        name,
        regions.empty() ? std::nullopt : std::optional(readRegions(std::string_view(regions))),
        constraints);
    return isOwn_ ? Notation(layout) : notation_.withLayout(layout);
  }

  void addCell(std::string_view name, std::string_view cell, const Notation& notation,
               Entry& entry) const {
    if ((cell.empty() && (name.empty() || isOwn_)) || lowercase(name) == "regions" ||
        lowercase(name) == "cages")
      return;
    if (isOwn_ && name == "candidates") {
      if (auto pencilled = notation.parse(withoutTextGuard(cell), 0).puzzle)
        entry.puzzle = pencilled;
    } else if (isOwn_ && name == "level") {
      entry.earlierLevel = withoutTextGuard(cell);
    } else if (isOwn_ && name == "metadata") {
      if (const Json rest = parseJsonOrNull(cell); rest.is_object()) addFields(rest, entry);
    } else if (!isOwn_ || !isDerivedField(name)) {
      if (isOwn_ && name.starts_with(kMetadataPrefix)) name.remove_prefix(kMetadataPrefix.size());
      entry.addField(withoutTextGuard(name), withoutTextGuard(cell));
    }
  }

  Notation notation_;
  Row header_;
  char separator_;
  Range<std::size_t> cellColumns_ = cellColumnsOf(header_);  // from the first, to past the last
  Row names_ = withCellsJoined(header_, true);
  std::optional<std::size_t> namedColumn_ = columnNamedPuzzle(names_);
  bool isOwn_ = std::ranges::count(names_, "status") > 0 &&
                std::ranges::count(names_, "layout") > 0;
  std::set<std::size_t> puzzleColumns_;  // those that have held one
  bool hasRows_ = false;
  std::vector<HeldLine> open_;  // the lines of a row whose quote is not closed yet
  std::string text_;            // the same, joined
};

}  // namespace

std::unique_ptr<Parser> startCsv(std::string_view line, const Notation& notation) {
  for (const char separator : {',', ';', '\t', '|'}) {
    CsvRow header = splitRow(line, separator);
    if (header.isOpen || header.cells.size() < 2) continue;
    for (std::string& name : header.cells) name = trimmed(name);
    // Four single letters or more may be a row of a large grid.
    const std::size_t shortest = header.cells.size() < kSmallestSize ? 1 : 2;
    const auto isName = [&](const std::string& name) {
      return name.size() >= shortest && !symbolOfNumber(name);
    };
    const bool isHeader =
        columnNamedPuzzle(header.cells) ||
        (std::ranges::any_of(header.cells, isName) &&
         line.find_first_of("[{") == std::string_view::npos && !line.starts_with("# "));
    const auto holdsPuzzle = [&](const std::string& name) {
      return name.size() > kLongestName || notation.isMeantAsPuzzle(name);
    };
    if (isHeader &&
        (std::ranges::none_of(header.cells, holdsPuzzle) || columnNamedPuzzle(header.cells)))
      return std::make_unique<CsvParser>(std::move(header.cells), separator, notation);
  }
  return nullptr;
}

}  // namespace ninefold
