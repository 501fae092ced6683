#include "formats/text/text_line.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "formats/notation.hpp"
#include "support/csv.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

using Words = std::vector<std::string>;

constexpr auto kNone = std::string_view::npos;

Words splitAtAny(std::string_view text, std::string_view separators) {
  Words words;
  for (std::size_t start = text.find_first_not_of(separators); start != kNone;) {
    const std::size_t end = text.find_first_of(separators, start);
    words.emplace_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return words;
}

// From a line of source code, such as "grid = [[5, 3, None],", only what is in the brackets.
std::string withoutBrackets(std::string text) {
  const std::size_t equals = text.rfind('=', text.find(','));
  const std::size_t open = text.find_first_of("[{(", equals == kNone ? 0 : equals);
  if (open == kNone || text.find(',') == kNone || text.find('\\') != kNone) return text;
  const std::size_t close = text.find_last_of("]})");
  text = text.substr(open, close > open ? close - open : kNone);
  std::erase_if(text,
                [](char symbol) { return std::string_view("[]{}()'").find(symbol) != kNone; });
  return text;
}

// "+5" is a digit that the player placed, unless every plus stands between two boxes.
std::string withoutPlacedDigits(std::string text) {
  if (text.size() == 11 && text[3] == '+' && text[7] == '+') return text;
  for (std::size_t at = 0; (at = text.find('+', at)) != kNone; ++at) {
    if (at + 1 < text.size() && isDigit(text[at + 1])) text.replace(at, 2, ".");
  }
  return text;
}

// A spreadsheet may write 5 as "5.0" or "5,0", and a label may be "r5" or "Row 5".
std::optional<char> symbolOfField(std::string_view field) {
  field = trimmed(field);
  if (field.size() <= 1) return field.empty() ? '_' : field.front();
  if (field.ends_with(".0") || field.ends_with(",0")) field.remove_suffix(2);
  for (const std::string_view label : {"row", "column", "col", "r", "c"}) {
    if (field.size() > label.size() && lowercase(field).starts_with(label))
      return symbolOfNumber(trimmed(field.substr(label.size())));
  }
  return symbolOfNumber(field);
}

// The three boxes of a 9x9's row, such as " 5 3   ", have a space before each cell, so a blank
// shows by its place. Nothing unless some cell is such a blank. A jigsaw's text has spaces between
// cells.
std::optional<Words> cellsOfBoxes(const Words& boxes) {
  Words cells;
  bool hasBlankAtEdge = false;
  for (const std::string& box : boxes) {
    if (boxes.size() != 3 || box.size() != 7 ||
        std::string{box[0], box[2], box[4], box[6]} != "    ")
      return std::nullopt;
    cells.insert(cells.end(), {box.substr(1, 1), box.substr(3, 1), box.substr(5, 1)});
    hasBlankAtEdge = hasBlankAtEdge || box[1] == ' ' || box[5] == ' ';
  }
  return hasBlankAtEdge ? std::optional(cells) : std::nullopt;
}

// A ruled row has a bar on each side of each cell. If it has spaces for blanks, it may instead have
// a label outside its frame, lighter bars or none within its boxes, or at 9x9 no frame.
Words fieldsBetweenBars(std::string_view text) {
  constexpr std::size_t kUsualSize = 9;
  std::string barred(text);
  // `check` marks a cell that is in doubt with a colon.
  if (barred.find(".: ") == kNone)
    std::ranges::replace_if(
        barred, [](char symbol) { return symbol == ':' || symbol == '!'; }, '|');
  Words fields;
  for (const std::string_view field : split(barred, '|')) fields.emplace_back(field);
  const auto isSpaces = [](const std::string& field) {
    return !field.empty() && trimmed(field).empty();
  };
  const bool isFrameless = fields.size() == kUsualSize && !text.starts_with('|');
  if (isFrameless && (std::ranges::any_of(fields, isSpaces) || fields.back().empty()))
    return fields;

  const std::string left(trimmed(fields.front()));
  const std::size_t longestLabel = std::max(left.size(), trimmed(fields.back()).size());
  fields = Words(fields.begin() + 1, fields.end() - 1);
  if (fields.size() < kSmallestSize) fields = cellsOfBoxes(fields).value_or(Words());
  if (longestLabel > (std::ranges::any_of(fields, isSpaces) ? 2 : 0)) return {};
  if (!left.empty()) fields.insert(fields.begin(), left);
  return fields;
}

// A row of a spreadsheet, or of a table that has a bar on each side of each cell.
bool readAsSheetRow(std::string_view text, char separator, TextLine& line) {
  if (text.find(separator) == kNone) return false;
  const Words fields = separator == '|' ? fieldsBetweenBars(text)
                                        : splitCsvRow(text, separator, text.size() + 1).cells;
  std::string cells;
  Words strays;
  for (const std::string& field : fields) {
    std::optional<char> symbol = symbolOfField(field);
    // In a short row, "12" is a slip or two pencil marks, and not a number.
    if (fields.size() <= 9 && field.size() == 2 && isDigit(field[0]) && isDigit(field[1]))
      symbol.reset();
    cells += symbol.value_or('?');
    if (!symbol) strays.push_back(field);
  }
  // One field in four may be a slip. Words alone are a title, digits alone are pencil marks, and
  // bars may stand round boxes.
  const bool isTitle = cells.find_first_not_of("_?") == kNone;
  const bool mayBeMarks = std::ranges::all_of(
      fields, [](const std::string& field) { return parseNumber<unsigned>(field) > 0U; });
  if (fields.size() < kSmallestSize ||
      strays.size() > (isTitle || mayBeMarks || separator == '|'
                           ? 0
                           : std::min<std::size_t>(2, fields.size() / 4)))
    return false;
  line.cells = cells;
  line.isSheetRow = true;
  line.isNumbers = strays.empty();
  line.strayField = strays.empty() ? "" : strays.front();
  return true;
}

// Groups of two are single cells only where the row is too long for a 9x9.
void readAsGroups(TextLine& line) {
  const std::size_t longest = line.groups.size() > 9 ? 2 : 1;
  line.isNumbers = line.groups.size() >= kSmallestSize &&
                   std::ranges::all_of(line.groups, [&](const std::string& group) {
                     return symbolOfNumber(group) &&
                            (group.size() <= longest || group == "-1" || group.size() > 2);
                   });
  for (const std::string& group : line.groups) {
    if (line.isNumbers) {
      line.cells += group.size() == 1 ? group.front() : *symbolOfNumber(group);
      continue;
    }
    // One byte for each character, so that a grid with strange blanks still has the shape of one.
    for (const char32_t character : charactersOf(group))
      line.cells += character < 0x80 ? static_cast<char>(character) : '?';
  }
}

}  // namespace

