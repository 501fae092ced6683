// How a Notation turns symbols into a puzzle.
#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "formats/notation.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace ninefold {

std::string Notation::faultOf(std::string_view symbols, std::size_t expected) const {
  const bool isAllCells = countCells(symbols) == symbols.size();
  if (isAllCells) {
    if (symbols.size() == expected) return "";
    const std::size_t other =
        expected == cellCount() && !options_->layout ? sizeOfWhole(symbols) : 0;
    return fmt::format(
        "{}, expected {}{}", counted(std::ssize(symbols), "cell"), expected,
        other == 0 ? "" : fmt::format("; if it is whole, give --layout {0}x{0}", other));
  }
  if (isScientificNumber(symbols)) {
    return fmt::format(
        "a spreadsheet turned the puzzle into the number {}; "
        "format the column as text and enter it again",
        inQuotes(symbols));
  }
  std::size_t at = 0;
  while (isCell(symbols[at])) ++at;
  const bool isWordoku = !hasLetters_ && symbols.size() - countCells(symbols) > size_;
  return faultOfCell(at + 1, utf8Of(charactersOf(symbols.substr(at, 4)).front())) +
         (isWordoku ? "; for other symbols, give --alphabet" : "");
}

Entry Notation::parse(std::string_view symbols, std::int64_t line) const {
  constexpr std::size_t kClassicCells = 81;
  const std::vector<Reading> readings =
      symbols.size() == kClassicCells ? std::vector<Reading>() : readingsOf(symbols);
  return readings.empty() ? parseAsOwn(symbols, line) : parseLikeliest(readings, line);
}

Entry Notation::parseAsOwn(std::string_view symbols, std::int64_t line) const {
  const bool isPencilled = symbols.size() > cellCount() * size_ * 2 / 3;
  std::string fault = faultOf(symbols, cellCount() * (isPencilled ? size_ : 1));
  if (!fault.empty()) return Entry::invalid(line, std::move(fault));
  if (!layout_) return Entry::invalid(line, whyNoLayout_);
  if (isPencilled) return parsePencilMarks(symbols, line);
  if (hasLetters_ || size_ < 9) return parseClues(symbols, line);

  Grid clues(layout_->cellCount());
  readDigits(symbols, clues);
  return {.puzzle = Puzzle{std::move(clues), {}, layout_}, .source = {.line = line}};
}

Entry Notation::parseClues(std::string_view symbols, std::int64_t line) const {
  std::string_view alphabet = alphabet_.empty() ? alphabetShownBy(symbols, size_) : alphabet_;
  if (alphabet.empty()) alphabet = likelyAlphabet_;
  if (alphabet.empty()) return Entry::invalid(line, ambiguousAlphabet(size_));

  Puzzle puzzle{Grid(layout_->cellCount()), {}, layout_};
  const bool hasDots = symbols.find('.') != std::string_view::npos;
  for (const Cell cell : layout_->cells()) {
    const char symbol = upperCase(symbols[indexOf(cell)]);
    // Beside dots, a zero in a large grid is likelier a digit of another alphabet than a blank.
    const bool isBlank =
        symbol == '0' ? !hasDots || !alphabet_.empty() : isDigitOrBlank(symbol) && !isDigit(symbol);
    if (const std::size_t place = alphabet.find(symbol); place != std::string_view::npos) {
      puzzle.clues[cell] = static_cast<Digit>(place + 1);
    } else if (!isBlank) {
      return Entry::invalid(
          line, fmt::format("{0} holds {1}, but the symbols of this {2}x{2} grid are {3}{4}",
                            layout_->nameOf(cell), symbol, size_, alphabet,
                            alphabet_.empty() ? "; give others with --alphabet" : ""));
    }
  }
  return {.puzzle = std::move(puzzle), .source = {.line = line}};
}

Entry Notation::parsePencilMarks(std::string_view symbols, std::int64_t line) const {
  const std::string_view alphabet = alphabet_.empty() ? standardAlphabet(size_) : alphabet_;
  Puzzle puzzle{Grid(layout_->cellCount()), std::vector<DigitSet>(cellCount()), layout_};
  for (const Cell cell : layout_->cells()) {
    DigitSet& marks = puzzle.pencilMarks[indexOf(cell)];
    for (const Digit digit : layout_->digits()) {
      const char symbol = upperCase(symbols[indexOf(cell) * size_ + indexOf(digit) - 1]);
      if (symbol == alphabet[indexOf(digit) - 1]) {
        marks.insert(digit);
      } else if (symbol != '0' && (isDigit(symbol) || !isDigitOrBlank(symbol))) {
        return Entry::invalid(
            line, fmt::format("the candidates of {} have a {} in the place of {}",
                              layout_->nameOf(cell), symbol, alphabet[indexOf(digit) - 1]));
      }
    }
    if (marks.size() == 1) puzzle.clues[cell] = marks.first();
  }
  return {.puzzle = std::move(puzzle), .source = {.line = line}};
}

Entry Notation::parseGrid(std::string_view symbols, std::int64_t line) const {
  // In some alphabets a zero or an X is a digit, once in each row.
  const auto blanks = std::ranges::count_if(symbols, [](char symbol) {
    return symbol == '0' || (isDigitOrBlank(symbol) && !isDigit(symbol));
  });
  const bool isFull = std::cmp_less_equal(blanks, hasLetters_ ? size_ : 0) &&
                      symbols.find('.') == std::string_view::npos &&
                      2 * symbols.size() > cellCount();
  const std::string solution = isFull ? solutionOf(symbols) : "";
  Entry entry = isFull && solution != symbols ? Notation(layout_).parse(solution, line)
                                              : parse(symbols, line);
  if (!entry.puzzle) entry.claimedSolution = solution;
  return entry;
}

std::string Notation::solutionOf(std::string_view symbols) const {
  if (!hasLetters_ || symbols.size() != cellCount() || !layout_) return std::string(symbols);
  // With no blank in it, a zero can only be a digit.
  Notation settled = *this;
  if (alphabet_.empty()) settled.alphabet_ = alphabetShownBy(std::string(symbols) + '.', size_);
  const std::optional<Puzzle> full = settled.parse(symbols, 0).puzzle;
  return full ? full->clues.text() : std::string(symbols);
}

}  // namespace ninefold
