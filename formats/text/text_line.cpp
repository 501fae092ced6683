#include "formats/text/text_line.hpp"

#include <algorithm>
#include <utility>

#include "formats/format.hpp"
#include "formats/text/size_poll.hpp"
#include "formats/text/words.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr std::size_t kLongestTextLine = 100'000;

// Longer than any row or date.
std::size_t shortestPuzzleOf(const Notation& notation) {
  return std::max<std::size_t>(2 * notation.size(), 12) + 1;
}

bool hasMixedCase(std::string_view text) {
  const auto isLower = [](char symbol) { return symbol != 'x' && upperCase(symbol) != symbol; };
  const auto isUpper = [](char symbol) { return symbol != 'X' && symbol >= 'A' && symbol <= 'Z'; };
  return std::ranges::any_of(text, isLower) && std::ranges::any_of(text, isUpper);
}

// Cells, perhaps with a few slips, or with some other symbol for every blank.
bool isCellLike(std::string_view text, const Notation& notation) {
  const bool isWhole = text.size() == notation.size() || text.size() == notation.cellCount();
  const std::size_t cells = notation.countCells(text);
  if (notation.hasLetters() && (!isWhole || cells < text.size())) {
    // In a grid that uses letters, ordinary words look like cells. Their mixed case, or their lack
    // of digits and blanks, tells them apart.
    if (hasMixedCase(text) || std::ranges::count_if(text, isDigitOrBlank) * 3 < std::ssize(text))
      return false;
  }
  if (cells * 4 >= text.size() * 3) return true;
  const char stranger =
      *std::ranges::find_if_not(text, [&](char symbol) { return notation.isCell(symbol); });
  const bool hasShape =
      text.size() == notation.size() || (text.size() > notation.size() && cells * 6 >= text.size());
  return hasShape &&
         cells + static_cast<std::size_t>(std::ranges::count(text, stranger)) == text.size();
}

std::optional<char> symbolOfSheetCell(std::string_view field, const Notation& notation) {
  if (field.size() <= 1) return field.empty() ? '_' : field.front();
  return notation.size() > 9 ? symbolOfNumber(field) : std::nullopt;
}

// A cell or two may hold anything.
bool isSheetRow(const SheetCells& fields, const Notation& notation) {
  const auto isPuzzle = [&](std::string_view field) { return isMeantAsPuzzle(field, notation); };
  const auto isLong = [&](std::string_view field) { return !symbolOfSheetCell(field, notation); };
  const auto isNumber = [](std::string_view field) {
    return field.size() == 1 || (!field.empty() && std::ranges::all_of(field, isDigit));
  };
  if (fields.size() != notation.size() || std::ranges::any_of(fields, isPuzzle)) return false;
  // A title, on a sheet that pads it to the width of the grid.
  if (isLong(fields.front()) && std::ranges::count(fields, "") + 1 == std::ssize(fields))
    return false;
  const bool mayBePencilMarks = std::ranges::all_of(fields, isNumber);
  return std::ranges::count_if(fields, isLong) <=
         (mayBePencilMarks ? 0 : std::min<std::ptrdiff_t>(2, std::ssize(fields) / 4));
}

// A row from a spreadsheet, where an empty field is a blank.
std::optional<TextLine> spreadsheetRow(Line line, const Notation& notation) {
  for (const char separator : kSheetSeparators) {
    SheetCells fields = sheetCellsOf(line.text, separator);
    while (fields.size() > notation.size() && fields.back().empty()) fields.pop_back();
    if (!isSheetRow(fields, notation)) continue;
    TextLine row{TextLine::Kind::kRow, "", line.number};
    for (const std::string_view field : fields) {
      const std::optional<char> symbol = symbolOfSheetCell(field, notation);
      row.text += symbol.value_or('?');
      if (!symbol && row.fault.empty()) row.fault = faultOfCell(row.text.size(), field);
    }
    if (isFrame(row.text)) row.kind = TextLine::Kind::kRowOrRule;
    return row;
  }
  return std::nullopt;
}

// A group of digits for each cell of a row, each with no digit twice.
std::string candidatesOf(const Words& groups, std::size_t size) {
  if (groups.size() != size || size > 9) return "";
  std::string candidates(size * size, '.');
  for (std::size_t cell = 0; cell < groups.size(); ++cell) {
    for (const char symbol : groups[cell]) {
      const auto place = static_cast<std::size_t>(symbol - '1');
      if (place >= size || std::exchange(candidates[cell * size + place], symbol) == symbol)
        return "";
    }
  }
  return candidates;
}

bool isFullGrid(std::string_view word, const Notation& notation) {
  const auto isFilled = [&](char symbol) {
    return notation.isCell(symbol) && (isDigit(symbol) ? symbol != '0' : !isDigitOrBlank(symbol));
  };
  // In some alphabets a zero or an X is a digit, once in each row.
  const auto others =
      static_cast<std::size_t>(std::ssize(word) - std::ranges::count_if(word, isFilled));
  return word.size() > notation.cellCount() / 2 &&
         others <= (notation.hasLetters() ? notation.size() : 0);
}

