#include "formats/text/size_poll.hpp"

#include "common/layouts/shapes.hpp"
#include "formats/layout_text.hpp"

namespace ninefold {

void SizePoll::add(const TextLine& line) {
  ++lines_;
  bytes_ += line.text.size();
  namesLayouts_ = namesLayouts_ || line.text.starts_with(kLayoutComment) ||
                  line.text.find("\"layout\"") != std::string::npos;
  if (namesLayouts_ || line.isComment() || line.isRule()) return;
  if (!countPuzzle(line.cells)) {
    for (const std::string& word : line.words) countPuzzle(word);
  }
  // A sheet's row may end with a separator. A group of pencil marks is one cell.
  const bool isMarks = line.groups.size() >= kSmallestSize &&
                       line.cells.find_first_not_of("123456789") == std::string::npos;
  const std::size_t width = isMarks ? line.groups.size() : line.cells.size();
  for (const std::size_t size :
       {width, line.isSheetRow && line.cells.ends_with('_') ? width - 1 : 0}) {
    if (size < kSmallestSize || size > kLargestSize || !fitsSize(line.cells, size)) continue;
    ++rows_.at(size);
    symbolsSeen_ += line.cells;
  }
}

bool SizePoll::countPuzzle(std::string_view symbols) {
  constexpr std::size_t kClassicMarks = 729;
  const std::size_t size =
      symbols.size() == kClassicMarks || isWholeOverlap(symbols) ? 9 : sizeOfWhole(symbols);
  for (const std::size_t other : {4U, 6U, 12U, 16U, 25U}) {
    const bool isNear = symbols.size() + 1 >= other * other && symbols.size() <= other * other + 1;
    if (isNear && fitsSize(symbols, other)) nearestSize_ = other;
  }
  if (size == 0) return false;
  ++puzzles_.at(size);
  symbolsSeen_ += symbols;
  return true;
}

// Rows count once they make half a grid. Above 9, a width with no boxes is likelier a labelled row.
std::size_t SizePoll::cellsFor(std::size_t size) const {
  const bool countsRows =
      2 * rows_.at(size) > size && (size < 9 || boxSizeOf(static_cast<int>(size)));
  return size * (puzzles_.at(size) * size + (countsRows ? rows_.at(size) : 0));
}

// In a tie, such as 16 lines of 16 small digits, the smaller size wins.
std::size_t SizePoll::leader() const {
  std::size_t best = cellsFor(9) > 0 ? 9 : nearestSize_;
  for (std::size_t size = kSmallestSize; size <= kLargestSize; ++size) {
    const bool winsTie = cellsFor(size) > 0 && size < best && best != 9;
    if (cellsFor(size) + (winsTie ? 1 : 0) > cellsFor(best)) best = size;
  }
  return best;
}

bool SizePoll::isSettled(bool wouldWait) const {
  constexpr std::size_t kMostLines = 120;
  constexpr std::size_t kMostBytes = 200'000;
  const std::optional<std::size_t> given = options_.size();
  if (given && (*given <= 9 || !options_.alphabet.empty())) return true;
  if (namesLayouts_ || lines_ >= kMostLines || bytes_ >= kMostBytes) return true;
  // A whole 4x4 may be only the first row of something larger.
  const std::size_t size = leader();
  return wouldWait && cellsFor(size) >= size * size * (size == 9 || given ? 1 : kLargestSize);
}

Notation SizePoll::notation() const {
  return {options_.size().value_or(leader()), options_, symbolsSeen_};
}

}  // namespace ninefold
