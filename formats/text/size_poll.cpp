#include "formats/text/size_poll.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "common/layouts/shapes.hpp"
#include "formats/layout_text.hpp"
#include "formats/text/words.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr std::size_t kMostLinesPolled = 120;
constexpr std::size_t kMostBytesPolled = 200'000;
constexpr KeyRange<std::size_t> kAllSizes(kSmallestSize, kLargestSize - kSmallestSize + 1);

bool hasBoxes(std::size_t size) { return boxSizeOf(static_cast<int>(size)).has_value(); }

bool fitsSize(std::string_view symbols, std::size_t size) {
  return !isFrame(symbols) && std::ranges::all_of(symbols, [&](char symbol) {
    if (isDigit(symbol)) return std::cmp_less_equal(symbol - '0', size);
    const int letter = upperCase(symbol) - 'A';
    return isDigitOrBlank(symbol) || (size > 9 && letter >= 0 && std::cmp_less(letter, size));
  });
}

}  // namespace

void SizePoll::add(std::string_view line) {
  ++lines_;
  bytes_ += line.size();
  line = line.substr(0, kMostBytesPolled);
  namesLayouts_ = namesLayouts_ || line.starts_with(kLayoutComment) ||
                  line.find("\"layout\"") != std::string_view::npos;
  if (namesLayouts_ || trimmed(line).starts_with('#') || voteAsSheetRow(line)) return;

  const std::string text = plainSymbols(line);
  const Words words = wordsOf(text);
  const auto longest = std::ranges::max_element(words, {}, &std::string_view::size);
  if (longest == words.end()) return;
  if (longest->size() > kLargestSize && voteAsPuzzle(*longest)) return;
  for (const std::size_t size : {4U, 6U, 12U, 16U, 25U}) {
    const bool isNear = longest->size() + 1 >= size * size && longest->size() <= size * size + 1;
    if (isNear && fitsSize(*longest, std::max<std::size_t>(size, 9)))
      votes_.at(size).hasNearMiss = true;
  }

  const Words groups = cellGroupsOf(text);
  const std::string symbols =
      (groups.size() > 9 ? symbolsOfNumbers(groups) : std::nullopt).value_or(symbolsOf(groups));
  const bool isPencilled = groups.size() >= kSmallestSize && groups.size() <= 9 &&
                           symbols.find_first_not_of("123456789") == std::string::npos &&
                           fitsSize(symbols, groups.size());
  if (isPencilled) {
    ++votes_.at(groups.size()).rows;
    if (symbols.size() != groups.size() * groups.size()) return;
  }
  if (!voteAsPuzzle(symbols) && longest->size() <= kLargestSize) voteAsPuzzle(*longest);
  voteAsRow(symbols);
}

bool SizePoll::voteAsPuzzle(std::string_view symbols) {
  for (const std::size_t size : kAllSizes) {
    // 64 symbols are an 8x8, and not the candidates of a 4x4.
    const bool isWhole = symbols.size() == size * size ||
                         (symbols.size() == size * size * size && size > kSmallestSize);
    if (!isWhole || !fitsSize(symbols, size)) continue;
    vote(votes_.at(size).puzzles, symbols);
    return true;
  }
  return false;
}

// Ten or eleven symbols are likelier a row of nine with its number than a grid with no boxes.
void SizePoll::voteAsRow(std::string_view symbols) {
  const std::size_t size = symbols.size();
  if (size >= kSmallestSize && (size < 9 || hasBoxes(size)) && fitsSize(symbols, size))
    vote(votes_.at(size).rows, symbols);
}

// Empty fields at the end may be blanks or padding, so such a row votes for each width it may have.
bool SizePoll::voteAsSheetRow(std::string_view line) {
  for (const char separator : kSheetSeparators) {
    std::string symbols;
    for (const std::string_view field : sheetCellsOf(line, separator))
      symbols += field.size() == 1 ? field.front()
                 : field.empty()   ? '_'
                                   : symbolOfNumber(field).value_or('?');
    if (symbols.size() < kSmallestSize || symbols.find('?') != std::string::npos) continue;
    if (symbols.size() > kLargestSize && voteAsPuzzle(symbols)) return true;
    for (std::size_t width = symbols.find_last_not_of('_') + 1;
         width <= std::min<std::size_t>(symbols.size(), kLargestSize); ++width)
      voteAsRow(std::string_view(symbols).substr(0, width));
    return true;
  }
  return false;
}

void SizePoll::vote(std::size_t& count, std::string_view symbols) {
  ++count;
  for (const char symbol : symbols) {
    if (symbolsSeen_.find(symbol) == std::string::npos) symbolsSeen_ += symbol;
  }
}

// Sixteen symbols up to 4 may be a 4x4 or a row of a 16x16, so a puzzle counts for more than a row.
std::size_t SizePoll::leader() const {
  const auto strengthOf = [&](std::size_t size) {
    const auto [puzzles, rows, hasNearMiss] = votes_.at(size);
    const std::size_t votes = 3 * puzzles + (2 * rows >= size ? 2 * rows : 0);
    return std::tuple(votes, votes == 0 && hasNearMiss, size == 9, hasBoxes(size), size);
  };
  std::size_t best = 9;
  for (const std::size_t size : kAllSizes) {
    if (strengthOf(size) > strengthOf(best)) best = size;
  }
  return best;
}

bool SizePoll::isSettled(bool wouldWait) const {
  const std::optional<std::size_t> given = options_.size();
  if (given && (*given <= 9 || !options_.alphabet.empty())) return true;
  if (namesLayouts_ || lines_ >= kMostLinesPolled || bytes_ >= kMostBytesPolled) return true;
  const std::size_t size = leader();
  const std::size_t whole = votes_.at(size).puzzles + votes_.at(size).rows / size;
  return wouldWait && whole >= (size == 9 || given ? 1 : kLargestSize);
}

Notation SizePoll::notation() const {
  return {options_.size().value_or(leader()), options_, symbolsSeen_};
}

}  // namespace ninefold
