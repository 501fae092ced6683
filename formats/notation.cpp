#include "formats/notation.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "common/layouts/shapes.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace ninefold {

namespace {

bool hasMixedCase(std::string_view text) {
  const auto isLower = [](char symbol) { return symbol != 'x' && upperCase(symbol) != symbol; };
  const auto isUpper = [](char symbol) { return symbol != 'X' && symbol >= 'A' && symbol <= 'Z'; };
  return std::ranges::any_of(text, isLower) && std::ranges::any_of(text, isUpper);
}

// The symbols for a samurai's cells, if these are about as many, or cover its square with nothing
// in the holes.
std::optional<std::string> samuraiCellsIn(std::string_view symbols) {
  constexpr std::size_t kSlack = 6;
  if (symbols.size() + kSlack < kSamuraiCells) return std::nullopt;
  if (symbols.size() <= kSamuraiCells + kSlack) return std::string(symbols);
  const Footprint& footprint = samuraiLayout()->footprint();
  const int side = footprint.side();
  if (std::cmp_not_equal(symbols.size(), side * side) || !fitsSize(symbols, 9)) return std::nullopt;
  std::string cells;
  int at = 0;
  for (const char symbol : symbols) {
    const auto [row, column] = std::div(at++, side);
    const bool isCell = footprint.cellAt({row, column}).has_value();
    if (!isCell && digitOf(symbol) != kBlank) return std::nullopt;
    if (isCell) cells += symbol;
  }
  return cells;
}

const std::shared_ptr<const ReadOptions>& noOptions() {
  static const auto kNone = std::make_shared<const ReadOptions>();
  return kNone;
}

}  // namespace

std::optional<std::size_t> ReadOptions::size() const {
  if (!layout) return alphabet.empty() ? std::nullopt : std::optional(alphabet.size());
  const auto size = static_cast<std::size_t>(layout->base->size());
  if (!alphabet.empty() && alphabet.size() != size) {
    throw Error(fmt::format("--alphabet has {} symbols, but {} needs {}", alphabet.size(),
                            layout->name(), size));
  }
  return size;
}

Notation::Notation(SharedLayout layout)
    : options_(noOptions()),
      size_(static_cast<std::size_t>(layout->size())),
      layout_(std::move(layout)),
      alphabet_(standardAlphabet(size_)),
      hasLetters_(size_ > 9) {}

Notation::Notation(std::size_t size, const ReadOptions& options, std::string_view seen)
    : options_(std::make_shared<const ReadOptions>(options)),
      size_(size),
      alphabet_(options.alphabet.empty() && size <= 9 ? standardAlphabet(size) : options.alphabet),
      likelyAlphabet_(seen.find_first_of("123456789") == std::string_view::npos
                          ? ""
                          : alphabetShownBy(seen, size)),
      hasLetters_(alphabet_ != standardAlphabet(std::min<std::size_t>(size, 9))),
      isLayoutGiven_(options.layout || !options.alphabet.empty()) {
  if (options.layout && options.layout->drawsJigsaws) {
    whyNoLayout_ = "a jigsaw needs its regions; give its record, or a layout file to --layout";
  } else if (options.layout && options.layout->drawsCages) {
    whyNoLayout_ = "a killer needs its cages; give its record";
  } else if (options.layout) {
    layout_ = options.layout->base;
  } else if (boxSizeOf(static_cast<int>(size))) {
    layout_ = layoutNamed(LayoutName{static_cast<int>(size)});
  } else {
    whyNoLayout_ = fmt::format(
        "a {0}x{0} grid has no boxes; give --layout {0}x{0}+latin, or a layout file", size);
  }
}

Notation Notation::withLayout(SharedLayout layout) const {
  const auto size = static_cast<std::size_t>(layout->size());
  Notation other = size == size_ ? *this : Notation(size, {});
  other.layout_ = std::move(layout);
  other.isLayoutGiven_ = true;
  return other;
}

Notation Notation::forSize(std::size_t size, std::string_view seen) const {
  return size == size_ || size == 0 || options_->size() ? *this : Notation(size, *options_, seen);
}

void Notation::warn(std::int64_t line, const std::string& warning) const {
  if (options_->onWarning) options_->onWarning({"", line}, warning);
}

bool Notation::isCell(char symbol) const {
  if (isDigitOrBlank(symbol)) return true;
  const char upper = upperCase(symbol);
  if (alphabet_.empty()) return upper >= 'A' && std::cmp_less(upper - 'A', size_);
  return alphabet_.find(upper) != std::string::npos;
}

