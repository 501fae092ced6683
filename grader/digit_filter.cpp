#include "grader/digit_filter.hpp"

#include <utility>

namespace ninefold {
namespace {

template <class Cells>
class TemplateSearch {
 public:
  TemplateSearch(const Board<Cells>& board, Digit digit)
      : board_(board), places_(board.places(digit)) {
    for (const House house : board.housesWith(digit, 1, board.layout().size())) {
      if (board.layout().shapeOf(house).kind != HouseKind::kRow) break;
      rows_[rowCount_++] = house;
    }
  }

  // Whether every place is in some template. Also returns false if the search takes too long.
  bool usesEveryPlace() {
    for (unused_ = places_; unused_.any();) {
      const Cell cell = unused_.first();
      if (!complete(0, places_ - board_.peersOf(cell))) return false;
    }
    return true;
  }

 private:
  // One place in each row, with no two in a house, puts the digit in every column and box too.
  bool complete(std::size_t row, const Cells& open) {
    if (row == rowCount_) return true;
    if (--stepsLeft_ < 0) return false;
    const Cells choices = open & board_.cellsOf(rows_[row]);
    for (const Cells& part : {choices & unused_, choices - unused_}) {
      for (const Cell cell : part) {
        if (!complete(row + 1, open - board_.peersOf(cell))) continue;
        unused_.erase(cell);
        return true;
      }
    }
    return false;
  }

  const Board<Cells>& board_;
  Cells places_;
  Cells unused_;
  std::array<House, kMaxSize<Cells>> rows_{};
  std::size_t rowCount_ = 0;
  int stepsLeft_ = 10 * static_cast<int>(Cells::kCapacity);
};

}  // namespace

template <class Cells>
DigitSet DigitFilter<Cells>::promising(const Board<Cells>& board, DigitSet digits) {
  // complete() needs each kind of house to tile the grid, which these may not do.
  const Layout& layout = board.layout();
  if (layout.hasSeveralGrids() || layout.has(HouseKind::kDiagonal) ||
      layout.has(HouseKind::kWindow) || layout.has(HouseKind::kColour))
    return digits;

  for (const Digit digit : digits) {
    if (std::exchange(judged_[digit], board.places(digit)) == board.places(digit)) continue;
    promising_.erase(digit);
    if (!TemplateSearch(board, digit).usesEveryPlace()) promising_.insert(digit);
  }
  return promising_ & digits;
}

NINEFOLD_INSTANTIATE_CLASS(DigitFilter);

}  // namespace ninefold
