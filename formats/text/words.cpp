#include "formats/text/words.hpp"

#include <algorithm>
#include <map>

#include "common/grid.hpp"
#include "common/layout.hpp"
#include "support/csv.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

Words splitAtAny(std::string_view text, std::string_view separators) {
  Words words;
  for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(separators, start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return words;
}

// A spreadsheet may write 5 as "5.0" or "5,0".
void dropZeroFraction(std::string& cell) {
  const bool isNumber =
      cell.size() == 3 || (cell.size() == 4 && isDigit(cell[0]) && isDigit(cell[1]));
  if (isNumber && (cell.ends_with(".0") || cell.ends_with(",0"))) cell.resize(cell.size() - 2);
}

}  // namespace

Words wordsOf(std::string_view text) { return splitAtAny(text, " \t,;:|#\"'()[]"); }

Words cellGroupsOf(std::string_view text) { return splitAtAny(text, " \t,;:|!\"'+[]"); }

SheetCells sheetCellsOf(std::string_view text, char separator) {
  if (text.find(separator) == std::string_view::npos) return {};
  if (separator == '|') {
    text = trimmed(text);
    if (text.size() < 2 || !text.starts_with('|') || !text.ends_with('|')) return {};
    text = text.substr(1, text.size() - 2);
  }
  SheetCells cells = splitCsvRow(text, separator, text.size() + 1).cells;
  std::ranges::for_each(cells, dropZeroFraction);
  return cells;
}

std::string plainSymbols(std::string_view text) {
  static const std::map<char32_t, std::string_view> kPlain{
      {U'\u00A0', " "}, {U'…', "..."}, {U'·', "."}};
  if (isAscii(text)) return std::string(text);
  const std::u32string characters = charactersOf(text);
  std::string plain;
  for (std::size_t at = 0; at < characters.size(); ++at) {
    const char32_t character = characters[at];
    if (character >= U'\u2500' && character < U'\u2580') {
      plain += '|';
      if (characters.compare(at + 1, 3, U"   ") == 0) break;
    } else {
      plain += kPlain.contains(character) ? kPlain.at(character) : utf8Of(character);
    }
  }
  return plain;
}

std::string symbolsOf(std::span<const std::string_view> groups) {
  std::string symbols;
  for (const std::string_view group : groups) {
    for (const char32_t character : charactersOf(group))
      symbols += character < 0x80 ? static_cast<char>(character) : '?';
  }
  return symbols;
}

std::optional<char> symbolOfNumber(std::string_view word) {
  if (word.size() > 2) return std::nullopt;
  if (word.find_first_not_of("._-*") == std::string_view::npos) return '.';
  const std::optional<unsigned> number = parseNumber<unsigned>(word);
  if (!number || *number > kLargestSize) return std::nullopt;
  return *number == 0 ? '0' : symbolOf(static_cast<Digit>(*number));
}

std::optional<std::string> symbolsOfNumbers(const Words& words) {
  std::string symbols;
  for (const std::string_view word : words) {
    const std::optional<char> symbol = symbolOfNumber(word);
    if (!symbol) return std::nullopt;
    symbols += *symbol;
  }
  return symbols;
}

bool isFrame(std::string_view symbols) {
  return symbols.find_first_not_of(".-=_*~") == std::string_view::npos &&
         (symbols.empty() || symbols.find_first_not_of('.') != std::string_view::npos);
}

}  // namespace ninefold
