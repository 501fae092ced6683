#include "formats/notation.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "common/layouts/shapes.hpp"
#include "rules/table.hpp"
#include "support/text.hpp"

namespace ninefold {

namespace {

bool hasMixedCase(std::string_view text) {
  const auto isLower = [](char symbol) { return symbol != 'x' && upperCase(symbol) != symbol; };
  const auto isUpper = [](char symbol) { return symbol != 'X' && symbol >= 'A' && symbol <= 'Z'; };
  return std::ranges::any_of(text, isLower) && std::ranges::any_of(text, isUpper);
}

const std::shared_ptr<const ReadOptions>& noOptions() {
  static const auto kNone = std::make_shared<const ReadOptions>();
  return kNone;
}

}  // namespace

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
  } else if (options.layout && rulesWithoutMarks(options.layout->rules) != options.layout->rules) {
    const Rule& rule = **std::ranges::find_if(
        options.layout->rules, [](const Rule* one) { return one->site() != Site::kEverywhere; });
    whyNoLayout_ =
        fmt::format("{} needs its {}; give its record", withArticle(rule.noun), rule.marks);
  } else if (options.layout) {
    layout_ = options.layout->unmarked(options.layout->base);
  } else if (boxSizeOf(static_cast<int>(size))) {
    layout_ = layoutNamed(LayoutKind{static_cast<int>(size)});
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

}  // namespace ninefold