bool TextLine::isRule() const {
  return cells.find_first_not_of(".-=_*~") == kNone &&
         (cells.empty() || cells.find_first_not_of('.') != kNone);
}

TextLine tokenise(Line line) {
  const std::string text = plainSymbols(line.text);
  TextLine cut{line.number, std::string(trimmed(text))};
  const bool isLink = text.find("://") != kNone || text.find("www.") != kNone;
  cut.words = splitAtAny(text, isLink ? " \t,;:|#\"'()[]{}<>=/?&" : " \t,;:|#\"'()[]{}<>=");
  std::erase_if(cut.words, [](const std::string& word) {
    return word.size() + 1 < std::size_t{kSmallestSize} * kSmallestSize &&
           !isScientificNumber(word);
  });
  const std::string body = withoutPlacedDigits(withoutBrackets(text));
  if (std::ranges::any_of(std::string_view("\t;,|"),
                          [&](char separator) { return readAsSheetRow(body, separator, cut); }))
    return cut;
  cut.groups = splitAtAny(body, " \t,;:|!\"'+[]");
  // A number such as "2)" may stand before a whole puzzle.
  if (cut.groups.size() > 2 && isDigit(cut.groups[0].front()) &&
      (cut.groups[0].ends_with('.') || cut.groups[0].ends_with(')'))) {
    TextLine rest = cut;
    rest.groups.erase(rest.groups.begin());
    readAsGroups(rest);
    if (sizeOfWhole(rest.cells) > 0) return rest;
  }
  readAsGroups(cut);
  return cut;
}

std::string plainSymbols(std::string_view text) {
  static const std::map<char32_t, std::string_view> kPlain{
      {U'\u00A0', " "}, {U'\u3000', " "}, {U'…', "..."}, {U'·', "."}, {U'•', "."},
      {U'・', "."},     {U'–', "-"},      {U'—', "-"},   {U'−', "-"}};
  if (isAscii(text)) return std::string(text);
  const auto drawsBox = [](char32_t character) {
    return character >= U'\u2500' && character < U'\u2580';
  };
  const std::u32string characters = charactersOf(text);
  std::string plain;
  for (std::size_t at = 0; at < characters.size(); ++at) {
    const char32_t character = characters[at];
    if (drawsBox(character)) {
      plain += '|';
      // ninefold's own text has a rating to the right of the frame.
      const std::size_t next = characters.find_first_not_of(U' ', at + 1);
      if (next != kNone && next > at + 3 && !std::ranges::any_of(characters.substr(next), drawsBox))
        break;
    } else if (character >= U'！' && character <= U'～') {
      plain += static_cast<char>(character - U'！' + U'!');
    } else {
      plain += kPlain.contains(character) ? kPlain.at(character) : utf8Of(character);
    }
  }
  return plain;
}

std::optional<char> symbolOfNumber(std::string_view word) {
  constexpr std::array<std::string_view, 5> kBlanks{"-1", "none", "null", "nil", "nan"};
  if (word.size() > 4) return std::nullopt;
  if ((word.size() <= 2 && word.find_first_not_of("._-*") == kNone) ||
      std::ranges::count(kBlanks, lowercase(word)) > 0)
    return '.';
  const std::optional<unsigned> number = parseNumber<unsigned>(word);
  if (!number || *number > kLargestSize || word.size() > 2) return std::nullopt;
  return *number == 0 ? '0' : symbolOf(static_cast<Digit>(*number));
}

}  // namespace ninefold
