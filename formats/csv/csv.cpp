#include "formats/csv/csv.hpp"

#include <algorithm>
#include <array>
#include <deque>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/json/json_records.hpp"
#include "formats/layout_text.hpp"
#include "formats/notation.hpp"
#include "formats/text/text_line.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

bool startsFormula(std::string_view text) { return text.find_first_of("=+-@\t\r") == 0; }

constexpr std::size_t kMostColumns = 1000;
constexpr std::size_t kLongestRow = std::size_t{16} << 20U;

using Row = std::vector<std::string>;

// Nothing if a quoted cell is still open at the end of `text`.
std::optional<Row> splitRow(std::string_view text, char separator) {
  Row cells(1);
  bool isQuoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char symbol = text[at];
    if (isQuoted && text.substr(at).starts_with("\"\"")) {
      cells.back() += text[at++];
    } else if (symbol == '"' &&
               (isQuoted || cells.back().find_first_not_of(' ') == std::string::npos)) {
      isQuoted = !isQuoted;
    } else if (symbol == separator && !isQuoted && cells.size() <= kMostColumns) {
      cells.emplace_back();
    } else {
      cells.back() += symbol;
    }
  }
  if (isQuoted) return std::nullopt;
  for (std::string& cell : cells) cell = std::string(trimmed(cell));
  return cells;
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

  // A row goes on to the next line inside quotes, unless that line has a puzzle of its own.
  bool parseFirstRow(Entries& out) {
    std::string text;
    for (auto line = held_.begin(); line != held_.end(); ++line) {
      if (line != held_.begin() && startsRow(line->text)) return false;
      text += line->text;
      if (const auto cells = splitRow(text, separator_)) {
        addRow(*cells, held_.front().number, out);
        held_.erase(held_.begin(), line + 1);
        return true;
      }
      text += '\n';
    }
    return false;
  }

  bool startsRow(std::string_view text) const {
    const auto cells = splitRow(text, separator_);
    return cells && cells->size() == names_.size() &&
           (*cells)[puzzleColumn_].size() == notation_.cellCount();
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

std::unique_ptr<Parser> CsvDetector::confirm(Line line, const Notation& notation, Entries& out) {
  constexpr std::size_t kMostEarlyRows = 100;
  if (parser_ && holdsPuzzle_(line.text)) {
    out = std::move(early_);
    return std::move(parser_);
  }
  constexpr std::array<std::string_view, 6> kPuzzleColumns{"puzzle", "puzzles", "quizzes",
                                                           "quiz",   "sudoku",  "grid"};
  for (const char separator : {',', ';', '\t', '|'}) {
    auto names = splitRow(line.text, separator);
    const auto column =
        names && names->size() > 1 ? findColumn(*names, kPuzzleColumns) : std::nullopt;
    if (!column) continue;
    // Where each row names its layout, the sizes may be mixed.
    const bool namesLayouts = std::ranges::count(*names, "layout", lowercase) > 0;
    holdsPuzzle_ = [=, place = *column](std::string_view text) {
      // The quote lets a row be judged by its first line, if a cell goes on to the next.
      auto cells = splitRow(text, separator);
      if (!cells) cells = splitRow(std::string(text) + '"', separator);
      if (!cells || cells->size() <= std::max<std::size_t>(place, 1)) return false;
      const std::string_view puzzle = withoutTextGuard((*cells)[place]);
      return isMeantAsPuzzle(puzzle, notation) || (namesLayouts && isPuzzleOfAnySize(puzzle));
    };
    parser_ = std::make_unique<CsvParser>(std::move(*names), separator, *column, notation);
    early_.clear();
    return nullptr;
  }
  if (parser_ && early_.size() < kMostEarlyRows) parser_->feed(line, early_);
  return nullptr;
}

std::string csvCell(std::string_view text) {
  std::string cell(text);
  if (startsFormula(cell)) cell.insert(0, 1, '\'');
  if (cell.find_first_of(",;\"\t\r\n") == std::string::npos) return cell;
  std::string escaped = "\"";
  for (const char symbol : cell) escaped.append(symbol == '"' ? 2 : 1, symbol);
  return escaped + '"';
}

}  // namespace ninefold