std::size_t Notation::countCells(std::string_view text) const {
  if (isAllDigitsAndDots(text)) return text.size();
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [&](char symbol) { return isCell(symbol); }));
}

bool Notation::isCellLike(std::string_view text) const {
  const std::size_t cells = countCells(text);
  const bool isWhole = cells == text.size() && (cells == size_ || cells == cellCount());
  // Where letters are cells, ordinary words look like cells too. Words have mixed case, or hardly
  // any digits and blanks.
  if (hasLetters_ && !isWhole &&
      (hasMixedCase(text) || 3 * std::ranges::count_if(text, isDigitOrBlank) < std::ssize(text)))
    return false;
  // Prose is never three quarters digits.
  if (4 * cells >= 3 * text.size()) return true;
  const char stranger =
      *std::ranges::find_if_not(text, [&](char symbol) { return isCell(symbol); });
  const bool hasShape = text.size() == size_ || (text.size() > size_ && cells >= size_);
  return hasShape &&
         cells + static_cast<std::size_t>(std::ranges::count(text, stranger)) == text.size();
}

bool Notation::isMeantAsPuzzle(std::string_view word) const {
  constexpr std::size_t kLongestStamp = 24;  // a date with its time, or a numeric id
  // With an unknown alphabet, a puzzle may be mostly other letters.
  if (word.size() == cellCount() && size_ >= 9 &&
      std::cmp_greater(std::ranges::count_if(word, isDigitOrBlank), 2 * size_) &&
      word.find(' ') == std::string_view::npos)
    return true;
  if (word.size() > std::max(kLongestStamp, cellCount() / 2)) return isCellLike(word);
  const bool isNear = word.size() + 1 >= cellCount() && word.size() <= cellCount() + 1;
  return isScientificNumber(word) || (isNear && countCells(word) == word.size());
}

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
  if (symbols.size() != cellCount() && admitsSamurai()) {
    const std::optional<std::string> cells = samuraiCellsIn(symbols);
    if (cells && (cells != symbols || cellCount() != kSamuraiCells))
      return Notation(samuraiLayout()).parse(*cells, line);
  }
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

// Almost every line of a large file passes this test, so it must be quick. With no early exit, the
// loop compiles to vector code.
bool isAllDigitsAndDots(std::string_view text) {
  std::uint8_t highest = 0;
  std::uint8_t slashes = 0;
  for (const char symbol : text) {
    highest = std::max(highest, static_cast<std::uint8_t>(symbol - '.'));
    slashes |= symbol == '/' ? 1 : 0;
  }
  return highest <= '9' - '.' && slashes == 0;
}

void readDigits(std::string_view symbols, Grid& grid) {
  std::ranges::transform(symbols, &grid[Cell{}], [](char symbol) {
    return symbol >= '1' && symbol <= '9' ? static_cast<Digit>(symbol - '0') : kBlank;
  });
}

bool fitsSize(std::string_view symbols, std::size_t size) {
  return std::ranges::all_of(symbols, [&](char symbol) {
    if (isDigit(symbol)) return std::cmp_less_equal(symbol - '0', size);
    const int letter = upperCase(symbol) - 'A';
    return isDigitOrBlank(symbol) || (size > 9 && letter >= 0 && std::cmp_less(letter, size));
  });
}

std::size_t sizeOfWhole(std::string_view symbols) {
  const auto size = static_cast<std::size_t>(std::lround(std::sqrt(symbols.size())));
  const bool isWhole =
      size * size == symbols.size() && size >= kSmallestSize && size <= kLargestSize;
  return isWhole && fitsSize(symbols, size) ? size : 0;
}

bool isScientificNumber(std::string_view text) {
  const std::size_t exponent = text.find_first_not_of("0123456789.,");
  return exponent > 0 && exponent < 25 && lowercase(text.substr(exponent, 2)) == "e+" &&
         parseNumber<int>(text.substr(exponent + 2)) > 15;
}

std::string faultOfCell(std::size_t number, std::string_view content) {
  return fmt::format("cell {} holds {}, which is neither a digit nor a blank", number,
                     inQuotes(content));
}

std::string withZeros(const Grid& grid) {
  std::string cells = grid.text();
  std::ranges::replace(cells, '.', '0');
  return cells;
}

std::string pencilMarksText(const Puzzle& puzzle) {
  std::string symbols;
  for (const DigitSet marks : puzzle.pencilMarks) {
    for (const Digit digit : puzzle.layout->digits()) {
      symbols += symbolOf(marks.contains(digit) ? digit : kBlank);
    }
  }
  return symbols;
}

}  // namespace ninefold