// A long number may be an id, and a full grid the solution of what follows. But most of a puzzle,
// or what a spreadsheet made of it, does not give way to a later word.
std::optional<std::string_view> puzzleAmong(const Words& words, const Notation& notation) {
  const std::size_t half = notation.cellCount() / 2;
  std::optional<std::string_view> puzzle;
  for (const std::string_view word : words) {
    if (!isMeantAsPuzzle(word, notation)) continue;
    const bool mayBeId = puzzle && puzzle->size() <= half && !isScientificNumber(*puzzle);
    if (!puzzle || mayBeId ||
        (isFullGrid(*puzzle, notation) && !isFullGrid(word, notation) && word.size() > half))
      puzzle = word;
  }
  return puzzle;
}

// What stands before the puzzle is its id, and what comes after is a comment.
std::optional<Entry> readOneLiner(Line line, const Notation& notation) {
  const Words words = wordsOf(line.text);
  const std::optional<std::string_view> puzzle = puzzleAmong(words, notation);
  if (!puzzle) return std::nullopt;

  Entry entry = notation.parse(*puzzle, line.number);
  for (const std::string_view word : words) {
    if (isFullGrid(word, notation) && word.data() != puzzle->data()) entry.claimedSolution = word;
  }
  const auto addText = [&](std::string_view name, std::string text) {
    const std::size_t solution = text.find(entry.claimedSolution);
    if (solution != std::string::npos) text.erase(solution, entry.claimedSolution.size());
    const std::size_t start = text.find_first_not_of(" \t,;:|#\"'");
    if (start != std::string::npos)
      entry.addField(name, text.substr(start, text.find_last_not_of(" \t,;:|\"'") + 1 - start));
  };
  const auto offset = static_cast<std::size_t>(puzzle->data() - line.text.data());
  addText("id", std::string(line.text.substr(0, offset)));
  addText("comment", std::string(line.text.substr(offset + puzzle->size())));
  entry.claimedSolution = notation.solutionOf(entry.claimedSolution);
  return entry;
}

// The cells of a line, without a number in front if that leaves exactly a puzzle.
std::string cellsAmong(const Words& groups, const Notation& notation) {
  const bool mayBeNumbers = notation.size() > 9 && groups.size() * 3 > notation.size() * 2;
  if (auto numbers = mayBeNumbers ? symbolsOfNumbers(groups) : std::nullopt) return *numbers;
  if (groups.size() > 2) {
    const std::string_view first = groups.front();
    const bool isNumbered =
        first.ends_with(')') || (first.ends_with('.') && isDigit(first[0]) && first.size() < 5);
    std::string rest = isNumbered ? symbolsOf(std::span(groups).subspan(1)) : "";
    if (rest.size() == notation.cellCount()) return rest;
  }
  return symbolsOf(groups);
}

TextLine puzzleLine(Entry entry) {
  return {TextLine::Kind::kPuzzle, "", entry.source.line, "", std::move(entry)};
}

TextLine classifyCells(Line line, const Notation& notation) {
  using enum TextLine::Kind;
  const std::string text = plainSymbols(line.text);
  const Words groups = cellGroupsOf(text);
  const std::string symbols = cellsAmong(groups, notation);
  if (isFrame(symbols)) {
    const bool couldBeBlanks =
        text.find('+') == std::string::npos && notation.faultOf(symbols, notation.size()).empty();
    return {couldBeBlanks ? kRowOrRule : kRule, symbols, line.number};
  }
  if (auto entry = readOneLiner({text, line.number}, notation))
    return puzzleLine(std::move(*entry));
  if (!isCellLike(symbols, notation)) return {kProse, std::string(line.text), line.number};

  // Pencil marks have no blanks. Nor has a full grid, but its rows differ.
  const std::string everyDigit = std::string("123456789").substr(0, notation.size());
  const bool isPencilled =
      notation.size() <= 9 && symbols.find_first_not_of(everyDigit) == std::string::npos &&
      (symbols.size() != notation.cellCount() || symbols.starts_with(everyDigit + everyDigit));
  if (symbols.size() >= shortestPuzzleOf(notation) && !isPencilled)
    return puzzleLine(notation.parse(symbols, line.number));
  return {kRow, symbols, line.number, candidatesOf(groups, notation.size())};
}

}  // namespace

bool isMeantAsPuzzle(std::string_view word, const Notation& notation) {
  const auto digits = static_cast<std::size_t>(std::ranges::count_if(word, isDigit));
  const bool hasLengthOfOne =
      word.size() == notation.cellCount() && digits * 5 > word.size() && notation.size() >= 9;
  return isScientificNumber(word) || hasLengthOfOne ||
         (word.size() >= shortestPuzzleOf(notation) && isCellLike(word, notation));
}

bool isPuzzleOfAnySize(std::string_view word) {
  SizePoll poll({});
  poll.add(word);
  return isMeantAsPuzzle(word, poll.notation());
}

TextLine classifyLine(Line line, const Notation& notation) {
  using enum TextLine::Kind;
  if (line.text.size() > kLongestTextLine)
    return puzzleLine(Entry::invalid(line.number, "the line is far too long for a puzzle"));
  const std::string_view text = trimmed(line.text);
  if (text.starts_with('#') || text.starts_with("//"))
    return {kComment, std::string(text), line.number};
  if (const auto row = spreadsheetRow(line, notation)) return *row;
  if (text.find_first_not_of(" \t,;") == std::string_view::npos) return {kEmpty, "", line.number};
  for (const Format& format : allFormats()) {
    if (format.readLine == nullptr) continue;
    if (auto entry = format.readLine({text, line.number})) return puzzleLine(std::move(*entry));
  }
  return classifyCells({text, line.number}, notation);
}

}  // namespace ninefold
