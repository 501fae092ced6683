#include "formats/csv/csv.hpp"

#include <algorithm>
#include <array>
#include <deque>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/json/json_records.hpp"
#include "formats/layout_text.hpp"
#include "formats/text/text_line.hpp"
#include "support/csv.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr std::size_t kMostColumns = 1000;
constexpr std::size_t kLongestRow = std::size_t{16} << 20U;

using Row = std::vector<std::string>;

CsvRow splitRow(std::string_view text, char separator) {
  return splitCsvRow(text, separator, kMostColumns + 1);
}

std::optional<std::size_t> findColumn(const Row& names, std::span<const std::string_view> wanted) {
  for (const std::string_view name : wanted) {
    const auto found = std::ranges::find(names, name, lowercase);
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  }
  return std::nullopt;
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

class CsvParser : public Parser {
 public:
  CsvParser(Row names, char separator, std::size_t puzzleColumn, Notation notation)
      : notation_(std::move(notation)),
        names_(std::move(names)),
        separator_(separator),
        puzzleColumn_(puzzleColumn) {}

  bool isConfirmedBy(std::string_view line) const override {
    const Row cells = splitRow(line, separator_).cells;
    if (cells.size() <= std::max<std::size_t>(puzzleColumn_, 1)) return false;
    const std::string_view puzzle = withoutTextGuard(cells[puzzleColumn_]);
    // Where each row names its layout, the sizes may be mixed.
    return isMeantAsPuzzle(puzzle, notation_) ||
           (std::ranges::count(names_, "layout", lowercase) > 0 && isPuzzleOfAnySize(puzzle));
  }

  void feed(Line line, Entries& out) override {
    held_.push_back({std::string(line.text), line.number});
    std::size_t bytes = 0;
    for (const HeldLine& held : held_) bytes += held.text.size();
    parseHeld(bytes > kLongestRow / kMostLinesInRow ? 1 : kMostLinesInRow, out);
  }

  void finish(Entries& out) override { parseHeld(1, out); }

 private:
  // A quote that is never closed costs one row, not the rest of the file.
  static constexpr std::size_t kMostLinesInRow = 50;

  void parseHeld(std::size_t patience, Entries& out) {
    while (!held_.empty()) {
      if (parseFirstRow(out)) continue;
      if (held_.size() < patience) return;
      out.push_back(Entry::invalid(held_.front().number, "a quoted cell is never closed"));
      held_.pop_front();
    }
  }

  // A row goes on to the next line inside quotes. If that line holds a puzzle, and the two together
  // are not valid CSV, the quote was left open by mistake.
  bool parseFirstRow(Entries& out) {
    std::string text;
    for (auto line = held_.begin(); line != held_.end(); ++line) {
      const CsvRow row = splitRow(text += line->text, separator_);
      const bool isValid = !row.isOpen && !row.hasStrayQuote && row.cells.size() == names_.size();
      if (line != held_.begin() && !isValid && startsRow(line->text)) return false;
      if (!row.isOpen) {
        addRow(row.cells, held_.front().number, out);
        held_.erase(held_.begin(), line + 1);
        return true;
      }
      text += '\n';
    }
    return false;
  }

  bool startsRow(std::string_view text) const {
    const CsvRow row = splitRow(text, separator_);
    return !row.isOpen && row.cells.size() == names_.size() &&
           row.cells[puzzleColumn_].size() == notation_.cellCount();
  }

  void addRow(const Row& cells, std::int64_t line, Entries& out) const {
    if (cells.size() > kMostColumns)
      throw LimitError(line, fmt::format("the row is past the limit of {} columns", kMostColumns));
    if (cells == names_) return;
    const bool hasPuzzle =
        puzzleColumn_ < cells.size() && isMeantAsPuzzle(cells[puzzleColumn_], notation_);
    if (cells.front().starts_with("# ") && !hasPuzzle) return;
    if (std::ranges::all_of(cells, &std::string::empty)) return;
    const bool isProse =
        cells.size() == 1 && cells.front().find(' ') != std::string::npos &&
        std::ranges::count_if(cells.front(), isDigitOrBlank) * 2 < std::ssize(cells.front());
    if (isProse) return;
    try {
      out.push_back(entryOf(cells, line, notationIn(cells)));
    } catch (const Error& error) {
      out.push_back(Entry::invalid(line, error.what()));
    }
  }

  Entry entryOf(const Row& cells, std::int64_t line, const Notation& notation) const {
    Entry entry = puzzleColumn_ < cells.size() && !cells[puzzleColumn_].empty()
                      ? notation.parse(withoutTextGuard(cells[puzzleColumn_]), line)
                      : Entry::invalid(line, fmt::format("the {} column is empty",
                                                         inQuotes(names_[puzzleColumn_])));
    for (std::size_t column = 0; column < cells.size(); ++column) {
      if (column != puzzleColumn_)
        addCell(column < names_.size() ? names_[column] : "", cells[column], notation, entry);
    }
    if (std::ranges::count(entry.fields, "", &Field::name) > std::ranges::count(names_, "")) {
      entry = Entry::invalid(
          line,
          "the row has more cells than the header; put a cell that holds the separator in quotes");
    }
    entry.claimedSolution = notation.solutionOf(entry.claimedSolution);
    return refusingOtherRules(std::move(entry));
  }

  Notation notationIn(const Row& cells) const {
    const auto cellUnder = [&](std::string_view name) {
      const auto column = findColumn(names_, {&name, 1});
      return column && *column < cells.size() ? cells[*column] : "";
    };
    const std::string name = cellUnder("layout");
    const std::string regions = cellUnder("regions");
    if (name.empty() && regions.empty()) return notation_;
    SharedLayout layout = layoutOfRecord(
        name,
        regions.empty() ? std::nullopt : std::optional(readRegions(std::string_view(regions))));
    return isOwn_ ? Notation(layout) : notation_.withLayout(layout);
  }

  void addCell(std::string_view name, std::string_view cell, const Notation& notation,
               Entry& entry) const {
    if ((cell.empty() && (name.empty() || isOwn_)) || lowercase(name) == "regions") return;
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
  Row names_;
  bool isOwn_ = std::ranges::count(names_, "status") > 0 &&
                std::ranges::count(names_, "layout") > 0;
  char separator_;
  std::size_t puzzleColumn_;
  std::deque<HeldLine> held_;
};

}  // namespace

std::unique_ptr<Parser> startCsv(std::string_view line, const Notation& notation) {
  constexpr std::array<std::string_view, 6> kPuzzleColumns{"puzzle", "puzzles", "quizzes",
                                                           "quiz",   "sudoku",  "grid"};
  for (const char separator : {',', ';', '\t', '|'}) {
    CsvRow header = splitRow(line, separator);
    if (header.isOpen || header.cells.size() < 2) continue;
    if (const auto column = findColumn(header.cells, kPuzzleColumns))
      return std::make_unique<CsvParser>(std::move(header.cells), separator, *column, notation);
  }
  return nullptr;
}

}  // namespace ninefold
